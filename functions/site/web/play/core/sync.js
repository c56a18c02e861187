// Brings the device's sheets to the account. Every save and every full grid goes this one way.

import { send } from "./api.js";
import { account, isCurrent, isGuest } from "./device.js";
import { absorb, editAloud, isUnsent, sheetIds, sheetOf } from "./sheets.js";

/** The route takes 100, but works through them one by one. */
const BATCH = 25;
const SAVE_AFTER_MS = 1500;
const LONGEST_WAIT_MS = 20_000;
/** A stale save is merged and sent again at once, so many times. */
const ROUNDS = 4;

let [timer, failures] = [0, 0];
let queue = Promise.resolve(false);

export const unsentIds = () => sheetIds().filter((id) => isUnsent(sheetOf(id)));

export function startSyncing() {
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", sync);
}

export function syncSoon(ms = SAVE_AFTER_MS) {
  if (!isGuest()) timer ||= setTimeout(sync, ms);
}

/** Never fails: what could not be sent is tried again later. Says whether anything was sent. */
export function sync() {
  clearTimeout(timer);
  timer = 0;
  return (queue = queue.then(sendAll));
}

async function sendAll() {
  if (isGuest() || !isCurrent() || account()?.expired) return false;
  let [ids, sent] = [unsentIds(), false];
  try {
    for (let round = 0; round < ROUNDS && ids.length > 0; round++) {
      const again = [];
      for (let at = 0; at < ids.length; at += BATCH)
        again.push(...(await sendBatch(ids.slice(at, at + BATCH))));
      [ids, sent] = [again, true];
    }
    failures = 0;
  } catch {
    failures++;
  }
  if (unsentIds().length > 0) syncSoon(Math.min(SAVE_AFTER_MS * 2 ** failures, LONGEST_WAIT_MS));
  return sent;
}

/** Gives those that were stale, or have just been found right. @param {string[]} ids */
async function sendBatch(ids) {
  const sheets = ids.map((id) => sheetOf(id));
  const items = sheets.map(({ letters, round, final, foreign, version, seconds, handIn }, index) => ({
    level_id: ids[index],
    state_json: { ...foreign, letters, round, final },
    time_spent: seconds,
    version,
    answers: handIn?.answers,
  }));
  /** @type {{ results: Play.SyncResult[] }} */
  const { results } = await send("POST", "/sync", { items });
  results.forEach((result, index) => editAloud(ids[index], (sheet) => settle(sheet, sheets[index], result)));
  const refused = results.find(({ status, progress }) => status === 429 || (status !== 404 && !progress));
  if (refused) throw new Error(`A save was refused with ${refused.status}.`);
  return ids.filter(
    (id, index) =>
      (results[index].status === 409 || results[index].verdict?.correct) && isUnsent(sheetOf(id)),
  );
}

/** @param {Play.Sheet} sheet As it is now. @param {Play.Sheet} sent @param {Play.SyncResult} result */
function settle(sheet, sent, { status, progress, verdict }) {
  // The level was withdrawn.
  if (status === 404) return void Object.assign(sheet, { unsaved: false, handIn: undefined });
  if (progress) absorb(sheet, progress);
  if (!verdict || !sent.handIn) return;
  const { grid } = sent.handIn;
  if (sheet.handIn?.grid === grid) sheet.handIn = undefined;
  if (!verdict.correct) return void (sheet.wrong = grid);
  Object.assign(sheet, { finished: true, score: verdict.score });
  if (!sheet.final && sheet.round === sent.round)
    Object.assign(sheet, { final: grid, unsaved: true, handIn: undefined });
}
