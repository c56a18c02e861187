// What became of a change to a clue.

import { adminName } from "../core/admin.js";
import { h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { levelLinks } from "../ui/level-links.js";
import { ownChange } from "./bank.js";

/**
 * A retry cannot count the levels that the first request changed.
 * @param {string} word
 * @param {Spread & { isRetry?: boolean }} spread
 */
export function spreadNotice(word, { mended, clashes, isRetry }) {
  const count = formatNumber(mended);
  return h(
    "div",
    { class: clashes.length > 0 ? "notice" : "notice done", role: "status" },
    h(
      "div",
      {},
      isRetry
        ? say(`${word}: saved.`, `${word}: kaydedildi.`)
        : say(`${word}: saved. Levels changed: ${count}.`, `${word}: kaydedildi. Değişen bulmaca: ${count}.`),
      clashes.length > 0 && [
        " ",
        say(
          "These keep the old clue, since another would clash there or not fit:",
          "Şunlarda eski ipucu kaldı; başkası orada çakışıyor ya da sığmıyor:",
        ),
        levelLinks(clashes),
      ],
    ),
  );
}

/** @param {BankClue} latest */
export function changedMeanwhile(latest) {
  const { word, text, status, checked_by, checked_by_name } = latest;
  if (ownChange(latest))
    return new Error(
      say(
        `Your earlier edit to this clue of ${word} was saved, and nothing more was changed. It is now “${text}” (${NAMES[status]}).`,
        `${word} için bu ipucunda yaptığınız önceki düzenleme kaydedilmiş; başka bir şey değişmedi. Son durumu: “${text}” (${NAMES[status]}).`,
      ),
    );
  const state = checked_by ? `${NAMES[status]}, ${adminName(checked_by, checked_by_name)}` : NAMES[status];
  return new Error(
    say(
      `Not saved: someone else got to this clue of ${word} first. It is now “${text}” (${state}).`,
      `Kaydedilmedi: ${word} için bu ipucunu sizden önce başkası ele aldı. Son durumu: “${text}” (${state}).`,
    ),
  );
}
