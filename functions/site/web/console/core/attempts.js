// Requests whose reply was lost. Each is noted before it leaves, so that even a reload remembers it.

import { hasCode, mayHaveLanded } from "./api.js";
import { draft } from "./drafts.js";
import { isSame } from "./merge.js";

/**
 * For `catch`, where it is no failure that a thing is not there.
 * @param {unknown} error
 */
export function unlessAbsent(error) {
  if (hasCode(error, "not_found")) return undefined;
  throw error;
}

/**
 * @typedef {object} Made What an unanswered request made, as it is now.
 * @property {string} name
 * @property {string[]} points What it holds, and what replacing it would do.
 * @property {string} [address]
 * @property {unknown} [version] Tells of a change that the points do not show.
 * @property {() => Promise<unknown>} [withdraw] Removes it, once the correction is saved.
 * @property {() => Promise<any>} [amend] Corrects it in place instead. With neither, it cannot be replaced.
 */
/** @typedef {{ id: string, request: any, isSpent?: boolean }} Attempt A spent one no longer is what was asked for. */

/** @param {string} draftName */
function noteOf(draftName) {
  const note = draft(`${draftName}/attempts`);
  /** @returns {Attempt[]} */
  const read = () => note.read() ?? [];
  /** @param {Attempt} attempt */
  const without = ({ id }) => read().filter((other) => other.id !== id);
  return {
    read,
    /** @param {Attempt} attempt */
    put: (attempt) => note.write([...without(attempt), attempt]),
    /** @param {Attempt} attempt */
    drop: (attempt) => note.write(without(attempt)),
  };
}

/** @param {string} draftName */
export const hasAttempts = (draftName) => noteOf(draftName).read().length > 0;

/** By the earlier attempt's id. Each holds for what was shown, and for one try.
 * @type {Map<string, { shown: unknown, replaces: boolean }>} */
const choices = new Map();

/** Only the admin knows whether what an earlier request made may go. Choose, then send it again. */
export class EarlierAttempt extends Error {
  /** @param {Made} made @param {(replaces: boolean) => void} choose @param {boolean} isSaved This request. */
  constructor(made, choose, isSaved) {
    super();
    this.made = made;
    this.choose = choose;
    this.isSaved = isSaved;
  }
}

/** The correction is saved, and the earlier one could not be removed. */
export class NotWithdrawn extends Error {
  /** @param {Made} made @param {unknown} cause */
  constructor(made, cause) {
    super(undefined, { cause });
    this.made = made;
  }
}

/**
 * Creates something once. A repeat goes under the same id. If an unanswered request made something else,
 * it asks, and that goes only after the correction is saved.
 * @template Request, Reply
 * @param {string} draftName The form's. The note goes when its draft does.
 * @param {Request} request
 * @param {(id: string) => Promise<Reply>} create
 * @param {(id: string, earlier: Request, mayAmend: boolean) => Promise<Made | undefined>} [find] Without it,
 *   all stay. It offers `amend` only if it may, so that the question names what will be done.
 * @returns {Promise<Reply>}
 */
export async function createOnce(draftName, request, create, find) {
  const note = noteOf(draftName);
  const repeated = note.read().find((one) => !one.isSpent && isSame(one.request, request));
  const others = note.read().filter(({ id }) => id !== repeated?.id);
  const mayAmend = !repeated && others.length === 1;

  /** @param {boolean} isSaved */
  async function toReplace(isSaved) {
    const found = [];
    for (const attempt of others) {
      const made = await find?.(attempt.id, attempt.request, mayAmend).catch(unlessAbsent);
      if (!made) continue;
      const [shown, choice] = [[request, made], choices.get(attempt.id)];
      if (!choice || (choice.replaces && !isSame(choice.shown, shown)))
        throw new EarlierAttempt(made, (replaces) => choices.set(attempt.id, { shown, replaces }), isSaved);
      if (choice.replaces) found.push({ attempt, made });
    }
    return found;
  }

  async function send() {
    const attempt = repeated ?? { id: crypto.randomUUID(), request };
    note.put(attempt);
    return create(attempt.id).catch((error) => {
      if (!repeated && !mayHaveLanded(error)) note.drop(attempt);
      throw error;
    });
  }

  if (!find) others.forEach(note.drop);
  try {
    const replaced = await toReplace(false);
    const [first] = replaced;
    if (first?.made.amend) {
      note.put({ ...first.attempt, isSpent: true });
      return await first.made.amend();
    }
    const reply = await send();
    if (replaced.length === 0) return reply;
    for (const { attempt, made } of await toReplace(true)) {
      note.put({ ...attempt, isSpent: true });
      await made
        .withdraw?.()
        .catch(unlessAbsent)
        .catch((error) => Promise.reject(new NotWithdrawn(made, error)));
    }
    return reply;
  } catch (error) {
    if (!(error instanceof EarlierAttempt)) for (const { id } of others) choices.delete(id);
    throw error;
  }
}
