// Accepting a word's suggested tier, and taking that back. Neither writes over a colleague's change.

import { get, isStale, mayHaveLanded, send } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { draft } from "../core/drafts.js";

/** @typedef {{ id: string, word: string, from: Difficulty, to: Difficulty }} TierChange */
/** @typedef {{ tier: Difficulty | undefined, isMoved: boolean }} Outcome A deleted word has no tier. */

const MAX_TRIES = 3;

/** This tab's changes, oldest first. Each is noted before it leaves, since its reply may be lost. */
const log = draft("tier-changes");

/** @returns {TierChange[]} */
const logged = () => log.read() ?? [];

/** @param {TierChange} change */
const forget = ({ id, to }) => log.write(logged().filter((one) => one.id !== id || one.to !== to));

export const latestChange = () => logged().at(-1);

/**
 * Writes only if the word still has the tier that was seen.
 * @param {string} id
 * @param {Difficulty} from
 * @param {Difficulty} to
 * @param {() => void} [beforeWriting]
 * @returns {Promise<Outcome>}
 */
async function move(id, from, to, beforeWriting) {
  for (let tries = 1; ; tries++) {
    /** @type {Word | undefined} */
    const word = (await get(`/words/${id}`).catch(unlessAbsent))?.word;
    if (word?.difficulty !== from) return { tier: word?.difficulty, isMoved: false };
    beforeWriting?.();
    try {
      await send("PATCH", `/words/${id}`, { difficulty: to, version: word.version });
      return { tier: to, isMoved: true };
    } catch (error) {
      if (!isStale(error) || tries === MAX_TRIES) throw error;
    }
  }
}

/** @param {TierChange} change @returns {Promise<Outcome>} */
export async function accept(change) {
  const { id, from, to } = change;
  const wasSent = logged().some((one) => one.id === id && one.to === to);
  const note = () => {
    forget(change);
    log.write([...logged(), change]);
  };
  const outcome = await move(id, from, to, note).catch((error) => {
    if (!wasSent && !mayHaveLanded(error)) forget(change);
    throw error;
  });
  const isMoved = outcome.isMoved || (wasSent && outcome.tier === to);
  if (!isMoved) forget(change);
  return { ...outcome, isMoved };
}

/** @param {TierChange} change */
export async function undo(change) {
  const { tier } = await move(change.id, change.to, change.from);
  forget(change);
  return tier;
}
