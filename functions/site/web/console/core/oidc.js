// Sign-in by authorization code with PKCE (RFC 7636), and sign-out at the same provider.

import { say } from "./language.js";
import { keepToken } from "./session.js";

const ATTEMPT = "kare.sign-in";
const TIMEOUT_MS = 15_000;
const NO_ANSWER = say("the provider did not answer", "sağlayıcı yanıt vermedi");
const redirectUri = `${location.origin}/console/`;

/**
 * Null where Kare has no identity provider.
 * @returns {Promise<Oidc | null>}
 */
export async function provider() {
  const settings = await fetch("config.json", { signal: AbortSignal.timeout(TIMEOUT_MS) })
    // A gateway's refusal is JSON too, and must not pass for settings without a provider.
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!settings)
    throw new Error(say("Kare did not answer. It may be busy.", "Kare yanıt vermedi. Meşgul olabilir."));
  return settings.oidc;
}

/** @param {Oidc} oidc */
export async function beginSignIn(oidc) {
  const [state, verifier] = [randomText(), randomText()];
  sessionStorage.setItem(ATTEMPT, JSON.stringify({ state, verifier, address: location.hash }));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  const url = new URL(oidc.authorizeUrl);
  const query = {
    response_type: "code",
    client_id: oidc.clientId,
    redirect_uri: redirectUri,
    scope: "openid",
    state,
    code_challenge: base64Url(new Uint8Array(digest)),
    code_challenge_method: "S256",
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  await leaveFor(url.href);
}

/**
 * Fails if the page is still here after a while, since a browser waits minutes in silence.
 * @param {string} address
 * @returns {Promise<void>}
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(refusal(NO_ANSWER)), TIMEOUT_MS);
    addEventListener("pagehide", () => resolve(), { once: true });
  });
}

/** Whether the address holds the provider's reply. */
export function isBackFromProvider() {
  const reply = new URLSearchParams(location.search);
  return reply.has("code") || reply.has("error");
}

/** Trades the provider's code for a token, and returns to the page that was left. Gives the admin's name, if it can. */
export async function finishSignIn() {
  const reply = new URLSearchParams(location.search);
  const attempt = JSON.parse(sessionStorage.getItem(ATTEMPT) ?? "null");
  sessionStorage.removeItem(ATTEMPT);
  history.replaceState(null, "", redirectUri + (attempt?.address ?? ""));

  const oidc = await provider();
  if (!oidc || !attempt || attempt.state !== reply.get("state")) {
    throw refusal(say("it was not started in this tab", "bu sekmede başlatılmamış"));
  }
  const code = reply.get("code");
  if (!code) throw refusal(reply.get("error_description") ?? reply.get("error"));
  const body = new URLSearchParams({
    grant_type: "authorization_code",
    client_id: oidc.clientId,
    redirect_uri: redirectUri,
    code,
    code_verifier: attempt.verifier,
  });
  const grant = await fetch(oidc.tokenUrl, { method: "POST", body, signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.json())
    .catch(() => ({ error: NO_ANSWER }));
  if (!grant.access_token) throw refusal(grant.error);
  keepToken(grant.access_token);
  return nameIn(grant.id_token);
}

/**
 * The token is not verified: the name is a label, which the admin may change anyway.
 * @param {string} [idToken]
 * @returns {string | undefined}
 */
function nameIn(idToken = "") {
  try {
    const payload = atob(idToken.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const claims = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(payload, (byte) => byte.charCodeAt(0))),
    );
    return claims.name ?? claims.email;
  } catch {
    return undefined;
  }
}

/** The address that ends the provider's own session, if it has one, and leads back to the console. */
export async function signOutAddress() {
  const oidc = await provider();
  if (!oidc?.logoutUrl) return redirectUri;
  const url = new URL(oidc.logoutUrl);
  url.searchParams.set("client_id", oidc.clientId);
  // Cognito's name for the way back, and OpenID Connect's.
  for (const name of ["logout_uri", "post_logout_redirect_uri"]) url.searchParams.set(name, redirectUri);
  return url.href;
}

/** @param {string | null} reason */
function refusal(reason) {
  return new Error(say(`Sign-in failed: ${reason}.`, `Giriş yapılamadı: ${reason}.`));
}

function randomText() {
  return base64Url(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {Uint8Array} bytes */
function base64Url(bytes) {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
