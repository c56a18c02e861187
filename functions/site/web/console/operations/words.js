// Searching the words.

import { get } from "../core/api.js";
import { fill, focusOn, h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { go, noteAddress, withQuery } from "../core/router.js";
import { badge, button, difficultyFilter, field, filterField, input, pageHeader } from "../ui/controls.js";
import { draftsOfDeleted } from "../ui/edit-form.js";
import { empty, toast } from "../ui/feedback.js";
import { filters } from "../ui/form.js";
import { pagedTable, tableRow } from "../ui/table.js";
import { ADD, addDialog, editDialog } from "./word-editor.js";

/** @typedef {import("../ui/form.js").Values} Values */

/** @type {import("../ui/table.js").Column<Word>[]} */
const COLUMNS = [
  {
    title: say("Word", "Sözcük"),
    cell: (word) => [wordButton(word), word.spelling && h("small", { lang: "tr" }, ` ${word.spelling}`)],
  },
  {
    title: say("Tier", "Zorluk"),
    cell: (word) => [badge(word.difficulty), " ", word.locked && badge("locked")],
  },
  { title: say("Uses", "Kullanım"), kind: "number", cell: (word) => word.used_count },
  { title: say("Clue", "İpucu"), kind: "wide", cell: (word) => word.definition },
  {
    title: say("Cools until", "Soğuma sonu"),
    kind: "minor",
    cell: ({ cooldown_until: end }) => end && new Date(end) > new Date() && formatTime(end),
  },
];

/** @param {import("../core/router.js").Route} route */
export function wordsPage({ query }) {
  const [list, total] = [h("div"), h("span", { class: "muted count" })];
  let search = Object.fromEntries(query);

  /** @param {Values} wanted */
  function show(wanted) {
    search = wanted;
    /** @param {string} [cursor] */
    const fetchPage = async (cursor) => {
      const page = await get("/words", { ...wanted, cursor });
      if (search === wanted)
        fill(total, say(`${formatNumber(page.total)} in all`, `Toplam ${formatNumber(page.total)}`));
      return { rows: page.words, next: page.next_cursor };
    };
    noteAddress(withQuery("#/words", wanted));
    const advice = say(
      "Type the start of a word. ? stands for one letter, * for any number.",
      "Sözcüğün başını yazın. ? tek harfin, * birçok harfin yerini tutar.",
    );
    fill(list, pagedTable(COLUMNS, fetchPage, empty(say("No word matches", "Uyan sözcük yok"), advice)));
  }

  /** @param {string} [deletedId] */
  const add = (deletedId) => addDialog(({ word }) => go(withQuery("#/words", { q: word })), deletedId);

  show(search);
  return [
    pageHeader(
      say("Words", "Sözcükler"),
      button(ADD, () => add(), { class: "primary" }),
    ),
    draftsOfDeleted("word", add),
    h(
      "div",
      { class: "queue-bar" },
      filters(
        show,
        field(
          say("Search", "Ara"),
          input("q", search.q, { type: "search", placeholder: "kal, k?l?m, *lik" }),
        ),
        difficultyFilter(search.difficulty),
        field(say("Letters", "Harf"), input("length", search.length, { type: "number", min: 2, max: 20 })),
        filterField(
          say("Lock", "Kilit"),
          "locked",
          { true: NAMES.locked, false: say("Not locked", "Kilitsiz") },
          search.locked,
        ),
      ),
      total,
    ),
    list,
  ];
}

/**
 * Opens the editor, and redraws only its own row, so that the list keeps its place.
 * @param {Word} word
 * @returns {HTMLElement}
 */
function wordButton(word) {
  /** @param {Word} [saved] */
  const done = (saved) => {
    if (!saved) {
      element.closest("tr")?.remove();
      return toast(say("The word was deleted.", "Sözcük silindi."));
    }
    const isReplaced = saved.id !== word.id;
    const row = tableRow(COLUMNS, saved);
    const old = isReplaced ? [tableRow(COLUMNS, { ...word, locked: true })] : [];
    element.closest("tr")?.replaceWith(...old, row);
    focusOn(row, "button");
    toast(
      isReplaced
        ? say(
            `${saved.word} was added. Levels hold ${word.word}, so it stays, locked.`,
            `${saved.word} eklendi. ${word.word} bulmacalarda geçtiği için kilitli olarak kalıyor.`,
          )
        : say("The word was saved.", "Sözcük kaydedildi."),
    );
  };
  /** @param {Word} latest */
  const left = (latest) => {
    const row = tableRow(COLUMNS, latest);
    element.closest("tr")?.replaceWith(row);
    focusOn(row, "button");
  };
  const element = button(word.word, () => editDialog(word, done, left), { class: "link", lang: "tr" });
  return element;
}
