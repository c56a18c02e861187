// A puzzle as it is stored, with its answers.

import { isStale, send } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { go, refresh } from "../core/router.js";
import { badge, button, card, facts, pageHeader, singleClickButton } from "../ui/controls.js";
import { afterReply, reporting, toast } from "../ui/feedback.js";
import { ACCEPT, acceptDialog, answerList } from "./accepted-answers.js";
import { UNPUBLISH, askToDelete, unpublish } from "./removal.js";
import { dependents, stateBadge, stateNotice } from "./state.js";

/** @param {Puzzle} puzzle */
export function puzzleDetail(puzzle) {
  const { id, published, begun, levelId, totalPoints } = puzzle;
  const failure = h("div");
  const togglePublished = reporting(failure, () =>
    published ? unpublish(id) : afterReply(publish(puzzle), refresh),
  );
  return [
    pageHeader(
      puzzle.title,
      !begun &&
        button(
          say("Delete", "Sil"),
          reporting(failure, () => askToDelete(id)),
          { class: "reject" },
        ),
      singleClickButton(published ? UNPUBLISH : say("Publish", "Yayımla"), togglePublished),
      button(say("Edit", "Düzenle"), () => go(`#/puzzles/${id}?edit`), { class: "primary" }),
    ),
    h(
      "div",
      { class: "row" },
      stateBadge(puzzle),
      badge(puzzle.isTeamPuzzle ? "team" : "solo"),
      h("span", { class: "muted" }, say(`${totalPoints} points`, `${totalPoints} puan`)),
      levelId &&
        h("a", { href: `#/review/${levelId}?status=approved` }, say("Open its level", "Bulmacasını aç")),
    ),
    stateNotice(puzzle),
    ...dependents(puzzle).map((sentence) => h("p", { class: "muted" }, sentence)),
    begun &&
      h(
        "p",
        { class: "notice" },
        say(
          "Players have begun, so the number of parts, their points and roles, and the team rules are fixed.",
          "Oyuncular başladığı için bölüm sayısı, puanlar, roller ve takım kuralları değişmez.",
        ),
      ),
    failure,
    h(
      "div",
      { class: "pair" },
      puzzle.parts.map((_, index) => partCard(puzzle, index)),
    ),
  ];
}

/** Players get only what the admin has read. @param {Puzzle} seen */
async function publish({ id, version }) {
  try {
    await send("PATCH", `/puzzles/${id}`, { published: true, version });
  } catch (error) {
    if (!isStale(error)) throw error;
    toast(
      say(
        "Not published: the puzzle has changed since you saw it. Read it again first.",
        "Yayımlanmadı: bilmece siz gördükten sonra değişti. Önce yeniden okuyun.",
      ),
    );
  }
}

/** @param {Puzzle} puzzle @param {number} index */
function partCard(puzzle, index) {
  const part = puzzle.parts[index];
  /** @type {[string, import("../../shared/dom.js").Child][]} */
  const details = [
    [say("Answers", "Yanıtlar"), answerList(puzzle, index)],
    [say("Hints", "İpuçları"), part.hints.join("\n")],
    [say("Role", "Rol"), part.requiredRole],
    [say("Points", "Puan"), String(part.pointsValue)],
  ];
  return card(
    part.title,
    h("p", { class: "prose" }, part.content),
    facts(details.filter(([, value]) => value)),
    !puzzle.levelId &&
      h(
        "div",
        {},
        button(ACCEPT, () => acceptDialog(puzzle, index)),
      ),
  );
}
