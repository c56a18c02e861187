// Test-solving: the answers are hidden and the reviewer types them.

import { gridLetters } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { button } from "../ui/controls.js";
import { solutionOf } from "./crossword.js";

/** The letters that other keyboards lack, or turn into the wrong capital. */
const TURKISH_LETTERS = [..."ÇĞIİÖŞÜ"];

/**
 * Takes a grid over for typing, and gives its controls.
 * @param {Level} level
 * @param {import("./grid.js").Grid} grid
 * @param {import("../../shared/crossword.js").Cursor} cursor
 */
export function solver(level, grid, cursor) {
  const [solution, kept] = [solutionOf(level), draft(`solve.${level.id}`)];
  /** @type {Map<number, string>} */
  const typed = new Map(kept.read());
  const progress = h("p", { class: "muted", role: "status" });
  const wrongCells = () => [...typed.keys()].filter((cell) => typed.get(cell) !== solution.get(cell));

  function redraw() {
    kept.write([...typed]);
    grid.letters.forEach((letter, cell) => fill(letter, typed.get(cell)));
    const count = `${typed.size} / ${solution.size}`;
    if (typed.size < solution.size) fill(progress, say(`${count} letters`, `${count} harf`));
    else if (wrongCells().length > 0)
      fill(progress, say("Full, but not yet right.", "Doldu ama henüz doğru değil."));
    else fill(progress, h("strong", { class: "solved" }, say("Solved!", "Çözüldü!")));
  }

  /** @param {number} cell @param {string} [letter] */
  function put(cell, letter) {
    if (letter) typed.set(cell, letter);
    else typed.delete(cell);
    grid.cells[cell].classList.remove("wrong");
    redraw();
  }

  /** @param {string} text */
  function type(text) {
    for (const letter of gridLetters(text)) {
      put(cursor.cell, letter);
      if (!cursor.advance(1)) cursor.nextEntry(1);
    }
  }

  function erase() {
    if (!typed.has(cursor.cell)) cursor.advance(-1);
    put(cursor.cell);
  }

  function check() {
    const wrong = wrongCells();
    for (const cell of wrong) grid.cells[cell].classList.add("wrong");
    fill(progress, say(`Wrong letters: ${wrong.length}`, `Yanlış harf: ${wrong.length}`));
  }

  const keyboard = letterInput(type, erase);
  grid.element.append(keyboard);
  grid.element.tabIndex = -1;
  grid.element.onfocus = () => keyboard.focus({ preventScroll: true });
  redraw();

  /** @param {string} label @param {() => void} action @param {string} [name] */
  const key = (label, action, name) =>
    button(
      label,
      () => {
        action();
        keyboard.focus({ preventScroll: true });
      },
      { "aria-label": name },
    );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "letter-keys" },
      TURKISH_LETTERS.map((letter) => key(letter, () => type(letter))),
      key("⌫", erase, say("Erase", "Sil")),
    ),
    h(
      "div",
      { class: "row" },
      key(say("Check", "Denetle"), check),
      key(say("Reveal word", "Sözcüğü aç"), () =>
        cursor.entry.cells.forEach((cell) => put(cell, solution.get(cell))),
      ),
      key(say("Clear", "Temizle"), () => [...typed.keys()].forEach((cell) => put(cell))),
    ),
    progress,
  );
}

/**
 * A real input, unseen, so that phones open their keyboard and dead keys compose.
 * @param {(text: string) => void} type
 * @param {() => void} erase
 */
function letterInput(type, erase) {
  const input = h("input", {
    class: "unseen",
    "aria-label": say("Type letters", "Harfleri yazın"),
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const take = () => {
    type(input.value);
    input.value = "";
  };
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || take());
  input.addEventListener("compositionend", take);
  input.addEventListener("keydown", ({ key }) => (key === "Backspace" || key === "Delete") && erase());
  return input;
}
