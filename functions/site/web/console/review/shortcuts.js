// A shortcut presses the button that shows its key, so the two can never disagree.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { facts } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { exportDialog } from "./export.js";

const MEANINGS = {
  A: say("Approve, and show the next", "Onayla, sonrakini göster"),
  T: say("Approve for teams", "Takımlar için onayla"),
  D: say("Approve as a daily level, hidden until its day", "Günlük olarak onayla; gününe dek gizli kalır"),
  R: say("Reject with a note", "Not yazarak reddet"),
  U: say("Undo your last decision", "Son kararı geri al"),
  "J K": say("Next and previous level", "Sonraki ve önceki bulmaca"),
  "← ↑ ↓ →": say("Move in the grid or the clues", "Izgarada ya da ipuçlarında gezin"),
  Space: say("Switch across and down", "Yönü değiştir"),
  Enter: say("Next entry", "Sonraki sözcük"),
  W: say("Next warning", "Sonraki uyarı"),
  C: say("Show or hide the checked clues", "Denetlenen ipuçlarını göster ya da gizle"),
  E: say("Edit the clue", "İpucunu düzenle"),
  O: say("The word’s other clues; a digit takes one", "Sözcüğün başka ipuçları; rakamla seçilir"),
  L: say("Lock or unlock the word", "Sözcüğü kilitle ya da aç"),
  P: say("Repair", "Onar"),
  S: say("Test-solve", "Çözerek dene"),
  X: say("Export or print", "Dışa aktar ya da yazdır"),
  "Ctrl Enter": say("Send a form", "Formu gönder"),
  Esc: say("Close, or stop solving", "Kapat ya da çözmeyi bırak"),
};

/** Undo waits its turn, and moving on decides nothing. */
const ALWAYS_HEARD = ["U", "J", "K", "?"];

export function showShortcuts() {
  const keys = (/** @type {string} */ names) => names.split(" ").map((name) => h("kbd", {}, name));
  openDialog(
    say("Keys", "Tuşlar"),
    facts(Object.entries(MEANINGS).map(([names, meaning]) => [meaning, keys(names)])),
  );
}

/** @param {import("./desk.js").Desk} desk @param {AbortSignal} signal */
export function listenForShortcuts(desk, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    // A held key must not approve level after level.
    if (
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector("dialog[open]")
    )
      return;
    if (desk.isSolving) {
      if (event.key === "Escape") desk.toggleSolving();
      return;
    }
    if (event.target instanceof Element && event.target.closest("form")) return;
    const key = event.key.toUpperCase();
    // A key that comes too soon may begin a note for a dialog that never opened, so the rest wait too.
    if (!desk.turns.isFree && key.length === 1 && !ALWAYS_HEARD.includes(key)) return desk.turns.settle();
    const control = [...document.querySelectorAll("button")].find((one) => one.ariaKeyShortcuts === key);
    if (key === "U") void desk.decisions.undo();
    else if (control) control.click();
    else return;
    event.preventDefault();
  }
  /** The browser would print the desk. @param {KeyboardEvent} event */
  function offerPrinting(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
    if (!desk.details || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    exportDialog(desk.details.level);
  }
  document.addEventListener("keydown", press, { signal });
  document.addEventListener("keydown", offerPrinting, { signal });
}
