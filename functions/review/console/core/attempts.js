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

/**
 * Creates something that cannot be edited. A repeat goes under the same id, and a correction first
 * withdraws what the unanswered request may have made.
 * @template Request, Reply
 * @param {string} draftName The form's. The note goes when its draft does.
 * @param {Request} request
 * @param {(id: string) => Promise<Reply>} create
 * @param {(id: string, earlier: Request) => Promise<unknown>} withdraw
 */
export async function createOnce(draftName, request, create, withdraw) {
  const note = draft(`${draftName}/attempt`);
  const earlier = note.read();
  const isRepeat = earlier && isSame(earlier.request, request);
  if (earlier && !isRepeat) await withdraw(earlier.id, earlier.request).catch(unlessAbsent);
  const id = isRepeat ? earlier.id : crypto.randomUUID();
  note.write({ id, request });
  return create(id).catch((error) => {
    if (!isRepeat && !mayHaveLanded(error)) note.discard();
    throw error;
  });
}
