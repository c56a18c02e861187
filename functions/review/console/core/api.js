// Calls the admin routes. Every failure becomes an ApiError whose message is fit to show.

import { language, say } from "./language.js";
import { withQuery } from "./router.js";
import { token } from "./session.js";

/** Longer than a gateway waits, so that only a dead connection runs into it. */
const TIMEOUT_MS = 45_000;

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

/**
 * Whether someone else changed the level first.
 * @param {unknown} error
 */
export const isStale = (error) => error instanceof ApiError && error.code === "stale_version";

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
  const text = await response.text();
  return text ? JSON.parse(text) : null;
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
  const headers = new Headers({ Authorization: `Bearer ${token()}`, "Accept-Language": language });
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(`/admin${path}`, {
    method,
    headers,
    body: typeof body === "object" ? JSON.stringify(body) : body,
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(
      say("Kare could not be reached. Check the connection.", "Kare’ye ulaşılamadı. Bağlantıyı denetleyin."),
      "unreachable",
    );
  });
  if (response.ok) return response;

  const { status } = response;
  const problem = await response.json().catch(() => ({}));
  const message =
    problem.error ?? say(`The request failed (HTTP ${status}).`, `İstek başarısız oldu (HTTP ${status}).`);
  if (status === 401 && (await renewToken())) return request(method, path, body);
  throw new ApiError(message, problem.code ?? "unknown", problem);
}
