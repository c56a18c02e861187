// The clues beside the grid, and the editor that opens in a clue's place.

import { fill, focusOn, h } from "../core/dom.js";
import { say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { badge, checkbox, input } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { clueDraftName } from "./clue-drafts.js";
import { DIRECTIONS } from "./crossword.js";

/** @typedef {import("./crossword.js").Entry} Entry */
/** @typedef {(entry: Entry, question: string, scope: "level" | "word") => Promise<void>} SaveClue */

/**
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {import("./crossword.js").Cursor} cursor
 * @param {boolean} isSolving
 */
export function clueLists({ level, inspection }, cursor, isSolving) {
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
  const element = h("div", { class: "clues card" }, DIRECTIONS.map(list));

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
  cursor.watch(() => {
    const { crossing } = cursor;
    for (const [entry, row] of rows) {
      // Tab stops at one clue only. The arrows reach the rest.
      row.tabIndex = entry === cursor.entry ? 0 : -1;
      row.ariaCurrent = entry === cursor.entry ? "true" : null;
      row.classList.toggle("crossing", entry === crossing);
    }
    const gridStaysInView = matchMedia("(min-width: 761px)").matches;
    if (gridStaysInView) rows.get(cursor.entry)?.scrollIntoView({ block: "nearest" });
  });

  /**
   * Opens the editor under the selected clue.
   * @param {SaveClue} save
   */
  function edit(save) {
    const row = rows.get(cursor.entry);
    element.querySelector("form")?.remove();
    row?.after(clueEditor(level, cursor.entry, save, () => row.focus()));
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
  const warnings =
    inspection?.warnings.filter(({ key }) => key === entry.key).map(({ message }) => message) ?? [];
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
    { type: "button", class: "clue", "data-key": entry.key },
    h("span", { class: "number" }, entry.number),
    h("span", { class: "question", lang: "tr" }, entry.question),
    answer,
  );
}

/**
 * @param {Level} level
 * @param {Entry} entry
 * @param {SaveClue} save
 * @param {() => void} onClose
 */
function clueEditor(level, entry, save, onClose) {
  const close = () => {
    editor.remove();
    onClose();
  };
  const question = input("question", entry.question, {
    required: true,
    lang: "tr",
    "aria-label": say("Clue", "İpucu"),
  });
  const editor = form(
    {
      label: say("Save", "Kaydet"),
      draftName: clueDraftName(level, entry.key),
      cancel: close,
      submit: (values) => save(entry, values.question, values.forWord ? "word" : "level"),
    },
    question,
    checkbox(
      say("Also for the word, and its pending levels", "Sözcük ve bekleyen bulmacaları için de"),
      "forWord",
    ),
  );
  question.select();
  // As in a dialog, Escape keeps the draft and only Cancel drops it.
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return editor;
}
