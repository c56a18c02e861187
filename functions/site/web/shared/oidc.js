// Sign-in by authorization code with PKCE (RFC 7636), and sign-out at the same provider.

const ATTEMPT = "kare.sign-in";
const RESUME = "kare.sign-in.resume";
const TIMEOUT_MS = 15_000;

/** @typedef {{ access_token: string, id_token?: string, refresh_token?: string, expires_in?: number }} Grant */

/**
 * @param {string} home The app's path, to which the provider leads back.
 * @param {(english: string, turkish: string) => string} say
 * @param {string} scope
 */
export function oidcClient(home, say, scope = "openid") {
  const redirectUri = location.origin + home;
  /**
   * Stored from a sign-out until the next sign-in. A page that leaves cannot know that it reached the provider,
   * whose own session would let the next person in.
   */
  const stillAtProvider = `kare.still-at-provider.${home}`;
  const noteSignOut = () => localStorage.setItem(stillAtProvider, "1");
  const noAnswer = say("the provider did not answer", "sağlayıcı yanıt vermedi");

  /** @param {string | null} reason */
  const refusal = (reason) => new Error(say(`Sign-in failed: ${reason}.`, `Giriş yapılamadı: ${reason}.`));

  /**
   * Null where Kare has no identity provider.
   * @returns {Promise<Oidc | null>}
   */
  async function provider() {
    const settings = await fetch(`${home}config.json`, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      // A gateway's refusal is JSON too, and must not pass for settings without a provider.
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!settings)
      throw new Error(say("Kare did not answer. It may be busy.", "Kare yanıt vermedi. Meşgul olabilir."));
    return settings.oidc;
  }

  /** @param {Oidc} oidc */
  async function beginSignIn(oidc) {
    if (!oidc.logoutUrl || !localStorage.getItem(stillAtProvider)) return authorize(oidc);
    sessionStorage.setItem(RESUME, location.hash || "#/");
    await leaveFor(wayOut(oidc));
  }

  /** Goes on with a sign-in that has first ended the provider's session, if there is one. */
  async function resumeSignIn() {
    const address = sessionStorage.getItem(RESUME);
    if (!address) return;
    sessionStorage.removeItem(RESUME);
    history.replaceState(null, "", address);
    const oidc = await provider();
    if (oidc) await authorize(oidc);
  }

  /** @param {Oidc} oidc */
  async function authorize(oidc) {
    const [state, verifier] = [randomText(), randomText()];
    sessionStorage.setItem(ATTEMPT, JSON.stringify({ state, verifier, address: location.hash }));
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
    const url = new URL(oidc.authorizeUrl, redirectUri);
    const query = {
      response_type: "code",
      client_id: oidc.clientId,
      redirect_uri: redirectUri,
      scope,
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
  function leaveFor(address) {
    location.assign(address);
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(refusal(noAnswer)), TIMEOUT_MS);
      addEventListener("pagehide", () => resolve(), { once: true });
    });
  }

  /** Trades the provider's code for tokens, and returns to the page that was left. */
  async function finishSignIn() {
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
    const form = {
      grant_type: "authorization_code",
      redirect_uri: redirectUri,
      code,
      code_verifier: attempt.verifier,
    };
    const grant = await askForTokens(oidc, form).catch(() => ({ error: noAnswer }));
    if (!grant.access_token) throw refusal(grant.error);
    localStorage.removeItem(stillAtProvider);
    return /** @type {Grant} */ (grant);
  }

  /**
   * Gives nothing if the provider refuses the token for good, and fails if it cannot tell.
   * @param {string} token
   * @returns {Promise<Grant | undefined>}
   */
  async function refresh(token) {
    const oidc = await provider();
    if (!oidc) return undefined;
    const grant = await askForTokens(oidc, { grant_type: "refresh_token", refresh_token: token });
    if (grant.access_token) return grant;
    if (/^(invalid|unauthorized|unsupported)_/.test(grant.error)) return undefined;
    throw refusal(noAnswer);
  }

  const signOutAddress = async () => wayOut(await provider());

  /**
   * The address that ends the provider's own session, if it has one, and leads back to the app.
   * @param {Oidc | null} oidc
   */
  function wayOut(oidc) {
    if (!oidc?.logoutUrl) return redirectUri;
    const url = new URL(oidc.logoutUrl, redirectUri);
    url.searchParams.set("client_id", oidc.clientId);
    // Cognito's name for the way back, and OpenID Connect's.
    for (const name of ["logout_uri", "post_logout_redirect_uri"]) url.searchParams.set(name, redirectUri);
    return url.href;
  }

  return {
    provider,
    beginSignIn,
    resumeSignIn,
    leaveFor,
    finishSignIn,
    refresh,
    noteSignOut,
    signOutAddress,
  };
}

/** Whether the address holds the provider's reply. */
export function isBackFromProvider() {
  const reply = new URLSearchParams(location.search);
  return reply.has("code") || reply.has("error");
}

/**
 * The token is not verified, so its claims are only labels.
 * @param {string} [token]
 * @returns {{ sub?: string, name?: string, email?: string, exp?: number }}
 */
export function claimsIn(token = "") {
  try {
    const payload = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(payload, (byte) => byte.charCodeAt(0))));
  } catch {
    return {};
  }
}

/** @param {Oidc} oidc @param {Record<string, string>} form */
async function askForTokens(oidc, form) {
  const body = new URLSearchParams({ client_id: oidc.clientId, ...form });
  const response = await fetch(oidc.tokenUrl, {
    method: "POST",
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return response.json();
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
