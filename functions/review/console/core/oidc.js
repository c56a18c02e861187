// Sign-in by authorization code with PKCE (RFC 7636), and sign-out at the same provider.

import { say } from "./language.js";
import { keepToken } from "./session.js";

const ATTEMPT = "kare.sign-in";
const redirectUri = `${location.origin}/console/`;

/**
 * Null where Kare has no identity provider.
 * @returns {Promise<Oidc | null>}
 */
export async function provider() {
  const response = await fetch("config.json").catch(() => null);
  // A gateway's refusal is JSON too, and must not pass for settings without a provider.
  if (!response?.ok)
    throw new Error(say("Kare did not answer. It may be busy.", "Kare yanıt vermedi. Meşgul olabilir."));
  return (await response.json()).oidc;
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
  location.assign(url);
}

/** Trades the provider's code for a token, if the address holds one, and returns to the page that was left. */
export async function finishSignIn() {
  const reply = new URLSearchParams(location.search);
  if (!reply.has("code") && !reply.has("error")) return;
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
  const grant = await fetch(oidc.tokenUrl, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: say("the provider did not answer", "sağlayıcı yanıt vermedi") }));
  if (!grant.access_token) throw refusal(grant.error);
  keepToken(grant.access_token);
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
