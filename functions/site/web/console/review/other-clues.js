// The word's other clues, each taken with one key.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { openDialog } from "../ui/dialog.js";

const DIGITS = [..."123456789"];

/**
 * @param {import("../../shared/crossword.js").Entry} entry
 * @param {OtherClue[]} clues
 * @param {(text: string) => void} take
 */
export function otherCluesDialog({ answer, question }, clues, take) {
  /** @param {OtherClue} clue @param {number} index */
  function choice({ text, status, suits }, index) {
    const key = suits && DIGITS[index];
    /** A double click's second half was aimed at the page below. @param {MouseEvent} event */
    const onclick = ({ detail: clicks }) => {
      if (clicks > 1) return;
      dialog.close();
      take(text);
    };
    return h(
      "button",
      { type: "button", class: "other-clue", disabled: !suits, "aria-keyshortcuts": key, onclick },
      key && h("kbd", { "aria-hidden": "true" }, key),
      h("span", { lang: "tr" }, text),
      suits
        ? status === "checked" && h("span", { class: "badge approved" }, say("Checked", "Denetlendi"))
        : h("span", { class: "badge rejected" }, say("Does not suit", "Uymuyor")),
    );
  }
  const rank = (/** @type {OtherClue} */ { suits, status }) => (suits ? Number(status !== "checked") : 2);
  const choices = clues.toSorted((a, b) => rank(a) - rank(b)).map(choice);
  const dialog = openDialog(
    say(`Other clues for ${answer}`, `${answer} için başka ipuçları`),
    h("p", { class: "muted prose" }, say(`Now: “${question}”`, `Şimdiki: “${question}”`)),
    clues.length > 0
      ? h("div", { class: "lines" }, choices)
      : h("p", {}, say("The word has no other clue.", "Sözcüğün başka ipucu yok.")),
    clues.some(({ suits }) => !suits) &&
      h(
        "small",
        {},
        say(
          "A clue does not suit if it shows another answer, repeats another clue or is too long for its cell.",
          "Başka bir yanıtı gösteren, başka bir ipucunu yineleyen ya da karesine sığmayan ipucu bu bulmacaya uymaz.",
        ),
      ),
  );
  dialog.onkeydown = ({ key, ctrlKey, metaKey, altKey }) => {
    if (!ctrlKey && !metaKey && !altKey) choices.find((one) => one.ariaKeyShortcuts === key)?.click();
  };
}
