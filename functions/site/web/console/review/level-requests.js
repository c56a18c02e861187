// Reading and changing one level. Each change names the version that the reviewer saw.

import { isArrowWord } from "../../shared/crossword.js";
import { get, getFile, hasCode, send } from "../core/api.js";

/**
 * @typedef {object} LevelDetails
 * @property {Level} level
 * @property {Inspection} inspection
 * @property {LevelChange[]} history
 * @property {string} [picture] An arrow-word's SVG.
 * @property {{ level: Level, picture?: string }} [original] What a repair was made from.
 */
/** @typedef {"level" | "clue"} ClueScope `clue` also rewrites the word's clue that the entry took. */
/** @typedef {{ review_status: ReviewStatus, review_notes?: string, audience?: Audience, accept_locked?: boolean }} Decision */

/**
 * All that the review page shows of a level.
 * @param {string} id
 * @returns {Promise<LevelDetails>}
 */
export async function loadLevelDetails(id) {
  const [level, inspection, history] = await Promise.all([
    loadLevel(id),
    get(`/levels/${id}/inspection`),
    loadHistory(id),
  ]);
  const [picture, original] = await Promise.all([
    loadPicture(level),
    level.repaired_from ? loadOriginal(level.repaired_from) : undefined,
  ]);
  return { level, inspection, history, picture, original };
}

/** @param {Level} level */
async function loadPicture(level) {
  if (!isArrowWord(level)) return undefined;
  return (await getFile(`/levels/${level.id}/export`, { format: "svg" })).text();
}

/** @param {string} id */
async function loadOriginal(id) {
  const level = await loadLevel(id);
  return { level, picture: await loadPicture(level) };
}

/** @param {string} id @returns {Promise<Level>} */
export const loadLevel = async (id) => (await get(`/levels/${id}`)).level;

/** @param {string} id */
export async function levelExists(id) {
  try {
    await loadLevel(id);
    return true;
  } catch (error) {
    if (hasCode(error, "not_found", "level_not_found")) return false;
    throw error;
  }
}

/** @param {string} id @returns {Promise<Dependents>} */
export const loadDependents = (id) => get(`/levels/${id}/dependents`);

/**
 * Oldest first, to its end.
 * @param {string} id
 */
export async function loadHistory(id) {
  /** @type {LevelChange[]} */
  const history = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    /** @type {{ history: LevelChange[], next_cursor: string | null }} */
    const page = await get(`/levels/${id}/history`, { limit: 100, cursor });
    history.push(...page.history);
    cursor = page.next_cursor;
  } while (cursor);
  return history;
}

/** @param {Level} level @param {Decision} decision @returns {Promise<Level>} */
export async function decide({ id, version }, decision) {
  return (await send("POST", `/levels/${id}/review`, { ...decision, version, strict: true })).level;
}

/** @param {string} id @param {number} version The one that the decision made. @returns {Promise<Level>} */
export async function undoDecision(id, version) {
  return (await send("POST", `/levels/${id}/undo`, { version })).level;
}

/**
 * @param {LevelDetails} details
 * @param {string} key
 * @param {string} question
 * @param {ClueScope} scope
 */
export async function saveClue({ level: { id, version }, inspection }, key, question, scope) {
  const word = scope === "clue" ? inspection.entries.find((entry) => entry.key === key) : undefined;
  await send("PATCH", `/levels/${id}/clues/${key}`, {
    question,
    scope,
    version,
    seen_definition: word?.banked_text,
  });
}
