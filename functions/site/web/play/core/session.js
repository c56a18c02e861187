// Signing in, which carries a guest's play into the account, and signing out, which leaves nothing.

import { claimsIn, isBackFromProvider } from "../../shared/oidc.js";
import { get, oidc, send } from "./api.js";
import {
  GUEST,
  account,
  amendAccount,
  becomeAccount,
  forgetAccount,
  names,
  read,
  remove,
  write,
} from "./device.js";
import { edit, isUnsent, merge, sheetIds, sheetOf } from "./sheets.js";

const DEFAULT_NAME = /^Oyuncu [0-9A-F]{4}$/;

export async function signIn() {
  const provider = await oidc.provider();
  if (!provider) throw new Error("Bu sunucuda giriş açık değil.");
  await oidc.beginSignIn(provider);
}

/** Finishes whatever trip to the provider the page has come back from. */
export async function welcomeBack() {
  await oidc.resumeSignIn();
  if (isBackFromProvider()) {
    const grant = await oidc.finishSignIn();
    const [id, before] = [claimsIn(grant.access_token).sub, account()?.id];
    if (!id) throw new Error("Giriş yapılamadı.");
    if (before && before !== id) keepOnlyUnsent(before);
    becomeAccount({
      id,
      token: grant.access_token,
      refreshToken: grant.refresh_token,
      name: claimsIn(grant.id_token).name,
    });
  }
  if (!account()) return;
  carryGuestOver();
  await adoptName().catch(() => {});
}

/** Of an account whose session ran out, only what the server lacks waits for its return. @param {string} id */
function keepOnlyUnsent(id) {
  for (const name of names("", id)) {
    const waits = name.startsWith("draft.") || (name.startsWith("sheet.") && isUnsent(read(name, id)));
    if (!waits) remove(name, id);
  }
}

function carryGuestOver() {
  for (const id of sheetIds(GUEST)) {
    const guest = sheetOf(id, GUEST);
    edit(id, (sheet) => {
      sheet.unsaved = merge(sheet, guest) || sheet.unsaved;
      sheet.seconds = Math.max(sheet.seconds, guest.seconds);
      sheet.finished ||= guest.finished;
      sheet.handIn ??= guest.handIn;
      sheet.pack ??= guest.pack;
      sheet.cursor ??= guest.cursor;
    });
  }
  // The guest's lists serve until the account's own have been fetched.
  for (const name of names("copy.", GUEST)) write(name, read(name) ?? read(name, GUEST));
  for (const name of names("", GUEST)) remove(name, GUEST);
}

/** Gives a new account the provider's name for the player. An address is never shown to others. */
async function adoptName() {
  const name = account()?.name;
  if (!name) return;
  amendAccount({ name: undefined });
  if (!name.includes("@") && DEFAULT_NAME.test((await get("/me")).name)) await send("PATCH", "/me", { name });
}

export async function signOut() {
  forgetAccount();
  oidc.noteSignOut();
  await globalThis.caches?.delete("kare-levels");
  const wayOut = await oidc.signOutAddress().catch(() => undefined);
  history.replaceState(null, "", "/play/");
  if (wayOut) location.replace(wayOut);
  else location.reload();
}
