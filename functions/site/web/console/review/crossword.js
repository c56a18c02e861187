// What the desk reads from a level, beyond its geometry.

import { entriesOf } from "../../shared/crossword.js";

/** Columns by rows. @param {Level} level */
export const shapeOf = ({ grid_json: { cols, rows } }) => `${cols}×${rows}`;

/**
 * The letter of each cell that has one.
 * @param {Level} level
 */
export function solutionOf(level) {
  return new Map(
    entriesOf(level).flatMap(({ cells, answer }) => cells.map((cell, index) => [cell, answer[index]])),
  );
}

/** Only a square of 8 to 15 with black cells names no layout. @param {Level} level */
export const mayBeDaily = ({ layout }) => !layout;
