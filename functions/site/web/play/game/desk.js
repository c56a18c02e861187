// What a level and a team crossword both show: the grid, the current clue, the clue lists and the keys.

import { Cursor, DIRECTIONS, isArrowWord } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { drawCells } from "../../shared/grid.js";
import { openDialog } from "../ui/dialog.js";
import { backLink, iconButton } from "../ui/parts.js";
import { drawArrows } from "./arrows.js";
import { realKeys, screenKeys } from "./keys.js";
import { penFor } from "./pen.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */
/** @typedef {import("../../shared/dom.js").Child} Child */

const WAYS = { across: "Soldan sağa", down: "Yukarıdan aşağıya" };

/** What a screen reader says of a cell's mark. @type {Record<string, string>} */
const MARKS = { revealed: "açıldı", right: "doğru", wrong: "yanlış kelimede" };

const HELP =
  "Harfleri yaz. Oklar gezdirir, boşluk yönü değiştirir, Enter ve Tab sonraki soruya geçer, Escape ızgaradan çıkar.";

/** Past so many columns, a phone can enlarge the grid. An arrow-word then starts enlarged. */
const COLUMNS_THAT_FIT = 9;

/**
 * @param {Play.Grid} level
 * @param {import("./pen.js").Paper & { markAt: (cell: number) => string, noteOn?: (entry: Entry) => string }} paper
 * @param {AbortSignal} signal
 */
export function deskFor(level, paper, signal) {
  const cursor = new Cursor(level);
  const pen = penFor(cursor, paper);
  const { element: grid, cells, letters } = drawCells(level, undefined, isArrowWord(level));
  const arrows = isArrowWord(level) ? drawArrows(level, cursor.entries, cells) : undefined;
  const { cols, rows } = level.grid_json;
  const stage = h("div", { class: "stage" }, grid);
  const [clue, voice] = [
    h("button", { type: "button", class: "clue", onclick: () => (cursor.turn(), focus()) }),
    h("p", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" }),
  ];
  const focus = () => grid.focus({ preventScroll: true });
  /** @type {Map<Entry, HTMLElement>} */
  const lines = new Map();

  const gridLines = Array.from({ length: rows }, (_, row) =>
    h("div", { class: "line" }, cells.slice(row * cols, (row + 1) * cols)),
  );
  fill(grid, gridLines, arrows?.picture);
  Object.assign(grid, {
    tabIndex: 0,
    role: "application",
    ariaLabel: `Izgara, ${cols} sütun, ${rows} satır`,
  });
  grid.setAttribute("aria-describedby", "grid-help");
  grid.dataset.focus = "";
  cells.forEach((square, cell) => {
    square.ariaHidden = "true";
    square.style.setProperty("--wave", String((cell % cols) + Math.floor(cell / cols)));
    square.onclick = () => (cell === cursor.cell ? cursor.turn() : void cursor.goTo(cell));
  });
  for (const entry of cursor.entries)
    arrows?.slots.get(entry.key)?.addEventListener("click", () => pen.enter(entry));

  /** @param {Entry} entry */
  const nameOf = (entry) =>
    [
      arrows ? WAYS[entry.direction] : `${entry.number} · ${WAYS[entry.direction]}`,
      `${entry.cells.length} harf`,
      paper.noteOn?.(entry),
    ]
      .filter(Boolean)
      .join(" · ");

  /** @param {(entry: Entry, line: HTMLElement) => void} made @param {() => void} [chosen] */
  const clueLists = (made, chosen) =>
    DIRECTIONS.map((direction) => {
      const items = cursor.entries
        .filter((entry) => entry.direction === direction)
        .map((entry) => {
          const onclick = () => (chosen?.(), pen.enter(entry), focus());
          const line = h(
            "button",
            { type: "button", onclick },
            h("b", {}, entry.number),
            " ",
            h("span", {}, entry.question),
          );
          made(entry, line);
          return h("li", {}, line);
        });
      return h("div", { class: "clue-list" }, h("h2", {}, WAYS[direction]), h("ol", {}, items));
    });
  const lists = h(
    "div",
    { class: "clue-lists" },
    clueLists((entry, line) => lines.set(entry, line)),
  );

  /** @param {Entry} entry */
  const isDone = (entry) => entry.cells.every(paper.letterAt) || paper.isMine?.(entry) === false;

  /** What each cell and each line shows, so that a key touches only what it changes. @type {Map<number | Entry, string>} */
  const drawn = new Map();
  const isNew = (/** @type {number | Entry} */ part, /** @type {string} */ look) =>
    drawn.get(part) !== look && drawn.set(part, look);

  let [areCellsDue, areCluesDue] = [false, false];

  /** A key changes a letter and then the cursor, and both are drawn at once. */
  function paint() {
    if (!areCellsDue) queueMicrotask(paintCells);
    areCellsDue = true;
  }

  /** The letter comes in this frame. The clues, whose text is slow to lay out, come in the next. */
  function paintCells() {
    const { entry, cell: at } = cursor;
    areCellsDue = false;
    cells.forEach((square, cell) => {
      if (level.grid_json.cells[cell].type === "black") return;
      const letter = paper.letterAt(cell);
      const place = cell === at ? "cursor" : entry.cells.includes(cell) ? "selected" : "";
      const classes = `cell open ${place} ${paper.markAt(cell)}`;
      if (!isNew(cell, classes + letter)) return;
      if (letters[cell].textContent !== letter) letters[cell].textContent = letter;
      square.className = classes;
    });
    if (!clue.firstChild) return paintClues();
    if (!areCluesDue) requestAnimationFrame(() => requestAnimationFrame(paintClues));
    areCluesDue = true;
  }

  function paintClues() {
    const { entry, crossing } = cursor;
    areCluesDue = false;
    for (const [other, line] of lines) {
      const classes = `${other === entry ? "selected" : other === crossing ? "crossing" : ""} ${isDone(other) ? "done" : ""}`;
      if (!isNew(other, classes)) continue;
      line.className = classes;
      arrows?.slots.get(other.key)?.classList.toggle("selected", other === entry);
    }
    if (clue.textContent !== `${nameOf(entry)} ${entry.question}`)
      fill(
        clue,
        h("small", {}, nameOf(entry)),
        " ",
        h("span", { class: entry.question.length > 60 && "long" }, entry.question),
      );
  }

  /** @type {Entry | undefined} */
  let spoken;
  let following = 0;

  /** Speaks and scrolls once the letter is on the screen. */
  function follow() {
    const { entry, cell } = cursor;
    const spell = (/** @type {number} */ cell) => paper.letterAt(cell) || "boş";
    const here = [`${entry.cells.indexOf(cell) + 1}. harf`, spell(cell), MARKS[paper.markAt(cell)]]
      .filter(Boolean)
      .join(", ");
    fill(
      voice,
      entry === spoken
        ? here
        : `${nameOf(entry)}: ${entry.question}. ${entry.cells.map(spell).join(", ")}. ${here}`,
    );
    if (stage.matches(".zoomed")) {
      if (entry !== spoken)
        cells[entry.cells[entry.cells.length - 1]].scrollIntoView({ block: "nearest", inline: "nearest" });
      cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    if (entry !== spoken && lists.offsetParent)
      for (const shown of [cursor.crossing, entry])
        if (shown) lines.get(shown)?.scrollIntoView({ block: "nearest" });
    spoken = entry;
  }

  cursor.addEventListener("change", () => {
    paint();
    clearTimeout(following);
    following = setTimeout(follow, 40);
  });

  const zoom = iconButton("zoom", "Izgarayı büyüt", () => {
    zoom.ariaPressed = String(stage.classList.toggle("zoomed"));
    follow();
  });
  zoom.classList.add("zoom");
  zoom.ariaPressed = String(
    stage.classList.toggle("zoomed", arrows !== undefined && cols > COLUMNS_THAT_FIT),
  );

  function showClues() {
    const spelled = (/** @type {Entry} */ entry, /** @type {HTMLElement} */ line) => {
      line.classList.toggle("done", isDone(entry));
      line.lastElementChild?.append(
        " ",
        h("small", {}, entry.cells.map((cell) => paper.letterAt(cell) || "_").join(" ")),
      );
    };
    const dialog = openDialog(
      "Sorular",
      clueLists(spelled, () => dialog.close()),
    );
  }

  /** @param {{ title: string, lead: Child, back: string, tools: Child[], status: HTMLElement }} frame */
  function screen({ title, lead, back, tools, status }) {
    const wayBack = backLink(back);
    realKeys(grid, cursor, pen, () => wayBack.focus(), signal);
    const words = h(
      "div",
      { class: "game-title" },
      h("h1", { tabindex: -1 }, title),
      h("p", { class: "muted small" }, lead),
    );
    const step = (/** @type {1 | -1} */ by) => (pen.next(by), focus());
    const bar = h(
      "div",
      { class: "clue-bar" },
      iconButton("left", "Önceki soru", () => step(-1)),
      clue,
      iconButton("right", "Sonraki soru", () => step(1)),
    );
    const element = h(
      "div",
      { class: "game" },
      h(
        "div",
        { class: "game-head" },
        wayBack,
        words,
        Math.max(cols, rows - 2) > COLUMNS_THAT_FIT && zoom,
        ...tools,
      ),
      stage,
      h(
        "div",
        { class: "game-status" },
        status,
        level.credits?.length ? h("p", { class: "credits" }, level.credits.join(" · ")) : null,
      ),
      bar,
      screenKeys(pen),
      lists,
      h("p", { id: "grid-help", hidden: true }, HELP),
      voice,
    );
    element.style.setProperty("--cols", String(cols));
    element.style.setProperty("--rows", String(rows));
    return element;
  }

  return { cursor, pen, paint, focus, screen, showClues, celebrate: () => grid.classList.add("won") };
}
