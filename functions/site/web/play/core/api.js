// Calls the public routes: the open ones with no token, and the player's own with theirs.

import { oidcClient } from "../../shared/oidc.js";
import { ApiError, client, gotNoReply } from "../../shared/request.js";
import { account, amendAccount, isCurrent } from "./device.js";

const RETRY_MS = 600;
const POLL_MS = 3000;
const UNREACHABLE = "Kare’ye ulaşılamadı. Bağlantını denetle.";

export const oidc = oidcClient("/play/", (_, turkish) => turkish);

const CALLER = {
  base: "/api",
  language: "tr",
  timeoutMs: 30_000,
  unreachable: () => UNREACHABLE,
  failed: (/** @type {number} */ status) =>
    status === 401 ? "Yeniden giriş yapman gerekiyor." : "Kare şu an yanıt veremiyor. Birazdan yeniden dene.",
};

const token = () => (isCurrent() ? account()?.token : undefined);

/** Its replies are the same for everybody, so the browser may keep them and ask by ETag. */
const guest = client({ ...CALLER, cache: "no-cache", token: () => undefined, renew: async () => false });

/** A client for one request, which renews the token at most once. */
function player() {
  const sent = token();
  let renewals = 0;
  return client({ ...CALLER, token, renew: async () => renewals++ === 0 && (token() !== sent || renew()) });
}

/** @type {Promise<boolean> | undefined} */
let renewing;

async function renew() {
  // The provider would refuse again: only a sign-in helps.
  if (account()?.expired) return false;
  const ask = async () => {
    const held = account()?.refreshToken;
    const grant =
      held &&
      (await oidc.refresh(held).catch(() => Promise.reject(new ApiError(UNREACHABLE, "unreachable"))));
    amendAccount(
      grant
        ? { token: grant.access_token, refreshToken: grant.refresh_token ?? held, expired: false }
        : { expired: true },
    );
    return Boolean(grant);
  };
  return (renewing ??= ask().finally(() => (renewing = undefined)));
}

/** @param {() => Promise<any>} ask Safe to repeat. */
async function twice(ask) {
  try {
    return await ask();
  } catch (error) {
    if (!gotNoReply(error) || !navigator.onLine) throw error;
    await new Promise((done) => setTimeout(done, RETRY_MS));
    return ask();
  }
}

/** A GET, or with a body a POST, that needs no account. @param {string} path @param {object} [body] */
export const open = (path, body) => twice(() => guest.send(body ? "POST" : "GET", path, body));

/** @param {string} method @param {string} path @param {object} [body] */
export const send = (method, path, body) => player().send(method, path, body);

/** For a write that counts once however often it is sent. @type {typeof send} */
export const sendSurely = (method, path, body) => twice(() => send(method, path, body));

/** @param {string} path */
export const get = (path) => sendSurely("GET", path);

/**
 * Every page of a list.
 * @param {string} path
 * @param {string} field
 * @returns {Promise<any[]>}
 */
export async function getAll(path, field, ask = get) {
  const first = `${path}${path.includes("?") ? "&" : "?"}limit=100`;
  const rows = [];
  for (let cursor = ""; ;) {
    const reply = await ask(cursor ? `${first}&cursor=${encodeURIComponent(cursor)}` : first);
    rows.push(...reply[field]);
    cursor = reply.nextCursor ?? reply.next_cursor;
    if (!cursor) return rows;
  }
}

/**
 * Follows a document while the screen is open and in view. Gives a way to look at once.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(document: any) => void} changed
 * @param {unknown} [known] What the screen shows already.
 */
export function follow(path, signal, changed, known, everyMs = POLL_MS) {
  let [tag, last, asked, heard] = ["", JSON.stringify(known), 0, 0];
  async function look() {
    const turn = ++asked;
    const options = player().options("GET");
    const headers = new Headers(options.headers);
    if (tag) headers.set("If-None-Match", tag);
    const response = await fetch(CALLER.base + path, { ...options, headers, signal });
    if (response.status === 401) await renew();
    if (!response.ok) return;
    const reply = await response.json();
    if (turn < heard || signal.aborted) return;
    [tag, heard] = [response.headers.get("ETag") ?? "", turn];
    if (last === JSON.stringify(reply)) return;
    last = JSON.stringify(reply);
    changed(reply);
  }
  const lookQuietly = () => look().catch(() => {});
  const poll = async () => {
    if (signal.aborted) return;
    if (!document.hidden) await lookQuietly();
    setTimeout(poll, everyMs);
  };
  setTimeout(poll, everyMs);
  return lookQuietly;
}
