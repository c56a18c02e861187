// Calls Kare. Every failure becomes an ApiError whose message is fit to show.

/** Longer than a gateway waits, so that only a dead connection runs into it. */
const TIMEOUT_MS = 45_000;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {{ faults?: Fault[], field?: string, detail?: string }} [problem] The reply's body. `field` is a
   *   path in the request, and `detail` is the sentence to show at that field.
   */
  constructor(message, code, problem = {}) {
    super(message);
    this.code = code;
    this.problem = problem;
    this.faults = problem.faults ?? [];
    this.field = problem.field;
    this.detail = problem.detail;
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
 * Whether Kare itself said nothing: the link failed, or a gateway answered in its place.
 * @param {unknown} error
 */
export const gotNoReply = (error) => hasCode(error, "unreachable", "unknown");

/**
 * Whether a write that failed may stand all the same. Only a clear refusal rules it out: a server can fail
 * after it has committed.
 * @param {unknown} error
 */
export const mayHaveLanded = (error) =>
  !(error instanceof ApiError) || gotNoReply(error) || hasCode(error, "internal", "unavailable");

/**
 * @typedef {object} Caller
 * @property {string} base What stands before each path.
 * @property {string} language
 * @property {() => string | null | undefined} token
 * @property {() => Promise<boolean>} renew Called when the token is refused. Says whether there is a new one.
 * @property {(method: string) => string} unreachable The sentence for a request that got no reply.
 * @property {(status: number) => string} failed The sentence for a refusal that has none.
 * @property {RequestCache} [cache]
 * @property {number} [timeoutMs]
 */

/** @param {Caller} caller */
export function client({
  base,
  language,
  token,
  renew,
  unreachable,
  failed,
  cache = "no-store",
  timeoutMs = TIMEOUT_MS,
}) {
  /** @param {string} method */
  const noReply = (method) => Promise.reject(new ApiError(unreachable(method), "unreachable"));

  /** @param {string} method @param {object | string} [body] @returns {RequestInit} */
  function options(method, body) {
    const headers = new Headers({ "Accept-Language": language });
    if (token()) headers.set("Authorization", `Bearer ${token()}`);
    if (body) headers.set("Content-Type", "application/json");
    return { method, headers, body: typeof body === "object" ? JSON.stringify(body) : body, cache };
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object | string} [body]
   * @returns {Promise<Response>}
   */
  async function request(method, path, body) {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(base + path, { ...options(method, body), signal }).catch(() =>
      noReply(method),
    );
    if (response.ok) return response;

    const problem = await response.json().catch(() => ({}));
    if (response.status === 401 && (await renew())) return request(method, path, body);
    throw new ApiError(problem.error ?? failed(response.status), problem.code ?? "unknown", problem);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object | string} [body] A string is JSON already.
   * @returns {Promise<any>} Callers name the type.
   */
  async function send(method, path, body) {
    const response = await request(method, path, body);
    const text = await response.text().catch(() => noReply(method));
    return text ? JSON.parse(text) : null;
  }

  return { options, request, send };
}
