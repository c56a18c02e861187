// What is left to read in a level.

import { say } from "../core/language.js";
import { unsavedClues } from "./clue-drafts.js";

/** It carries the first entry's key, and is about the whole grid. */
const GRID_WARNING = "weak_grid";

/** @param {Inspection} inspection */
export const gridWarnings = ({ warnings }) =>
  warnings.filter(({ code }) => code === GRID_WARNING).map(({ message }) => message);

/** @param {Inspection} inspection @param {string} key */
export const entryWarnings = ({ warnings }, key) =>
  warnings.filter((one) => one.key === key && one.code !== GRID_WARNING).map(({ message }) => message);

/**
 * The keys of the entries that are unchecked, carry a warning or have a clue that was not saved.
 * @param {import("./level-requests.js").LevelDetails} details
 */
export function leftToRead({ level, inspection }) {
  const open = inspection.entries.filter(
    ({ key, needs_reading }) => needs_reading || entryWarnings(inspection, key).length > 0,
  );
  return [...open, ...unsavedClues(level).map(({ entry }) => entry)].map(({ key }) => key);
}

/** @param {Inspection} inspection */
export function readingSummary({ unchecked_clues: unchecked, entries: { length }, warnings }) {
  if (unchecked > 0)
    return say(
      `Unchecked clues: ${unchecked} of ${length}`,
      `${length} ipucundan ${unchecked} tanesi denetlenmedi`,
    );
  if (warnings.length > 0)
    return say(
      "Every clue is checked. Only warnings are left.",
      "Bütün ipuçları denetlendi. Yalnızca uyarılar kaldı.",
    );
  return say(
    "Nothing needs reading: every clue is checked, and there is no warning.",
    "Okunacak bir şey yok: bütün ipuçları denetlendi, uyarı da yok.",
  );
}
