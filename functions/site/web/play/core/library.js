// Levels, packs and days: from the server if it answers, and else from the device's last copy.

import { hasCode } from "../../shared/request.js";
import { get, getAll, open } from "./api.js";
import { isGuest, read, write } from "./device.js";
import { hasLetters, sheetIds, sheetOf } from "./sheets.js";

/** How long a reply may take before the copy is shown in its place. */
const PATIENCE_MS = 4000;
const LEVELS_KEPT = 40;

/**
 * @template T
 * @param {Promise<T>} fresh
 * @param {T | undefined} copy
 * @returns {Promise<T>}
 */
function freshOr(fresh, copy) {
  if (copy === undefined) return fresh;
  return new Promise((resolve, reject) => {
    setTimeout(() => resolve(copy), PATIENCE_MS);
    fresh.then(resolve, (error) =>
      hasCode(error, "not_found", "no_daily_level") ? reject(error) : resolve(copy),
    );
  });
}

/** @param {string} name @param {Promise<any>} fresh */
function remembered(name, fresh) {
  const keep = (/** @type {unknown} */ reply) => (write(`copy.${name}`, reply), reply);
  return freshOr(fresh.then(keep), read(`copy.${name}`));
}

/** The open route for a guest, and its twin under /me for a player. @param {string} path */
const mineOrOpen = (path) => (isGuest() ? open(path) : get(`/me${path}`));

/** @param {string} [month] @returns {Promise<Play.Month>} */
export const monthOf = (month) =>
  remembered(`month.${month ?? "now"}`, mineOrOpen(month ? `/daily?month=${month}` : "/daily"));

/** @returns {Promise<Play.Stats>} */
export const myStats = () => remembered("stats", get("/me/stats"));

/** @returns {Promise<Play.Me>} */
export const me = () => remembered("me", get("/me"));

/** With the device's own finishes counted, which is all that a guest has. */
export async function packs() {
  /** @type {Play.Pack[]} */
  const listed = await remembered("packs", getAll("/packs", "packs", mineOrOpen));
  const finished = sheetIds()
    .map((id) => sheetOf(id))
    .filter((sheet) => sheet.finished);
  const counts = listed.map((pack) =>
    Math.min(
      pack.level_count,
      Math.max(pack.finished, finished.filter((sheet) => sheet.pack === pack.id).length),
    ),
  );
  return listed.map((pack, index) => {
    const missing = pack.is_unlocked ? 0 : pack.unlock_after - (counts[index - 1] ?? 0);
    const lock =
      missing > 0 ? `“${listed[index - 1]?.name}” paketinden ${missing} bulmaca daha çöz` : undefined;
    return { ...pack, finished: counts[index], lock };
  });
}

/** @param {string} id */
export async function packOf(id) {
  /** @type {Promise<Pick<Play.OpenPack, "name" | "offline" | "levels">>} */
  const asked = remembered(`pack.${id}`, mineOrOpen(`/packs/${id}`)).catch(async (error) => {
    const bundle = await downloaded(id);
    if (!bundle || hasCode(error, "not_found")) throw error;
    return { ...bundle, offline: true };
  });
  const [pack, all] = await Promise.all([asked, packs().catch(() => [])]);
  const levels = pack.levels.map((level) => ({ ...level, ...standingIn(level.id, level) }));
  return { ...pack, id, levels, lock: all.find((other) => other.id === id)?.lock };
}

/** The server's word on a level, with what only the device knows. @param {string} id @param {{ begun: boolean, finished: boolean }} told */
export function standingIn(id, told) {
  const sheet = sheetOf(id);
  return { begun: told.begun || hasLetters(sheet), finished: told.finished || sheet.finished === true };
}

/** @param {string} cacheName @param {string} path */
async function readCached(cacheName, path) {
  const kept = await globalThis.caches?.match(`/api${path}`, { cacheName }).catch(() => undefined);
  return kept?.json();
}

/** @param {string} cacheName @param {string} path @param {unknown} reply */
async function writeCached(cacheName, path, reply, most = Infinity) {
  const cache = await caches.open(cacheName);
  await cache.put(`/api${path}`, new Response(JSON.stringify(reply)));
  for (const old of (await cache.keys()).slice(0, -most)) await cache.delete(old);
}

/** The last levels that were opened are kept. @param {string} path @returns {Promise<Play.Level>} */
export async function levelAt(path) {
  const fresh = open(path).then(async (reply) => {
    await writeCached("kare-levels", path, reply, LEVELS_KEPT).catch(() => {});
    return reply;
  });
  fresh.catch(() => {});
  return (await freshOr(fresh, await readCached("kare-levels", path))).level;
}

/** @param {string} id @returns {Promise<Play.Bundle | undefined>} */
export const downloaded = (id) => readCached("kare-packs", `/packs/${id}/bundle`);

/**
 * Keeps a pack, and the game that plays it.
 * @param {string} id
 * @param {{ isUpdate?: boolean }} [options] An update is dropped if the pack was discarded on its way.
 */
export async function download(id, { isUpdate = false } = {}) {
  const path = `/packs/${id}/bundle`;
  const [bundle] = await Promise.all([open(path), keepFiles()]);
  if (isUpdate && !(await downloaded(id))) return;
  await writeCached("kare-packs", path, bundle).catch(() =>
    Promise.reject(new Error("Cihazda yer kalmadı.")),
  );
}

/** @param {string} id */
export const discard = async (id) => (await caches.open("kare-packs")).delete(`/api/packs/${id}/bundle`);

/** Has the service worker fetch the game's files, if it lacks this version. */
export async function keepFiles() {
  const failed = new Error("Oyun bu cihaza indirilemedi. Yeniden dene.");
  if (!(await navigator.serviceWorker?.register("sw.js").catch(() => undefined))) throw failed;
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker.ready).active?.postMessage("keep", [port2]);
  if (!(await new Promise((done) => (port1.onmessage = ({ data }) => done(data))))) throw failed;
}
