// All of one word's clues.

import { fill, focusOn, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { badge, singleClickButton } from "../ui/controls.js";
import { loading, problem } from "../ui/feedback.js";
import { clueActions } from "./actions.js";
import { cluesOf } from "./bank.js";
import { ADD_CLUE, addClueDialog } from "./editor.js";

/** @param {BankClue} clue */
export const usesOf = ({ uses }) =>
  h("small", {}, say(`Uses: ${formatNumber(uses)}`, `Kullanım: ${formatNumber(uses)}`));

/** @param {BankClue} clue @param {HTMLElement} [actions] */
export const clueLine = (clue, actions) =>
  h(
    "li",
    { "data-clue": clue.id },
    h("div", {}, h("p", { class: "prose", lang: "tr" }, clue.text), badge(clue.status), " ", usesOf(clue)),
    actions,
  );

/** @param {string} word @param {() => Promise<void>} changed The word's first clue may be another now. */
export function wordClues(word, changed) {
  const [list, notice] = [h("div", {}, loading()), h("div")];
  const show = async () => {
    const lines = (await cluesOf(word)).map((clue) => clueLine(clue, clueActions(clue, notice, afterChange)));
    fill(list, h("ul", { class: "ruled" }, lines));
  };
  /** @param {() => Promise<unknown>} load @returns {Promise<unknown>} */
  const attempt = (load) =>
    load().catch((error) =>
      fill(
        list,
        problem(error, () => attempt(load)),
      ),
    );
  /** @param {BankClue} [clue] */
  async function afterChange(clue) {
    await attempt(() => Promise.all([show(), changed()]));
    if (clue && document.activeElement === document.body) focusOn(list, `[data-clue="${clue.id}"] button`);
  }
  void attempt(show);
  const title = say("All its clues", "Bütün ipuçları");
  return h(
    "section",
    { class: "stack", "aria-label": title },
    h(
      "div",
      { class: "page-header" },
      h("h3", {}, title),
      singleClickButton(ADD_CLUE, () => addClueDialog(word, afterChange)),
    ),
    list,
    notice,
  );
}
