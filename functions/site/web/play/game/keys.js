// The keyboard on the screen, and the real one.

import { gridLetters } from "../../shared/crossword.js";
import { h } from "../../shared/dom.js";
import { ARROWS } from "../../shared/grid.js";
import { icon } from "../ui/parts.js";

/** The Turkish Q layout, without the three letters that no word has. */
const ROWS = ["ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"];

/** A desk shows only these, which a foreign keyboard lacks. */
const TURKISH = "ÇĞIİÖŞÜ";

/** @param {import("./pen.js").Pen} pen */
export function screenKeys(pen) {
  /** @param {Node | string} face @param {string} kind @param {() => void} act @param {string} [label] */
  function key(face, kind, act, label) {
    const element = h(
      "button",
      { type: "button", class: `key ${kind}`, tabindex: -1, "aria-label": label },
      face,
    );
    let pressedAt = -Infinity;
    // A key acts as it goes down. A screen reader may send only the click.
    element.onpointerdown = (event) => {
      event.preventDefault();
      if (event.button === 0) act();
    };
    element.onpointerup = ({ timeStamp }) => (pressedAt = timeStamp);
    element.onclick = ({ timeStamp }) => timeStamp - pressedAt > 500 && act();
    element.onmousedown = (event) => event.preventDefault();
    return element;
  }
  const rows = ROWS.map((letters) =>
    h(
      "div",
      {},
      [...letters].map((letter) =>
        key(letter, TURKISH.includes(letter) ? "turkish" : "", () => pen.type(letter)),
      ),
    ),
  );
  rows[2].append(key(icon("erase"), "wide", pen.erase, "Sil"));
  return h("div", { class: "keys", role: "group", "aria-label": "Klavye" }, rows);
}

/**
 * Letters reach the grid from anywhere on the screen. Tab, Enter and Space steer only inside it.
 * @param {HTMLElement} grid
 * @param {import("../../shared/crossword.js").Cursor} cursor
 * @param {import("./pen.js").Pen} pen
 * @param {() => void} leave
 * @param {AbortSignal} signal
 */
export function realKeys(grid, cursor, pen, leave, signal) {
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const { key, shiftKey } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || !grid.isConnected || document.querySelector("dialog[open]")) return;
    const [letter] = key.length === 1 ? gridLetters(key) : [];
    if (event.altKey && (!letter || /[a-z]/i.test(key))) return;
    const isInside = event.target === grid || event.target === document.body;
    if (letter) pen.type(letter);
    else if (key === "Backspace") pen.erase();
    else if (key === "Delete") pen.clear();
    else if (key in ARROWS) pen.arrow(...ARROWS[key]);
    else if (!isInside) return;
    else if (key === "Escape") return leave();
    else if (key === " ") cursor.turn();
    else if (key === "Enter" || key === "Tab") pen.next(shiftKey ? -1 : 1);
    else if (key === "Home" || key === "End")
      cursor.select(cursor.entry, cursor.entry.cells.at(key === "End" ? -1 : 0));
    else return;
    event.preventDefault();
    if (event.target !== grid) grid.focus({ preventScroll: true });
  }
  document.addEventListener("keydown", pressed, { signal });
}
