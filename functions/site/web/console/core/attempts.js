// Requests whose reply was lost. Each is noted before it leaves, so that even a reload remembers it.

import { ApiError, hasCode, mayBeSaved } from "./api.js";
import { draft } from "./drafts.js";
import { isSame } from "./merge.js";

/**
 * Only a clear refusal rules it out: a server can fail after it has committed.
 * @param {unknown} error
 */
export const mayHaveLanded = (error) =>
  !(error instanceof ApiError) || mayBeSaved(error) || hasCode(error, "internal", "unavailable");

/**
 * For `catch`, where it is no failure that a thing is not there.
 * @param {unknown} error
 */
export function unlessAbsent(error) {
  if (hasCode(error, "not_found")) return undefined;
  throw error;
}

/** Tells the present opening of each form from its earlier ones. @type {Map<string, string>} */
const openings = new Map();

/** @param {string} draftName */
const noteOf = (draftName) => draft(`${draftName}/attempt`);

/**
 * A form calls this as it opens: what is typed from now on need not be a correction.
 * @param {string} draftName
 * @returns {boolean} Whether an earlier request is still unanswered.
 */
export function beginAttempts(draftName) {
  openings.set(draftName, crypto.randomUUID());
  return Boolean(noteOf(draftName).read());
}

/** Only the admin knows whether a request corrects one from an earlier dialog. Choose, then send it again. */
export class EarlierAttempt extends Error {
  /** @param {string} subject @param {() => void} replace @param {() => void} keep */
  constructor(subject, replace, keep) {
    super();
    this.subject = subject;
    this.replace = replace;
    this.keep = keep;
  }
}

/**
 * Creates something that cannot be edited. A repeat goes under the same id, and a correction first
 * withdraws what the unanswered request may have made. If that came from an earlier dialog, it asks.
 * @template Request, Reply
 * @param {string} draftName The form's. The note goes when its draft does.
 * @param {Request} request
 * @param {(id: string) => Promise<Reply>} create
 * @param {(id: string, earlier: Request) => Promise<unknown>} withdraw
 * @param {(earlier: Request) => string | false} [subjectOf] Names what `withdraw` would take, if anything.
 */
export async function createOnce(draftName, request, create, withdraw, subjectOf) {
  const note = noteOf(draftName);
  const opening = openings.get(draftName);
  const earlier = note.read();
  const isRepeat = earlier && isSame(earlier.request, request);
  if (earlier && !isRepeat) {
    const subject = earlier.opening !== opening && subjectOf?.(earlier.request);
    if (subject) throw new EarlierAttempt(subject, () => note.write({ ...earlier, opening }), note.discard);
    await withdraw(earlier.id, earlier.request).catch(unlessAbsent);
  }
  const id = isRepeat ? earlier.id : crypto.randomUUID();
  if (!isRepeat) note.write({ id, request, opening });
  return create(id).catch((error) => {
    if (!isRepeat && !mayHaveLanded(error)) note.discard();
    throw error;
  });
}
