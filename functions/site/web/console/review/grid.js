// The grid: numbered, or over an arrow-word's picture.

import { fill } from "../../shared/dom.js";
import { ARROWS, drawCells, steerByCells } from "../../shared/grid.js";
import { say } from "../core/language.js";
import { arrowPicture, steerByPicture } from "./arrow-picture.js";
import { shapeOf, solutionOf } from "./crossword.js";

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
  const grid = drawCells(level, picture);
  grid.cells.forEach((square, cell) => {
    fill(grid.letters[cell], solution.get(cell));
    square.classList.toggle("changed", compared !== undefined && compared.get(cell) !== solution.get(cell));
  });
  return { ...grid, picture };
}

/** @typedef {ReturnType<typeof drawGrid>} Grid */

/**
 * Lets a grid show and steer the cursor.
 * @param {Grid} grid
 * @param {import("../../shared/crossword.js").Cursor} cursor
 */
export function steerByGrid({ element, cells, picture }, cursor) {
  if (picture) steerByPicture(picture, cursor);
  Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: say("Grid", "Izgara") });
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) cursor.move(...ARROWS[event.key]);
    else if (event.key === " ") cursor.turn();
    else if (event.key === "Enter") cursor.nextEntry(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  });
  steerByCells(cells, cursor);
}
