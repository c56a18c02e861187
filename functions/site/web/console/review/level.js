// One level: its actions, the grid, the clues and the facts.

import { Cursor, bareClue, isArrowWord } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { formatTime, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { HOW_PLAYED } from "../insights/level.js";
import { badge, button } from "../ui/controls.js";
import { levelActions } from "./actions.js";
import { clueLists } from "./clues.js";
import { shapeOf } from "./crossword.js";
import { MADE_BY_HAND, aboutCard, historyCard, scoreCards, warningsCard } from "./facts.js";
import { drawGrid, steerByGrid } from "./grid.js";
import { otherCluesDialog } from "./other-clues.js";
import { entryWarnings } from "./reading.js";
import { repairCard } from "./repair.js";
import { solver } from "./solver.js";

/** @type {Record<ClueSource, string>} */
const SOURCES = {
  definition: say("Clue from the word list", "İpucu sözcük listesinden"),
  wiktionary: say("Clue from Wiktionary", "İpucu Vikisözlük’ten"),
  llm: say("Clue by a language model", "İpucu bir dil modelinden"),
  manual: say("Clue by an admin", "İpucu bir yöneticiden"),
};

/**
 * @typedef {object} LevelView
 * @property {HTMLElement} element
 * @property {Cursor} cursor
 * @property {() => void} editClue
 * @property {() => void} focusClue
 * @property {() => void} focusGrid
 */

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {string} [selectedKey]
 * @returns {LevelView}
 */
export function levelView(desk, details, selectedKey) {
  const { level, inspection, picture, original } = details;
  const { isSolving } = desk;
  const cursor = new Cursor(level, selectedKey);
  const grid = drawGrid(level, picture, isSolving ? undefined : original?.level);
  const clues = clueLists(details, cursor, isSolving, desk.fold);
  const editClue = () =>
    clues.edit(({ key }, question, scope) => desk.submit(() => desk.saveClue(details, key, question, scope)));
  steerByGrid(grid, cursor);

  const [current, tools] = [
    h("p", { class: "current", "aria-live": "polite" }),
    h("div", { class: "stack" }),
  ];
  cursor.watch(() => {
    const { key, number, direction, question } = cursor.entry;
    fill(current, h("b", {}, `${number} ${NAMES[direction]}`), h("span", { lang: "tr" }, question));
    const word = inspection.entries.find((entry) => entry.key === key);
    if (isSolving || !word) return;
    const lock = word.locked ? say("Unlock word", "Kilidi aç") : say("Lock word", "Sözcüğü kilitle");
    const others = word.other_clues;
    const offerOthers = () =>
      otherCluesDialog(cursor.entry, others, (text) => desk.run(() => desk.takeClue(details, key, text)));
    fill(
      tools,
      entryWarnings(inspection, key).map((message) => h("p", { class: "notice" }, message)),
      h(
        "div",
        { class: "row" },
        button(say("Edit clue", "İpucunu düzenle"), editClue, { key: "E" }),
        button(say(`Other clues (${others.length})`, `Başka ipuçları (${others.length})`), offerOthers, {
          key: "O",
        }),
        word.is_listed && button(lock, () => desk.run(() => desk.toggleLock(level, word)), { key: "L" }),
      ),
      origin(word, question),
    );
  });

  const element = h(
    "article",
    { class: "stack level", "data-level": level.id },
    h("header", { class: "page-header" }, heading(details), levelActions(desk, details, cursor)),
    verdict(details),
    h(
      "div",
      { class: "board" },
      h(
        "div",
        { class: "stack grid-pane" },
        grid.element,
        h("div", { class: "card stack" }, current, isSolving ? solver(level, grid, cursor) : tools),
      ),
      clues.element,
      !isSolving &&
        h(
          "aside",
          {},
          original && repairCard(original, level),
          warningsCard(inspection, cursor),
          aboutCard(level),
          ...scoreCards(level),
          historyCard(details.history),
        ),
    ),
    level.credits.map((credit) => h("small", {}, credit)),
  );
  return {
    element,
    cursor,
    editClue,
    focusClue: clues.focus,
    focusGrid: () => grid.element.focus({ preventScroll: true }),
  };
}

/** @param {import("./level-requests.js").LevelDetails} details */
function heading({ level, inspection }) {
  const { id, difficulty, word_count, review_status, audience, created_at } = level;
  const warnings = inspection.warnings.length;
  return h(
    "div",
    {},
    h(
      "div",
      { class: "row" },
      h("h1", {}, `${NAMES[difficulty]} · ${shapeOf(level)}`),
      isArrowWord(level) && h("span", { class: "badge" }, NAMES.cengel),
      !level.auto_generated && h("span", { class: "badge" }, MADE_BY_HAND),
      badge(review_status),
      audience && badge(audience),
      warnings > 0 &&
        h("span", { class: "badge warning" }, say(`Warnings: ${warnings}`, `${warnings} uyarı`)),
    ),
    h(
      "small",
      {},
      [say(`${word_count} words`, `${word_count} sözcük`), formatTime(created_at), shortId(id)].join(" · "),
    ),
    review_status !== "pending" && h("small", {}, " · ", h("a", { href: `#/insights/${id}` }, HOW_PLAYED)),
    inspection.packs.map(placeInPack),
  );
}

/**
 * The source that the server gives is that of the word's first clue, which the entry need not show.
 * @param {InspectedEntry} word
 * @param {string} question
 */
function origin({ is_listed, definition, clue_source }, question) {
  if (!is_listed)
    return h("small", {}, say("This word is not in the word list.", "Bu sözcük, sözcük listesinde yok."));
  const showsFirstClue = bareClue(question) === bareClue(definition ?? "");
  return showsFirstClue && clue_source && h("small", {}, SOURCES[clue_source]);
}

/** @param {PackMembership} pack */
function placeInPack({ id, name, position }) {
  const link = h("a", { href: `#/packs/${id}` }, name);
  return h(
    "p",
    { class: "prose in-pack" },
    say("Pack: ", "Paket: "),
    link,
    say(`, level ${position}`, `, ${position}. bulmaca`),
  );
}

/**
 * The reviewer's note, and the levels that were reworked from this one.
 * @param {import("./level-requests.js").LevelDetails} details
 */
function verdict({ level: { review_notes }, inspection: { repairs } }) {
  if (!review_notes && repairs.length === 0) return null;
  return h(
    "div",
    { class: "notice verdict" },
    review_notes && h("p", { class: "prose" }, h("b", {}, say("Note: ", "Not: ")), review_notes),
    repairs.map((id) =>
      h("a", { href: `#/review/${id}` }, say(`Repaired as ${shortId(id)}`, `Onarılmışı: ${shortId(id)}`)),
    ),
  );
}
