// An arrow-word's clues, set in their cells, and the arrows that lead from them.

import { bareClue } from "../../shared/crossword.js";
import { h } from "../../shared/dom.js";
import { svg } from "../ui/parts.js";

/** Lengths are in hundredths of a cell. */
const CELL = 100;
const ROOM = 92;
const LEADING = 1.08;
const [LARGEST, SMALLEST] = [22, 9];
/** Under this size, breaking a word reads better than shrinking it. */
const SMALLEST_UNBROKEN = 18;

/** Turkish breaks before the consonant that precedes a vowel. */
const SYLLABLE = /(?<=[aeıioöuüâîû]\p{L}*)(?=[^aeıioöuüâîû\P{L}][aeıioöuüâîû])/iu;

/** @param {Play.Arrow} arrow */
const leavesRight = ({ direction }) => direction.startsWith("right");

/**
 * Gives the picture that lies over the grid, and each entry's share of its clue's cell.
 * @param {Play.Grid} level
 * @param {import("../../shared/crossword.js").Entry[]} entries
 * @param {HTMLElement[]} cells
 */
export function drawArrows({ grid_json: { cols, rows }, arrows = [] }, entries, cells) {
  const picture = svg("svg", {
    class: "arrows",
    viewBox: `0 0 ${cols * CELL} ${rows * CELL}`,
    "aria-hidden": "true",
  });
  const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  ruler.font = `500 100px ${getComputedStyle(document.body).fontFamily}`;
  const widthOf = (/** @type {string} */ text) => ruler.measureText(text).width / 100;
  /** @type {Map<string, HTMLElement>} */
  const slots = new Map();

  for (const cell of new Set(arrows.map(({ row, col }) => row * cols + col))) {
    const own = arrows
      .filter(({ row, col }) => row * cols + col === cell)
      .sort((a, b) => Number(leavesRight(b)) - Number(leavesRight(a)));
    const clues = own.map(({ entry }) => bareClue(entries.find(({ key }) => key === entry)?.question ?? ""));
    const { size, texts } = fit(clues, widthOf);
    const spare = (CELL - texts.flat().length * size * LEADING) / own.length;
    const group = svg("g", {
      transform: `translate(${own[0].col * CELL} ${own[0].row * CELL})`,
      "font-size": size,
    });
    cells[cell].classList.add("asks");
    let top = 0;
    own.forEach((arrow, index) => {
      const height = texts[index].length * size * LEADING + spare;
      const lines = texts[index].map((line, at) =>
        svg("text", { x: CELL / 2, y: top + spare / 2 + (at * LEADING + 0.86) * size }, line),
      );
      group.append(...lines, svg("path", { d: arrowPath(arrow, top + height / 2) }));
      const slot = h("span", { class: "slot" });
      slot.style.height = `${height}%`;
      cells[cell].append(slot);
      slots.set(arrow.entry, slot);
      top += height;
    });
    picture.append(group);
  }
  return { picture, slots };
}

/** The largest type in which a cell's clues fit. @param {string[]} clues @param {(text: string) => number} widthOf */
function fit(clues, widthOf) {
  for (let size = LARGEST; ; size--) {
    const fits = (/** @type {string} */ line) => widthOf(line) * size <= ROOM;
    const texts = clues.map((clue) => wrap(clue, fits, size < SMALLEST_UNBROKEN));
    const height = texts.flat().length * size * LEADING + (clues.length - 1) * 6;
    if (size === SMALLEST || (height <= ROOM && texts.flat().every(fits))) return { size, texts };
  }
}

/** @param {string} clue @param {(line: string) => boolean} fits @param {boolean} mayBreak */
function wrap(clue, fits, mayBreak) {
  /** @type {string[]} */
  const lines = [];
  for (const word of clue.split(" ")) {
    const pieces = mayBreak && !fits(word) ? word.split(SYLLABLE) : [word];
    pieces.forEach((piece, index) => {
      const longer = `${lines.at(-1)}${index ? "" : " "}${piece}`;
      if (lines.length > 0 && fits(index < pieces.length - 1 ? `${longer}-` : longer))
        lines[lines.length - 1] = longer;
      else {
        if (index) lines[lines.length - 1] += "-";
        lines.push(piece);
      }
    });
  }
  return lines;
}

/** It keeps to the edge of the first cell, clear of the letter. @param {Play.Arrow} arrow @param {number} middle */
function arrowPath({ direction }, middle) {
  const [right, down] = ["m-6 -6l6 6l-6 6", "m-6 -6l6 6l6 -6"];
  return {
    right: `M100 ${middle}h14${right}`,
    down: `M50 100v14${down}`,
    right_down: `M100 14h14v18${down}`,
    down_right: `M14 100v14h18${right}`,
  }[direction];
}
