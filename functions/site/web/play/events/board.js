// A team's board in an event: its rows of tiles, and the solves that filled them.

import { h } from "../../shared/dom.js";
import { myId } from "../core/device.js";
import { DIFFICULTIES, moment } from "../core/text.js";
import { dropped } from "../ui/drops.js";
import { button, icon, list, meter, row } from "../ui/parts.js";

const KINDS = {
  level: "bulmaca",
  daily: "günün bulmacası",
  soloPuzzle: "bilmece",
  teamPuzzle: "takım bulmacası",
};

/** @param {Play.Binding} play @param {Play.Binding[]} others Those that take their difficulty away from a binding of any. */
function playName({ kind, difficulty }, others = []) {
  const taken = others.filter((other) => other.kind === kind).map((other) => other.difficulty);
  const left = Object.entries(DIFFICULTIES).filter(([tier]) =>
    difficulty ? tier === difficulty : !taken.some((other) => other === tier),
  );
  const tiers =
    left.length === 4
      ? ""
      : new Intl.ListFormat("tr", { type: "disjunction" }).format(left.map(([, name]) => name));
  const words = kind === "daily" && tiers ? `${KINDS.daily} (${tiers})` : `${tiers} ${KINDS[kind]}`;
  const name = words.trim().toLocaleLowerCase("tr");
  return name[0].toLocaleUpperCase("tr") + name.slice(1);
}

/**
 * @param {Play.Event} event
 * @param {Play.EventBoard} board
 * @param {(key: string | null) => Promise<void>} [putFirst] For a team's admin.
 */
export function rowsOf({ bindings }, { tiles, rowReached, unlockPoints, firstTile }, putFirst) {
  const plays = Object.values(bindings);
  const names = new Map(
    Object.keys(bindings).map((activity, at) => [
      activity.toLowerCase(),
      playName(plays[at], plays.slice(0, at)),
    ]),
  );

  /** @param {Play.Tile} tile */
  function tileCard({ key, name, row, points, progress, requiredCount, completed, activities }) {
    const [isFirst, isOpen] = [key === firstTile && !completed, row <= rowReached && !completed];
    const choice = {
      "aria-pressed": String(isFirst),
      "aria-label": `Öne al: ${name}`,
      "data-key": `tile-${key}`,
    };
    return h(
      "li",
      { class: `tile${completed ? " completed" : ""}${isFirst ? " first" : ""}` },
      h("strong", {}, name),
      h("span", { class: "small" }, activities.flatMap((activity) => names.get(activity) ?? []).join("; ")),
      meter(progress, requiredCount),
      h(
        "span",
        { class: "spread small" },
        h("b", {}, completed ? "Doldu" : `${progress} / ${requiredCount}`),
        " ",
        h("span", {}, `${points} puan`),
      ),
      isOpen && putFirst
        ? button(isFirst ? "Önde" : "Öne al", () => putFirst(isFirst ? null : key), "", choice)
        : isFirst && h("span", { class: "badge" }, "Önde"),
    );
  }

  return [...new Set(tiles.map(({ row }) => row))].map((row) => {
    const earned = tiles
      .filter((tile) => tile.row === row - 1 && tile.completed)
      .reduce((sum, { points }) => sum + points, 0);
    const isLocked = row > rowReached;
    return h(
      "section",
      { class: isLocked ? "locked" : "", "aria-label": `${row + 1}. satır` },
      h(
        "div",
        { class: "spread" },
        h("h2", {}, `${row + 1}. satır`),
        isLocked &&
          h("span", { class: "badge" }, icon("lock"), `${row}. satırdan ${unlockPoints - earned} puan daha`),
      ),
      h("ul", { class: "tiles" }, tiles.filter((tile) => tile.row === row).map(tileCard)),
    );
  });
}

/** @param {Play.EventBoard} board @param {Play.Attempt[]} attempts */
export function feedOf({ roster, tiles }, attempts) {
  const nameOf = (/** @type {string} */ id) =>
    id === myId() ? "Sen" : (roster.find(({ userId }) => userId === id)?.name ?? "Eski üye");
  return list(
    attempts.map((attempt) =>
      row({
        mark: icon(attempt.outcome.finishedTiles.length > 0 ? "check" : "flag"),
        title: dropped(attempt, tiles),
        note: `${attempt.players.map(nameOf).join(", ")} · ${playName(attempt)} · ${moment(attempt.earnedAt)}`,
      }),
    ),
  );
}
