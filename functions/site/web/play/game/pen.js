// Where the cursor goes as letters are typed and erased. Nothing here touches the page.

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

/**
 * What is written on.
 * @typedef {object} Paper
 * @property {(cell: number) => string} letterAt
 * @property {(cell: number) => boolean} isFixed
 * @property {(cell: number, letter: string) => void} put
 * @property {(entry: Entry) => boolean} [isMine] Whether the cursor should seek it out.
 */

/** @param {import("../../shared/crossword.js").Cursor} cursor @param {Paper} paper */
export function penFor(cursor, { letterAt, isFixed, put, isMine = () => true }) {
  const isEmpty = (/** @type {number} */ cell) => !letterAt(cell);
  const isOpen = (/** @type {Entry} */ entry) => isMine(entry) && entry.cells.some(isEmpty);
  const ahead = () => cursor.entry.cells.slice(cursor.entry.cells.indexOf(cursor.cell) + 1);

  /** Goes to an entry's first empty cell. @param {Entry} entry */
  const enter = (entry) => cursor.select(entry, entry.cells.find(isEmpty));

  /** Skips the entries that are full, unless all are. @param {1 | -1} step */
  function next(step) {
    const inOrder = step === 1 ? cursor.entries : cursor.entries.toReversed();
    const at = inOrder.indexOf(cursor.entry) + 1;
    const others = [...inOrder.slice(at), ...inOrder.slice(0, at - 1)];
    enter(others.find(isOpen) ?? others.find(isMine) ?? others[0] ?? cursor.entry);
  }

  /** Filling a word skips the letters that it has. Typing over one goes cell by cell. @param {string} letter */
  function type(letter) {
    const wasEmpty = isEmpty(cursor.cell);
    if (!isFixed(cursor.cell)) put(cursor.cell, letter);
    else if (wasEmpty) return put(cursor.cell, letter);
    const target = (wasEmpty ? ahead().find(isEmpty) : ahead()[0]) ?? cursor.entry.cells.find(isEmpty);
    if (target !== undefined) cursor.select(cursor.entry, target);
    else if (cursor.entries.some(isOpen)) next(1);
  }

  /** On an empty cell it steps back first, into the entry before if need be. */
  function erase() {
    if ((isEmpty(cursor.cell) || isFixed(cursor.cell)) && !cursor.advance(-1)) {
      const before = cursor.entries.slice(0, cursor.entries.indexOf(cursor.entry)).findLast(isMine);
      if (before) cursor.select(before, before.cells.at(-1));
    }
    clear();
  }

  function clear() {
    if (!isFixed(cursor.cell) && !isEmpty(cursor.cell)) put(cursor.cell, "");
  }

  /** An arrow across the entry turns first, and moves at the next press. @param {Direction} direction @param {1 | -1} step */
  function arrow(direction, step) {
    if (direction !== cursor.entry.direction && cursor.crossing) cursor.turn();
    else cursor.move(direction, step);
  }

  const begin = () => enter(cursor.entries.find(isOpen) ?? cursor.entries[0]);

  return { begin, enter, next, type, erase, clear, arrow };
}

/** @typedef {ReturnType<typeof penFor>} Pen */
