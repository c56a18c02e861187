// An arrow-word's clues and arrows, as the server draws them. The grid's cells lie over the picture.

import { elementsOf } from "./server-markup.js";

/** The side of a cell, in the picture's units. */
const CELL = 40;

/** @param {Level} level @param {string} svg */
export function arrowPicture({ grid_json: { cols, rows } }, svg) {
  const [picture] = elementsOf(svg);
  // Without its margin, so that the cells line up with the grid's.
  picture.setAttribute("viewBox", `0 0 ${cols * CELL} ${rows * CELL}`);
  picture.ariaHidden = "true";
  picture.querySelector("title")?.remove();
  return /** @type {SVGSVGElement} */ (picture);
}

/**
 * Lets the picture's clues show and steer the cursor.
 * @param {SVGSVGElement} picture
 * @param {import("../../shared/crossword.js").Cursor} cursor
 */
export function steerByPicture(picture, cursor) {
  const clues = [...picture.querySelectorAll("g")].filter(({ dataset }) => dataset.entry);
  for (const cell of picture.querySelectorAll("[data-clue-cell]")) {
    cell.addEventListener("click", (event) => {
      const key = clueNearest(/** @type {MouseEvent} */ (event).clientY, cell, clues);
      if (key) cursor.selectKey(key);
    });
  }
  cursor.watch(() => {
    for (const clue of clues) clue.classList.toggle("selected", clue.dataset.entry === cursor.entry.key);
  });
}

/**
 * A cell may hold two clues, one above the other.
 * @param {number} y
 * @param {Element} cell
 * @param {SVGGElement[]} clues
 */
function clueNearest(y, cell, clues) {
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  const lines = clues.flatMap((clue) =>
    [...clue.querySelectorAll("text")].map((line) => {
      const box = line.getBoundingClientRect();
      return { key: clue.dataset.entry, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }),
  );
  return lines
    .filter((line) => left < line.x && line.x < right && top < line.y && line.y < bottom)
    .sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0]?.key;
}
