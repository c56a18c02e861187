// Calls the admin routes. Every failure becomes an ApiError whose message is fit to show.

import { language, say } from "./language.js";
import { withQuery } from "./router.js";
import { token } from "./session.js";

/** Longer than a gateway waits, so that only a dead connection runs into it. */
const TIMEOUT_MS = 45_000;
const QUIET_TIMEOUT_MS = 10_000;

let renewToken = async () => false;

/**
 * Names what to do when the token is refused.
 * @param {() => Promise<boolean>} renew Says whether there is a new token, with which the request is sent again.
 */
export function whenTokenIsRefused(renew) {
  renewToken = renew;
}

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {{ faults?: Fault[], field?: string, detail?: string }} [particulars] `field` is a path in the
   *   request, and `detail` is the sentence to show at that field.
   */
  constructor(message, code, { faults = [], field, detail } = {}) {
    super(message);
    this.code = code;
    this.faults = faults;
    this.field = field;
    this.detail = detail;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * Whether someone else made a change first.
 * @param {unknown} error
 */
export const isStale = (error) => hasCode(error, "stale_version");

/**
 * Whether a write that failed may stand all the same: Kare itself did not refuse it.
 * @param {unknown} error
 */
export const mayBeSaved = (error) => hasCode(error, "unreachable", "unknown");

/** @param {string} path @param {Record<string, unknown>} query */
export const get = (path, query = {}) => send("GET", withQuery(path, query));

/**
 * @param {string} method
 * @param {string} path Below /admin.
 * @param {object | string} [body] A string is JSON already.
 * @returns {Promise<any>} Callers name the type.
 */
export async function send(method, path, body) {
  const response = await request(method, path, body);
  const text = await response.text().catch(() => Promise.reject(unreachable(method)));
  return text ? JSON.parse(text) : null;
}

/**
 * For a request that the admin did not ask for. It outlives the page, and never asks for a sign-in.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} Undefined if it failed.
 */
export async function sendQuietly(method, path, body) {
  const signal = AbortSignal.timeout(QUIET_TIMEOUT_MS);
  return fetch(`/admin${path}`, { ...requestOptions(method, body), signal, keepalive: true })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

/** @param {string} method @param {object | string} [body] @returns {RequestInit} */
function requestOptions(method, body) {
  const headers = new Headers({ Authorization: `Bearer ${token()}`, "Accept-Language": language });
  if (body) headers.set("Content-Type", "application/json");
  return { method, headers, body: typeof body === "object" ? JSON.stringify(body) : body, cache: "no-store" };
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
  return new ApiError(method === "GET" ? what : `${what} ${doubt}`, "unreachable");
}

/** @param {string} path @param {Record<string, unknown>} query */
export async function getFile(path, query = {}) {
  return (await request("GET", withQuery(path, query))).blob();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | string} [body]
 * @returns {Promise<Response>}
 */
async function request(method, path, body) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`/admin${path}`, { ...requestOptions(method, body), signal }).catch(() =>
    Promise.reject(unreachable(method)),
  );
  if (response.ok) return response;

  const { status } = response;
  const problem = await response.json().catch(() => ({}));
  const message =
    problem.error ?? say(`The request failed (HTTP ${status}).`, `İstek başarısız oldu (HTTP ${status}).`);
  if (status === 401 && (await renewToken())) return request(method, path, body);
  throw new ApiError(message, problem.code ?? "unknown", problem);
}
