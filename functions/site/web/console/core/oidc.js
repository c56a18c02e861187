// The console's sign-in at the identity provider.

import { claimsIn, oidcClient } from "../../shared/oidc.js";
import { say } from "./language.js";
import { keepToken } from "./session.js";

export { isBackFromProvider } from "../../shared/oidc.js";

const oidc = oidcClient("/console/", say);

export const { provider, beginSignIn, resumeSignIn, leaveFor, noteSignOut, signOutAddress } = oidc;

/** Keeps the provider's token. Gives the admin's name, if it can. */
export async function finishSignIn() {
  const grant = await oidc.finishSignIn();
  keepToken(grant.access_token);
  const { name, email } = claimsIn(grant.id_token);
  return name ?? email;
}
