// A loopback OIDC provider that holds its clients to PKCE, and keeps a session in a cookie as Cognito does.

import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CONSOLE = "kare-console";
const PLAYER = "kare-player";
const SESSION = "provider-session=1";

export async function startProvider() {
  const requests = new Map();

  function authorize(query, request, response) {
    if (!request.headers.cookie?.includes(SESSION)) provider.passwordsAsked++;
    const asked = Object.fromEntries(query);
    const isValid =
      asked.client_id === (asked.redirect_uri === provider.playerUrl ? PLAYER : CONSOLE) &&
      asked.response_type === "code" &&
      asked.scope === "openid" &&
      asked.code_challenge_method === "S256";
    const code = randomUUID();
    requests.set(code, asked);
    const reply = {
      ...(isValid ? { code } : { error: "invalid_request" }),
      state: asked.state,
      ...provider.replyChanges,
    };
    const location = `${asked.redirect_uri}?${new URLSearchParams(reply)}`;
    response.writeHead(302, { Location: location, "Set-Cookie": SESSION }).end();
  }

  function logOut(query, response) {
    const back = query.get(provider.wayBackParameter);
    const allowed = { [CONSOLE]: provider.consoleUrl, [PLAYER]: provider.playerUrl }[query.get("client_id")];
    if (back !== allowed) response.writeHead(400).end();
    else response.writeHead(302, { Location: back, "Set-Cookie": `${SESSION}; Max-Age=0` }).end();
  }

  function exchange(form, response) {
    const asked = requests.get(form.get("code"));
    requests.delete(form.get("code"));
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const isValid =
      asked?.code_challenge === challenge &&
      asked.redirect_uri === form.get("redirect_uri") &&
      asked.client_id === form.get("client_id") &&
      form.get("grant_type") === "authorization_code";
    response.writeHead(isValid ? 200 : 400, {
      "Content-Type": "application/json",
      "Access-Control-Allow-Origin": "*",
    });
    const idToken = `e30.${Buffer.from(JSON.stringify(provider.idClaims)).toString("base64url")}.`;
    const grant = { access_token: provider.accessToken, id_token: idToken };
    response.end(JSON.stringify(isValid ? grant : { error: "invalid_grant" }));
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (pathname === "/authorize") authorize(searchParams, request, response);
    else if (pathname === "/logout") logOut(searchParams, response);
    else exchange(new URLSearchParams(await text(request)), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  const provider = {
    accessToken: "",
    idClaims: {},
    /** Lets a test spoil the redirect back. */
    replyChanges: {},
    /** How often a browser came without a session. */
    passwordsAsked: 0,
    /** The one address that each client's sign-out may lead back to, and the parameter that must name it. */
    consoleUrl: "",
    playerUrl: "",
    wayBackParameter: "logout_uri",
    settings: {
      KARE_OIDC_AUTHORIZE_URL: `${origin}/authorize`,
      KARE_OIDC_TOKEN_URL: `${origin}/token`,
      KARE_OIDC_LOGOUT_URL: `${origin}/logout`,
      KARE_OIDC_CLIENT_ID: CONSOLE,
      KARE_OIDC_PLAYER_CLIENT_ID: PLAYER,
    },
    stop: () => server.close().closeAllConnections(),
  };
  return provider;
}
