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
  let [ids, sent, anyRefused] = [unsentIds(), false, false];
  try {
    for (let round = 0; round < ROUNDS && ids.length > 0; round++) {
      const again = [];
      for (let at = 0; at < ids.length; at += BATCH) {
        const outcome = await sendBatch(ids.slice(at, at + BATCH));
        again.push(...outcome.again);
        anyRefused ||= outcome.anyRefused;
      }
      [ids, sent] = [again, true];
    }
    failures = anyRefused ? failures + 1 : 0;
  } catch {
    failures++;
  }
  if (unsentIds().length > 0) syncSoon(Math.min(SAVE_AFTER_MS * 2 ** failures, LONGEST_WAIT_MS));
  return sent;
}

/**
 * `again` has those that were stale, or have just been found right. A refused save stays unsent and holds up
 * no other, unless it met the rate limit, which the rest would meet too.
 * @param {string[]} ids
 */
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
  if (results.some(({ status }) => status === 429)) throw new Error("Too many saves.");
  const again = ids.filter(
    (id, index) => (isStale(results[index]) || results[index].verdict?.correct) && isUnsent(sheetOf(id)),
  );
  return { again, anyRefused: results.some(isRefused) };
}

/** @param {Play.SyncResult} result */
const isStale = ({ status, progress }) => status === 409 && progress !== undefined;

/** @param {Play.SyncResult} result */
const isRefused = (result) => result.status !== 200 && result.status !== 404 && !isStale(result);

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
