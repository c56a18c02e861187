// Whether players can reach a puzzle, and what else rests on it.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { badge } from "../ui/controls.js";

/** The states of a puzzle that is published, and yet cannot be played. */
const OBSTACLES = {
  level_withdrawn: {
    name: say("Level withdrawn", "Bulmacası geri çekildi"),
    why: say(
      "Its level is no longer approved, so nobody can play it.",
      "Bulmacası artık onaylı olmadığı için kimse oynayamaz.",
    ),
  },
  awaiting_tournament: {
    name: say("Awaits its tournament", "Turnuvayı bekliyor"),
    why: say("It is hidden until its tournament starts.", "Turnuvası başlayana dek gizlidir."),
  },
  blocked: {
    name: say("Blocked", "Önü kapalı"),
    why: say(
      "A puzzle that must be finished first is hidden, so nobody new can reach this one.",
      "Önce bitirilmesi gereken bir bilmece gizli olduğu için buna yeni kimse ulaşamaz.",
    ),
  },
};

/** @param {PuzzleSummary} puzzle */
export function stateBadge({ state }) {
  if (state === "published" || state === "unpublished") return badge(state);
  return h("span", { class: "badge warning" }, OBSTACLES[state].name);
}

/** @param {PuzzleSummary} puzzle */
export function stateNotice({ state }) {
  return (
    state !== "published" && state !== "unpublished" && h("p", { class: "notice" }, OBSTACLES[state].why)
  );
}

/**
 * A sentence for each thing that would suffer if the puzzle were hidden or deleted.
 * @param {PuzzleSummary} puzzle
 */
export function dependents({ tournamentName, requiredBy }) {
  const tournament = say(
    `It is part of the tournament “${tournamentName}”.`,
    `“${tournamentName}” turnuvasında yer alıyor.`,
  );
  return [
    ...(tournamentName ? [tournament] : []),
    ...requiredBy.map(({ title }) =>
      say(`“${title}” opens only after this one.`, `“${title}” ancak bu bitirilince açılır.`),
    ),
  ];
}
