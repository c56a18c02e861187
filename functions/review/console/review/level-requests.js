// Reading and changing one level. Each change names the version that the reviewer saw.

import { get, send } from "../core/api.js";

/** @typedef {{ level: Level, inspection: Inspection, history: LevelChange[], original?: Level }} LevelDetails */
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
  const original = level.repaired_from ? await loadLevel(level.repaired_from) : undefined;
  return { level, inspection, history, original };
}

/** @param {string} id @returns {Promise<Level>} */
export const loadLevel = async (id) => (await get(`/levels/${id}`)).level;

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
 * @param {"level" | "word"} scope
 */
export async function saveClue({ level: { id, version }, inspection }, key, question, scope) {
  const word = scope === "word" ? inspection.entries.find((entry) => entry.key === key) : undefined;
  await send("PATCH", `/levels/${id}/clues/${key}`, {
    question,
    scope,
    version,
    seen_definition: word?.definition,
  });
}
