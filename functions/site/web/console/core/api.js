// Calls the admin routes. Every failure becomes an ApiError whose message is fit to show.

import { client, mayHaveLanded } from "../../shared/request.js";
import { language, say } from "./language.js";
import { withQuery } from "./router.js";
import { token } from "./session.js";

export { ApiError, gotNoReply, hasCode, isStale, mayHaveLanded } from "../../shared/request.js";

const QUIET_TIMEOUT_MS = 10_000;

let renewToken = async () => false;

/** @param {string} base */
const clientOf = (base) =>
  client({
    base,
    language,
    token,
    renew: () => renewToken(),
    unreachable,
    failed: (status) => say(`The request failed (HTTP ${status}).`, `İstek başarısız oldu (HTTP ${status}).`),
  });

const [admin, player] = [clientOf("/admin"), clientOf("/api")];

/** How many writes have failed and may stand all the same. */
export let writesInDoubt = 0;

/** Takes a path below /admin. @type {typeof admin.send} */
export const send = (method, path, body) =>
  admin.send(method, path, body).catch((error) => {
    if (method !== "GET" && mayHaveLanded(error)) writesInDoubt++;
    throw error;
  });

/**
 * Names what to do when the token is refused.
 * @param {() => Promise<boolean>} renew Says whether there is a new token, with which the request is sent again.
 */
export function whenTokenIsRefused(renew) {
  renewToken = renew;
}

/** @param {string} path @param {Record<string, unknown>} query */
export const get = (path, query = {}) => send("GET", withQuery(path, query));

/** Takes a path below /api. @type {typeof get} */
export const getAsPlayer = (path, query = {}) => player.send("GET", withQuery(path, query));

/**
 * For a request that the admin did not ask for. It outlives the page, and never asks for a sign-in.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} Undefined if it failed.
 */
export async function sendQuietly(method, path, body) {
  const signal = AbortSignal.timeout(QUIET_TIMEOUT_MS);
  return fetch(`/admin${path}`, { ...admin.options(method, body), signal, keepalive: true })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

/** @param {string} method */
function unreachable(method) {
  const what = say(
    "Kare could not be reached. Check the connection.",
    "Kare’ye ulaşılamadı. Bağlantıyı denetleyin.",
  );
  const doubt = say(
    "The change may or may not be saved.",
    "Değişiklik kaydedilmiş de olabilir, kaydedilmemiş de.",
  );
  return method === "GET" ? what : `${what} ${doubt}`;
}

/** @param {string} path @param {Record<string, unknown>} query */
export async function getFile(path, query = {}) {
  return (await admin.request("GET", withQuery(path, query))).blob();
}
