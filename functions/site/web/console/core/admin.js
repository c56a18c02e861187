// Who is signed in, and the name that colleagues see.

import { send, sendQuietly } from "./api.js";
import { say } from "./language.js";
import { shortId } from "./names.js";
import { token } from "./session.js";

/** @type {{ token: string | null, admin: Admin } | undefined} */
let known;

/**
 * Nothing if Kare does not answer: no page waits for a name.
 * @returns {Promise<Admin | undefined>}
 */
export async function currentAdmin() {
  const asked = token();
  if (known?.token === asked) return known.admin;
  const admin = await sendQuietly("GET", "/me");
  if (admin) known = { token: asked, admin };
  return admin;
}

/** @param {string} name */
export async function nameCurrentAdmin(name) {
  await send("PUT", "/me", { name }).finally(() => (known = undefined));
}

/**
 * Takes the provider's name for an admin who has chosen none.
 * @param {string} name
 */
export async function suggestName(name) {
  if ((await currentAdmin())?.name !== null) return;
  await sendQuietly("PUT", "/me", { name });
  known = undefined;
}

/** @param {string | null} id Null for what Kare did itself. @param {string | null} name */
export function adminName(id, name) {
  return name ?? (id ? say(`Admin ${shortId(id)}`, `Yönetici ${shortId(id)}`) : "Kare");
}
