// The levels that hold a word.

import { h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { withQuery } from "../core/router.js";
import { openDialog } from "../ui/dialog.js";
import { levelLinks } from "../ui/level-links.js";

/** @param {Word} word */
export const wordLevelsLink = ({ word }) =>
  h("a", { href: withQuery("#/levels", { word }) }, say("Levels that hold it", "Geçtiği bulmacalar"));

/** A lock takes the word out of no level. @param {Word} locked */
export function nameLiveLevels({ word, live_levels: ids = [] }) {
  if (ids.length === 0) return;
  const count = formatNumber(ids.length);
  openDialog(
    say(`${word} is locked`, `${word} kilitlendi`),
    h(
      "p",
      {},
      say(
        `No new level uses it. Live levels that still hold it: ${count}.`,
        `Yeni bulmacalarda kullanılmaz. Yayındaki ${count} bulmacada ise duruyor.`,
      ),
    ),
    levelLinks(ids.map((id) => ({ id }))),
  );
}
