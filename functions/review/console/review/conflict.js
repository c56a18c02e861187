// Says who changed a level first.

import { adminName, currentAdmin } from "../core/admin.js";
import { say } from "../core/language.js";

/**
 * A sentence on the last decision since a version, or else the last edit. Nothing if there is neither.
 * @param {LevelChange[]} history
 * @param {number} seenVersion
 */
export async function whoChanged(history, seenVersion) {
  const since = history.filter(({ version }) => version > seenVersion);
  const change = since.findLast(({ earlier_clues }) => !earlier_clues) ?? since.at(-1);
  if (!change) return undefined;
  if (change.changed_by === (await currentAdmin())?.id)
    return say("You have already changed this level.", "Bu bulmacayı daha önce siz değiştirdiniz.");
  const name = adminName(change.changed_by, change.changed_by_name);
  if (change.earlier_clues)
    return say(`${name} has edited a clue of this level.`, `${name} bu bulmacanın bir ipucunu düzenledi.`);
  return {
    approved: say(`${name} has approved this level.`, `${name} bu bulmacayı onayladı.`),
    rejected: say(`${name} has rejected this level.`, `${name} bu bulmacayı reddetti.`),
    pending: say(`${name} has put this level back in the queue.`, `${name} bu bulmacayı sıraya geri aldı.`),
  }[change.review_status];
}
