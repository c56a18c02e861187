// The grid: numbered, or over an arrow-word's picture.

import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { arrowPicture, steerByPicture } from "./arrow-picture.js";
import { shapeOf, solutionOf } from "./crossword.js";

/** @type {Record<string, [Direction, 1 | -1]>} */
const ARROWS = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

/**
 * Draws a solved grid.
 * @param {Level} level
 * @param {string} [svg] An arrow-word's picture.
 * @param {Level} [other] Cells that differ from it are marked.
 */
export function drawGrid(level, svg, other) {
  const [solution, compared] = [
    solutionOf(level),
    other && shapeOf(other) === shapeOf(level) ? solutionOf(other) : undefined,
  ];
  const picture = svg ? arrowPicture(level, svg) : undefined;
  const letters = level.grid_json.cells.map((_, cell) => h("span", { class: "letter" }, solution.get(cell)));
  const cells = level.grid_json.cells.map(({ type, number }, cell) => {
    const square = h(
      "div",
      { class: `cell ${type === "black" ? "block" : "open"}` },
      !picture && number && h("small", {}, number),
      letters[cell],
    );
    square.classList.toggle("changed", compared !== undefined && compared.get(cell) !== solution.get(cell));
    return square;
  });
  const element = h("div", { class: picture ? "grid arrow-word" : "grid", lang: "tr" }, picture, cells);
  element.style.setProperty("--cols", String(level.grid_json.cols));
  element.style.setProperty("--rows", String(level.grid_json.rows));
  return { element, cells, letters, picture };
}

/** @typedef {ReturnType<typeof drawGrid>} Grid */

/**
 * Lets a grid show and steer the cursor.
 * @param {Grid} grid
 * @param {import("./crossword.js").Cursor} cursor
 */
export function steerByGrid({ element, cells, picture }, cursor) {
  if (picture) steerByPicture(picture, cursor);
  Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: say("Grid", "Izgara") });
  cells.forEach((square, cell) => {
    square.onclick = () => (cell === cursor.cell ? cursor.turn() : void cursor.goTo(cell));
  });
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) cursor.move(...ARROWS[event.key]);
    else if (event.key === " ") cursor.turn();
    else if (event.key === "Enter") cursor.nextEntry(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  });
  cursor.watch(() =>
    cells.forEach((square, cell) => {
      square.classList.toggle("selected", cursor.entry.cells.includes(cell));
      square.classList.toggle("cursor", cell === cursor.cell);
    }),
  );
}
