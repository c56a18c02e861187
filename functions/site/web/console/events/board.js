// One team in an event: its roster, its tiles, and what its latest solves dropped.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { statusBadge } from "../ui/contests.js";
import { badge, card, gauge, pageHeader, tile } from "../ui/controls.js";
import { LiveView } from "../ui/live.js";
import { playInWords } from "./bindings.js";
import { playerName, rosterCard } from "./roster.js";

/** The API counts rows from 0. @param {number} index */
export const rowName = (index) => say(`Row ${index + 1}`, `${index + 1}. satır`);

/** @param {EventEntry} entry */
export const teamName = ({ name, teamId }) => name ?? shortId(teamId);

/** @param {string} id @param {string} teamId @param {AbortSignal} signal */
export function teamBoard(id, teamId, signal) {
  /** @type {LiveView<[EventDetail, EventBoard]>} */
  const view = new LiveView({
    signal,
    read: () =>
      Promise.all([get(`/events/${id}`), get(`/events/${id}/entries/${encodeURIComponent(teamId)}`)]),
    draw: ([event, board]) => [
      pageHeader(
        teamName(board),
        h("a", { href: `#/events/${id}`, class: "prose" }, event.name),
        statusBadge(event),
      ),
      h(
        "div",
        { class: "tiles" },
        tile(formatNumber(board.points), say("points", "puan")),
        tile(formatNumber(board.attempts), say("attempts", "deneme")),
      ),
      rosterCard(event, board, () => view.reload()),
      ...rowCards(board),
      feedCard(board),
    ],
  });
  return view.open();
}

/** @param {EventBoard} board */
const rowCards = (board) => [...new Set(board.tiles.map(({ row }) => row))].map((row) => rowCard(board, row));

/** @param {EventBoard} board @param {number} row */
function rowCard({ tiles, rowReached, firstTile, unlockPoints }, row) {
  /** @param {BoardTile} one */
  const progress = ({ key, name, points, progress, requiredCount, completed }) => {
    const notes = [
      name,
      say(`points: ${points}`, `${points} puan`),
      completed ? say("finished", "bitti") : key === firstTile && say("put first", "öne alındı"),
    ];
    return gauge(notes.filter(Boolean).join(" · "), progress, requiredCount);
  };
  const closed = say(
    `Not open yet. Points needed in the row before: ${unlockPoints}.`,
    `Henüz açılmadı. Önceki satırda ${unlockPoints} puan gerekir.`,
  );
  return card(
    rowName(row),
    row > rowReached && h("small", {}, closed),
    tiles.filter((one) => one.row === row).map(progress),
  );
}

/** @param {EventBoard} board */
function feedCard({ feed, roster, tiles }) {
  /** @param {EventAttempt} attempt */
  function line(attempt) {
    const players = attempt.players.map((id) => playerName(roster.find(({ userId }) => userId === id)));
    return h(
      "li",
      {},
      h(
        "div",
        { class: "prose" },
        h("p", {}, attempt.isVoid ? badge("voided") : outcomeInWords(attempt.outcome, tiles)),
        h("small", {}, [players.join(", "), playInWords(attempt), formatTime(attempt.earnedAt)].join(" · ")),
      ),
    );
  }
  return card(
    say("Latest attempts", "Son denemeler"),
    feed.length > 0
      ? h("ul", { class: "ruled" }, feed.map(line))
      : h("p", { class: "muted" }, say("None yet.", "Henüz yok.")),
  );
}

/** @param {EventAttempt["outcome"]} outcome @param {BoardTile[]} tiles */
function outcomeInWords({ tile: worked, drops = [], finishedTiles = [], openedRow }, tiles) {
  if (!worked) return say("It fitted no open tile.", "Açık hiçbir kutuya uymadı.");
  if (drops.length === 0) return say("Nothing dropped.", "Bir şey düşmedi.");
  /** @param {string} key */
  const nameOf = (key) => tiles.find((one) => one.key === key)?.name ?? key;
  return [
    ...drops.map(
      ({ key, units, tile }) => `${units} × ${key} → ${tile ? nameOf(tile) : say("lost", "boşa gitti")}`,
    ),
    ...finishedTiles.map((key) => say(`Finished: ${nameOf(key)}`, `Bitti: ${nameOf(key)}`)),
    ...(openedRow == null ? [] : [say(`Opened: ${rowName(openedRow)}`, `Açıldı: ${rowName(openedRow)}`)]),
  ].join(" · ");
}
