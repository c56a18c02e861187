// A grid's cells on the page. Each app styles them.

import { h } from "./dom.js";

/** @type {Record<string, [Direction, 1 | -1]>} */
export const ARROWS = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

/**
 * Draws an empty grid.
 * @param {Crossword} level
 * @param {Element} [picture] An arrow-word's clues, to lie under the cells.
 * @param {boolean} hasArrows Whether arrows lead to the entries, and not numbers.
 */
export function drawCells({ grid_json: grid }, picture, hasArrows = picture !== undefined) {
  const letters = grid.cells.map(() => h("span", { class: "letter" }));
  const cells = grid.cells.map(({ type, number }, cell) =>
    h(
      "div",
      { class: `cell ${type === "black" ? "block" : "open"}` },
      !hasArrows && number && h("small", {}, number),
      letters[cell],
    ),
  );
  const element = h("div", { class: hasArrows ? "grid arrow-word" : "grid", lang: "tr" }, picture, cells);
  element.style.setProperty("--cols", String(grid.cols));
  element.style.setProperty("--rows", String(grid.rows));
  return { element, cells, letters };
}

/**
 * Lets the cells show the cursor, and move it when they are clicked.
 * @param {HTMLElement[]} cells
 * @param {import("./crossword.js").Cursor} cursor
 */
export function steerByCells(cells, cursor) {
  cells.forEach((square, cell) => {
    square.onclick = () => (cell === cursor.cell ? cursor.turn() : void cursor.goTo(cell));
  });
  cursor.watch(() =>
    cells.forEach((square, cell) => {
      square.classList.toggle("selected", cursor.entry.cells.includes(cell));
      square.classList.toggle("cursor", cell === cursor.cell);
    }),
  );
}
