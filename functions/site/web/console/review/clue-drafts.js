// Clues that were typed and not saved.

import { bareClue, entriesOf } from "../../shared/crossword.js";
import { draft } from "../core/drafts.js";

/** @typedef {{ entry: import("../../shared/crossword.js").Entry, typed: string }} UnsavedClue */

/** @param {Level} level @param {string} key */
export const clueDraftName = ({ id }, key) => `clue.${id}.${key}`;

/** @param {Level} level @returns {UnsavedClue[]} */
export function unsavedClues(level) {
  return entriesOf(level)
    .map((entry) => ({ entry, typed: draft(clueDraftName(level, entry.key)).read()?.question?.trim() }))
    .filter(({ entry, typed }) => typed && bareClue(typed) !== bareClue(entry.question));
}
