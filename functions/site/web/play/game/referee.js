// Says whether words are right: by a downloaded pack's solution, or by asking.

import { open } from "../core/api.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

const AT_ONCE = 3;

/** @param {Play.Level} level */
export function refereeFor(level) {
  const solution = level.solution?.join("");
  /** @type {Map<string, boolean>} */
  const verdicts = new Map();

  /** Undefined if it has not been checked. @param {Entry} entry @param {string} word */
  const known = (entry, word) => verdicts.get(entry.key + word);

  /** @param {Entry} entry @param {string} word */
  async function isRight(entry, word) {
    const verdict =
      known(entry, word) ??
      (solution
        ? entry.cells.map((cell) => solution[cell]).join("") === word
        : (
            await open(`/levels/${level.id}/check`, {
              clue_number: entry.number,
              direction: entry.direction,
              word,
            })
          ).correct);
    verdicts.set(entry.key + word, verdict);
    return verdict;
  }

  /** Counts the wrong ones, up to `most`. @param {[Entry, string][]} words */
  async function countWrong(words, most = Infinity) {
    let wrong = words.filter((word) => known(...word) === false).length;
    const waiting = words.filter((word) => known(...word) === undefined).values();
    const askInTurn = async () => {
      for (const word of waiting) if (wrong < most && !(await isRight(...word))) wrong++;
    };
    await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
    return wrong;
  }

  /** Asks only about as many entries as cover the grid. @param {[Entry, string][]} words */
  async function isSolved(words) {
    const across = new Set(words.flatMap(([entry]) => (entry.direction === "across" ? entry.cells : [])));
    const needed = words.filter(
      ([entry]) => entry.direction === "across" || entry.cells.some((cell) => !across.has(cell)),
    );
    return (await countWrong(needed, 1)) === 0;
  }

  return { known, countWrong, isSolved };
}
