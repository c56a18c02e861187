// Reading and changing the bank's clues.

import { ApiError, get, send } from "../core/api.js";
import { say } from "../core/language.js";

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
 * @param {{ text?: string, status?: BankStatus, apply?: "everywhere" }} change
 * @returns {Promise<EditedClue>}
 */
export const changeClue = ({ id, version }, change) => send("PATCH", `/clues/${id}`, { ...change, version });

/**
 * The version does not tell a check from none, or one editor's from another's.
 * @param {BankClue} seen
 * @param {BankClue} latest
 */
export const isUntouched = (seen, latest) =>
  seen.version === latest.version && seen.checked_at === latest.checked_at;
