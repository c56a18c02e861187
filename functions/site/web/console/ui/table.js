// Tables. On a phone each row becomes a card, whose cells carry their column's title.
// A `minor` column is left out there.

import { fill, focusOn, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { button } from "./controls.js";
import { loaded, reporting } from "./feedback.js";

/** @typedef {import("../../shared/dom.js").Child} Child */
/**
 * @template Row
 * @typedef {{ title: string, cell: (row: Row) => Child, kind?: "number" | "wide" | "minor" | "actions" }} Column
 */

/** @template Row @param {Column<Row>[]} columns @param {Row[]} rows */
export function table(columns, rows) {
  const titles = columns.map(({ title, kind }) =>
    h("th", { scope: "col", class: kind }, h("span", {}, title)),
  );
  return h(
    "table",
    { class: "list" },
    h("thead", {}, h("tr", {}, titles)),
    h(
      "tbody",
      {},
      rows.map((row) => tableRow(columns, row)),
    ),
  );
}

/**
 * A table of figures, which keeps its columns on a phone.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function matrix(columns, rows) {
  const element = table(columns, rows);
  element.classList.add("matrix");
  return element;
}

/** @template Row @param {Column<Row>[]} columns @param {Row} row */
export function tableRow(columns, row) {
  return h(
    "tr",
    {},
    columns.map(({ title, cell, kind }) => h("td", { class: kind, "data-title": title }, cell(row))),
  );
}

/**
 * A table that grows by a page at a time.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {(cursor?: string) => Promise<{ rows: Row[], next: string | null }>} fetchPage
 * @param {HTMLElement} whenEmpty
 */
export function pagedTable(columns, fetchPage, whenEmpty) {
  return loaded(async () => {
    let { rows, next } = await fetchPage();
    if (rows.length === 0) return whenEmpty;
    const [list, failure] = [table(columns, rows), h("div")];
    const grow = async () => {
      ({ rows, next } = await fetchPage(next ?? undefined));
      const added = rows.map((row) => tableRow(columns, row));
      list.tBodies[0].append(...added);
      if (!next) fill(more);
      // The keyboard goes on from the first new row, not from below the last.
      if (added.length > 0) focusOn(added[0], "input, a, button");
    };
    const more = h(
      "div",
      {},
      next && button(say("Show more", "Daha fazla göster"), reporting(failure, grow)),
    );
    return [list, failure, more];
  });
}
