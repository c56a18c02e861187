// Reading and changing one level. Each change names the version that the reviewer saw.

import { get, send } from "../core/api.js";

/** @typedef {{ level: Level, inspection: Inspection, history: LevelChange[], original?: Level }} LevelDetails */
/** @typedef {{ review_status: ReviewStatus, review_notes?: string, audience?: Audience }} Decision */

/**
 * All that the review page shows of a level.
 * @param {string} id
 * @returns {Promise<LevelDetails>}
 */
export async function loadLevelDetails(id) {
  const [{ level }, inspection, { history }] = await Promise.all(
    ["", "/inspection", "/history"].map((part) => get(`/levels/${id}${part}`)),
  );
  const original = level.repaired_from ? (await get(`/levels/${level.repaired_from}`)).level : undefined;
  return { level, inspection, history, original };
}

/** @param {Level} level @param {Decision} decision @returns {Promise<Level>} */
export async function decide({ id, version }, decision) {
  return (await send("POST", `/levels/${id}/review`, { ...decision, version })).level;
}

/**
 * @param {Level} level
 * @param {string} key
 * @param {string} question
 * @param {"level" | "word"} scope
 */
export async function saveClue({ id, version }, key, question, scope) {
  await send("PATCH", `/levels/${id}/clues/${key}`, { question, scope, version });
}
