// The clues beside the grid. In a pending level, those that need no reading are folded away.

import { DIRECTIONS } from "../../shared/crossword.js";
import { fill, focusOn, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { badge, button } from "../ui/controls.js";
import { unsavedClues } from "./clue-drafts.js";
import { clueEditor } from "./clue-editor.js";
import { entryWarnings, readingSummary } from "./reading.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */
/**
 * @typedef {object} Fold The desk's, so that it outlives a redraw.
 * @property {boolean} isOpen
 * @property {Set<string>} keysInView They stay while the level is open, so that an edit moves no row.
 */

/**
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {import("../../shared/crossword.js").Cursor} cursor
 * @param {boolean} isSolving
 * @param {Fold} fold
 */
export function clueLists(details, cursor, isSolving, fold) {
  const { level, inspection } = details;
  const canFold = !isSolving && level.review_status === "pending";
  const isInView = (/** @type {Entry} */ { key }) => !canFold || fold.isOpen || fold.keysInView.has(key);
  cursor.isStop = isInView;
  const rows = new Map(
    cursor.entries.map((entry) => [entry, clueButton(entry, isSolving ? undefined : inspection)]),
  );
  /** @param {Direction} direction */
  const list = (direction) =>
    h(
      "section",
      {},
      h("h2", {}, NAMES[direction]),
      h(
        "ol",
        {},
        [...rows].filter(([entry]) => entry.direction === direction).map(([, row]) => h("li", {}, row)),
      ),
    );
  const toggle = button("", toggleFold, { key: "C", class: "link" });
  const toggleLabel = h("span");
  toggle.prepend(toggleLabel);
  const element = h(
    "div",
    { class: "clues card" },
    !isSolving && h("div", { class: "reading" }, h("p", {}, readingSummary(inspection)), toggle),
    h("div", { class: "directions" }, DIRECTIONS.map(list)),
  );

  for (const [entry, row] of rows) {
    row.onclick = () => {
      cursor.select(entry);
      if (isSolving) focusOn(document, ".grid");
    };
    row.onkeydown = (event) => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      cursor.nextEntry(event.key === "ArrowDown" ? 1 : -1);
      rows.get(cursor.entry)?.focus();
    };
  }
  drawFold();
  markDrafts();
  cursor.watch(() => {
    markSelection();
    const gridStaysInView = matchMedia("(min-width: 761px)").matches;
    if (gridStaysInView) rows.get(cursor.entry)?.scrollIntoView({ block: "nearest" });
  });

  function markSelection() {
    const { crossing } = cursor;
    // Tab stops at one clue only. The arrows reach the rest.
    const tabStop = [cursor.entry, ...cursor.entries].find(isInView);
    for (const [entry, row] of rows) {
      row.tabIndex = entry === tabStop ? 0 : -1;
      row.ariaCurrent = entry === cursor.entry ? "true" : null;
      row.classList.toggle("crossing", entry === crossing);
    }
  }

  function drawFold() {
    for (const [entry, row] of rows) row.parentElement?.toggleAttribute("hidden", !isInView(entry));
    const folded = cursor.entries.filter(({ key }) => !fold.keysInView.has(key)).length;
    toggle.hidden = !canFold || folded === 0;
    toggle.disabled = toggle.hidden;
    toggle.ariaExpanded = String(fold.isOpen);
    fill(
      toggleLabel,
      fold.isOpen
        ? say(`Hide the checked (${folded})`, `Denetlenenleri gizle (${folded})`)
        : say(`Show the checked (${folded})`, `Denetlenenleri göster (${folded})`),
    );
    markSelection();
  }

  /** @param {string} [editedKey] Its draft is in view, in the editor. */
  function markDrafts(editedKey) {
    const keys = isSolving ? [] : unsavedClues(level).map(({ entry }) => entry.key);
    for (const [{ key }, row] of rows) {
      row.querySelector(".unsaved")?.remove();
      if (key !== editedKey && keys.includes(key)) row.querySelector(".answer")?.append(badge("unsaved"));
    }
  }

  function toggleFold() {
    fold.isOpen = !fold.isOpen;
    drawFold();
    if (document.activeElement?.closest("[hidden]")) focusOn(document, ".grid");
  }

  /**
   * Opens the editor under the selected clue.
   * @param {import("./clue-editor.js").SaveClue} save
   */
  function edit(save) {
    const row = rows.get(cursor.entry);
    fold.keysInView.add(cursor.entry.key);
    drawFold();
    element.querySelector("form")?.remove();
    markDrafts(cursor.entry.key);
    row?.after(clueEditor(details, cursor.entry, save, () => (markDrafts(), row.focus())));
    focusOn(element, "form input");
  }
  return { element, edit, focus: () => rows.get(cursor.entry)?.focus() };
}

/**
 * @param {Entry} entry
 * @param {Inspection} [inspection] Absent while the answers are hidden.
 */
function clueButton(entry, inspection) {
  const word = inspection?.entries.find(({ key }) => key === entry.key);
  const warnings = inspection ? entryWarnings(inspection, entry.key) : [];
  const answer = h("span", { class: "answer" }, `(${entry.answer.length})`);
  if (word) {
    fill(
      answer,
      h("b", { lang: "tr" }, entry.answer),
      badge(word.difficulty),
      word.locked && badge("locked"),
      word.reused && badge("reused"),
      warnings.length > 0 && h("span", { class: "flag", role: "img", title: warnings.join(" ") }, "!"),
    );
  }
  return h(
    "button",
    {
      type: "button",
      class: word?.needs_reading ? "clue unread" : "clue",
      "data-key": entry.key,
      "aria-description": word?.needs_reading && say("Unchecked", "Denetlenmedi"),
    },
    h("span", { class: "number" }, entry.number),
    h("span", { class: "question", lang: "tr" }, entry.question),
    answer,
  );
}
