// Reading and changing the bank's clues.

import { ApiError, get, mayHaveLanded, send } from "../core/api.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";

/** @typedef {{ text?: string, status?: BankStatus, apply?: "everywhere" }} Change */

/** The changes to a clue that got no reply. They outlive the dialog that sent them. @param {string} id */
const unansweredOf = (id) => draft(`clue-changes.${id}`);

/**
 * Retired ones too.
 * @param {string} word
 * @returns {Promise<BankClue[]>}
 */
export const cluesOf = async (word) => (await get("/clues", { word, limit: 100 })).clues;

/** @param {{ id: string, word: string }} clue */
export async function readClue({ id, word }) {
  const found = (await cluesOf(word)).find((clue) => clue.id === id);
  if (found) return found;
  throw new ApiError(say("This clue is no longer in the bank.", "Bu ipucu artık bankada yok."), "not_found");
}

/**
 * Refused if the clue's text has changed since it was read, or it was retired or brought back.
 * @param {BankClue} clue
 * @param {Change} change
 * @returns {Promise<EditedClue & { isRetry?: boolean }>}
 */
export async function changeClue({ id, version, text, status }, change) {
  const note = unansweredOf(id);
  const earlier = note.read() ?? [];
  note.write([...earlier, { ...change, text: change.text ?? text, status: change.status ?? status }]);
  try {
    const edited = await send("PATCH", `/clues/${id}`, { ...change, version });
    note.discard();
    return { ...edited, isRetry: earlier.length > 0 };
  } catch (error) {
    if (!mayHaveLanded(error)) note.write(earlier);
    throw error;
  }
}

/**
 * The unanswered change of this tab that left the clue as it is, if any.
 * @param {BankClue} latest
 * @returns {Change | undefined}
 */
export function ownChange({ id, text, status }) {
  /** @type {Change[]} */
  const sent = unansweredOf(id).read() ?? [];
  return sent.findLast((change) => change.text === text && change.status === status);
}

/**
 * The version does not tell a check from none, or one editor's from another's.
 * @param {BankClue} seen
 * @param {BankClue} latest
 */
export const isUntouched = (seen, latest) =>
  seen.version === latest.version && seen.checked_at === latest.checked_at;
