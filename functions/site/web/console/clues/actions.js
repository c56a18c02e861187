// The buttons beside a clue in a list.

import { isStale } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { singleClickButton } from "../ui/controls.js";
import { reporting } from "../ui/feedback.js";
import { changeClue, readClue } from "./bank.js";
import { editClueDialog } from "./editor.js";
import { changedMeanwhile, spreadNotice } from "./outcomes.js";

export const KEEP = say("Keep", "Kalsın");
export const EDIT = say("Edit", "Düzenle");
export const RETIRE = say("Retire", "Kaldır");

/**
 * @param {BankClue} clue
 * @param {HTMLElement} notice For refusals, and for what a change did to levels.
 * @param {(latest: BankClue) => unknown} redraw
 */
export function clueActions(clue, notice, redraw) {
  /** @param {EditedClue} edited */
  function show(edited) {
    if (edited.mended + edited.clashes.length > 0) {
      fill(notice, spreadNotice(clue.word, edited));
      notice.scrollIntoView({ block: "nearest" });
    } else fill(notice);
    redraw(edited.clue);
  }
  /** @param {unknown} error */
  async function showTheirs(error) {
    if (!isStale(error)) throw error;
    const latest = await readClue(clue);
    redraw(latest);
    throw changedMeanwhile(latest);
  }
  /** @param {string} label @param {BankStatus} status */
  const setting = (label, status) =>
    singleClickButton(
      label,
      reporting(notice, () => changeClue(clue, { status }).then(show, showTheirs)),
      {
        class: status === "retired" && "reject",
      },
    );
  return h(
    "div",
    { class: "row compact" },
    clue.status === "retired"
      ? setting(say("Bring back", "Geri getir"), "checked")
      : [
          clue.status === "unchecked" && setting(KEEP, "checked"),
          singleClickButton(EDIT, () => editClueDialog(clue, show)),
          setting(RETIRE, "retired"),
        ],
  );
}
