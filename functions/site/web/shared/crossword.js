// A level's geometry, and a cursor that moves over it. Nothing here touches the page.

/** @typedef {{ key: string, direction: Direction, number: number, question: string, answer: string, cells: number[] }} Entry */

/** @type {Direction[]} */
export const DIRECTIONS = ["across", "down"];

/**
 * A question without the “(2 kelime)” that the server adds.
 * @param {string} question
 */
export const bareClue = (question) => question.replace(/ \(\d+ kelime\)$/, "");

/**
 * Across, then down. A cell is its index in reading order. An answer is empty for a player.
 * @param {Crossword} level
 * @returns {Entry[]}
 */
export function entriesOf({ clues_json, grid_json: { cols } }) {
  return DIRECTIONS.flatMap((direction) =>
    clues_json[direction].map(({ number, question, start, answer = "", answer_length = answer.length }) => {
      const step = direction === "across" ? 1 : cols;
      const cells = Array.from(
        { length: answer_length },
        (_, index) => start.row * cols + start.col + index * step,
      );
      return { key: `${number}${direction[0].toUpperCase()}`, direction, number, question, answer, cells };
    }),
  );
}

/** @param {Crossword} level */
export const isArrowWord = ({ layout }) => layout === "cengel";

/**
 * The grid letters in typed text: i is İ, ı is I, and a circumflex is dropped.
 * @param {string} text
 */
export function gridLetters(text) {
  const upper = text.normalize("NFC").toLocaleUpperCase("tr");
  return (
    upper
      .replaceAll("Â", "A")
      .replaceAll("Î", "İ")
      .replaceAll("Û", "U")
      .match(/[A-PR-VYZÇĞİÖŞÜ]/g) ?? []
  );
}

/** Sends `change` whenever it moves. */
export class Cursor extends EventTarget {
  /**
   * The entries that `nextEntry` stops at. If there is none, it stops at all.
   * @type {(entry: Entry) => boolean}
   */
  isStop = () => true;

  /** @param {Crossword} level @param {string} [key] The entry to start on. */
  constructor(level, key) {
    super();
    this.size = level.grid_json;
    this.entries = entriesOf(level);
    this.entry = this.entries.find((entry) => entry.key === key) ?? this.entries[0];
    this.cell = this.entry.cells[0];
  }

  /**
   * Calls `listener` now and after each move.
   * @param {() => void} listener
   */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  get crossing() {
    return this.entries.find((entry) => entry !== this.entry && entry.cells.includes(this.cell));
  }

  /** @param {Entry} entry @param {number} cell */
  select(entry, cell = entry.cells[0]) {
    this.entry = entry;
    this.cell = cell;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} key */
  selectKey(key) {
    this.select(this.entries.find((entry) => entry.key === key) ?? this.entry);
  }

  /**
   * Goes to a cell, in this direction if it has an entry there. Says whether it is a letter.
   * @param {number} cell
   * @param {Direction} direction
   */
  goTo(cell, direction = this.entry.direction) {
    const through = this.entries.filter((entry) => entry.cells.includes(cell));
    if (through.length > 0)
      this.select(through.find((entry) => entry.direction === direction) ?? through[0], cell);
    return through.length > 0;
  }

  turn() {
    this.select(this.crossing ?? this.entry, this.cell);
  }

  /**
   * Moves to the next letter in a line, over any blocks.
   * @param {Direction} direction
   * @param {1 | -1} step
   */
  move(direction, step) {
    const { rows, cols } = this.size;
    let [row, col] = [Math.floor(this.cell / cols), this.cell % cols];
    do {
      if (direction === "across") col += step;
      else row += step;
    } while (row >= 0 && row < rows && col >= 0 && col < cols && !this.goTo(row * cols + col, direction));
  }

  /**
   * Moves inside the entry, and says whether there was room.
   * @param {1 | -1} step
   */
  advance(step) {
    const cell = this.entry.cells[this.entry.cells.indexOf(this.cell) + step];
    if (cell !== undefined) this.select(this.entry, cell);
    return cell !== undefined;
  }

  /** @param {1 | -1} step */
  nextEntry(step) {
    const inOrder = step === 1 ? this.entries : this.entries.toReversed();
    const next = inOrder.indexOf(this.entry) + 1;
    const ahead = [...inOrder.slice(next), ...inOrder.slice(0, next)];
    this.select(ahead.find(this.isStop) ?? ahead[0]);
  }
}
