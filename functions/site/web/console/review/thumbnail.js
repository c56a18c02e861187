// A level's shape and blocks, small enough for a table's row.

import { isArrowWord } from "../../shared/crossword.js";
import { h } from "../../shared/dom.js";

const CELL_PIXELS = 6;

/** @param {Level} level */
export function thumbnail(level) {
  const { cols, rows, cells } = level.grid_json;
  const [width, height] = [cols * CELL_PIXELS, rows * CELL_PIXELS];
  const canvas = h("canvas", { class: "thumbnail", width, height, "aria-hidden": "true" });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.fillStyle = "#f1f0ec";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = isArrowWord(level) ? "#a9b0b6" : "#23282d";
  for (const { type, row, col } of cells)
    if (type === "black") pen.fillRect(col * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
  return canvas;
}
