// Says who changed a level first, and tells one's own lost save from a conflict.

import { adminName, currentAdmin } from "../core/admin.js";
import { isStale, mayHaveLanded } from "../core/api.js";
import { say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { tidy } from "../core/text.js";
import { loadHistory, loadLevel, loadLevelDetails } from "./level-requests.js";

/** @typedef {import("./level-requests.js").LevelDetails} LevelDetails */

/**
 * A sentence on the last decision since a version, or else the last edit. Nothing if there is neither.
 * @param {LevelChange[]} history
 * @param {number} seenVersion
 */
export async function whoChanged(history, seenVersion) {
  const since = history.filter(({ version }) => version > seenVersion);
  const change = since.findLast(({ earlier_clues }) => !earlier_clues) ?? since.at(-1);
  if (!change) return undefined;
  if (change.changed_by === (await currentAdmin())?.id) return ownChange(change);
  const name = adminName(change.changed_by, change.changed_by_name);
  if (change.earlier_clues)
    return say(`${name} has edited a clue of this level.`, `${name} bu bulmacanın bir ipucunu düzenledi.`);
  return {
    approved: say(`${name} has approved this level.`, `${name} bu bulmacayı onayladı.`),
    rejected: say(`${name} has rejected this level.`, `${name} bu bulmacayı reddetti.`),
    pending: say(`${name} has put this level back in the queue.`, `${name} bu bulmacayı sıraya geri aldı.`),
  }[change.review_status];
}

/** @param {LevelChange} change */
function ownChange({ earlier_clues, review_status }) {
  if (earlier_clues)
    return say("Your earlier edit of a clue was saved.", "Önceki ipucu düzenlemeniz kaydedilmiş.");
  return {
    approved: say("Your earlier approval was saved.", "Önceki onayınız kaydedilmiş."),
    rejected: say("Your earlier rejection was saved.", "Önceki ret kararınız kaydedilmiş."),
    pending: say("You have put this level back in the queue.", "Bu bulmacayı sıraya siz geri aldınız."),
  }[review_status];
}

/** A plain approval gives `solo` or `pack`. These two must be asked for. @param {string | null} [audience] */
export const isSetApart = (audience) => audience === "team" || audience === "daily";

/** @param {Level} approved @param {string} [chosen] */
export const isForOthers = ({ audience }, chosen) =>
  audience !== chosen && (isSetApart(audience) || isSetApart(chosen));

/**
 * The level as it is now, if this admin's approval is the last change to it since it was seen.
 * @param {Level} seen
 */
export async function approvedByMe({ id, version }) {
  const level = await loadLevel(id);
  if (level.review_status !== "approved" || level.version === version) return undefined;
  const [history, admin] = await Promise.all([loadHistory(id), currentAdmin()]);
  const last = history.at(-1);
  return last && !last.earlier_clues && last.changed_by === admin?.id ? level : undefined;
}

/** @param {Level[]} levels */
export function earlierApprovalSaved(levels) {
  const audiences = [...new Set(levels.map(({ audience }) => NAMES[audience ?? "solo"]))].join(", ");
  return say(
    `Your earlier approval was saved, with the audience ${audiences}. Undo it to choose another.`,
    `Önceki onayınız kaydedilmiş; kitlesi: ${audiences}. Başka kitle seçmek için geri alın.`,
  );
}

/** @param {Level} approved */
export function approvalStands({ audience }) {
  const name = NAMES[audience ?? "solo"];
  return say(
    `Not rejected: your earlier approval was saved, with the audience ${name}. Undo it, and then reject. Your note is kept.`,
    `Reddedilmedi: önceki onayınız kaydedilmiş; kitlesi: ${name}. Onayı geri alıp yeniden reddedin. Notunuz saklandı.`,
  );
}

/** @param {Audience | null} [audience] */
export const audienceIsFixed = (audience) =>
  audience
    ? say(`Its audience is fixed: ${NAMES[audience]}.`, `Kitlesi artık değişmez: ${NAMES[audience]}.`)
    : say("It is meant for another audience.", "Bu bulmaca başka bir kitleye ayrılmış.");

/** The clues and notes that were sent and got no reply. A correction goes on from the version that they made. */
export class UnansweredSaves {
  /** @type {Map<string, string[]>} */
  #textsBySubject = new Map();

  /**
   * @template T
   * @param {object} change
   * @param {Level} change.level As the reviewer saw it.
   * @param {string} change.part What is written, such as a clue's key.
   * @param {string} change.text
   * @param {(now: LevelDetails, wasSent: (text?: string | null) => boolean) => boolean} change.isOwn Whether
   *   the part holds nothing that the reviewer has neither seen nor sent.
   * @param {(now?: LevelDetails) => Promise<T>} save
   */
  async send({ level, part, text, isOwn }, save) {
    const subject = `${level.id}/${level.version}/${part}`;
    const texts = this.#textsBySubject.get(subject) ?? [];
    /** @param {LevelDetails} [now] */
    const attempt = (now) =>
      save(now).catch((error) => {
        if (mayHaveLanded(error)) this.#textsBySubject.set(subject, [...texts, text]);
        throw error;
      });
    try {
      return await attempt();
    } catch (error) {
      if (!isStale(error) || texts.length === 0) throw error;
      const [now, admin] = await Promise.all([loadLevelDetails(level.id), currentAdmin()]);
      const since = now.history.filter(({ version }) => version > level.version);
      const isOnlyOwn =
        since.length <= texts.length &&
        since.every(({ changed_by }) => changed_by === admin?.id) &&
        isOwn(now, (stored) => texts.some((sent) => tidy(sent) === tidy(stored ?? "")));
      if (!isOnlyOwn) throw error;
      return attempt(now);
    }
  }
}
