// What the device keeps. Each account's things, and the guest's, stand under their own prefix.

const ROOT = "kare.play.";
const ACCOUNT = `${ROOT}account`;
export const GUEST = "guest";

/** @typedef {{ id: string, token: string, refreshToken?: string, name?: string, expired?: boolean }} Account */

/** Sends `sheet` when play changes, `notice` when the notice should, and `refresh` to redraw the screen. */
export const device = Object.assign(new EventTarget(), {
  isFull: false,
  /** @param {"sheet" | "notice" | "refresh"} type */
  announce: (type) => void device.dispatchEvent(new Event(type)),
});

export const refresh = () => device.announce("refresh");

/** What found no room lasts as long as the page. @type {Map<string, string>} */
const overflow = new Map();

/** @param {string} key */
function parse(key) {
  try {
    return JSON.parse(overflow.get(key) ?? localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value Undefined removes it. */
function put(key, value) {
  overflow.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    overflow.set(key, JSON.stringify(value));
  }
  if (device.isFull === overflow.size > 0) return;
  device.isFull = overflow.size > 0;
  device.announce("notice");
}

/** @returns {Account | undefined} */
export const account = () => parse(ACCOUNT);

const storedOwner = () => account()?.id ?? GUEST;

/** Whose play this page shows. Only a sign-in changes it, before any screen is drawn. */
let owner = storedOwner();

export const myId = () => owner;
export const isGuest = () => owner === GUEST;

/** False once the player has signed out, or in as another, in any tab. */
export const isCurrent = () => owner === storedOwner();

/** @param {Account} value */
export function becomeAccount(value) {
  put(ACCOUNT, value);
  owner = value.id;
}

/** @param {Partial<Account>} changes */
export function amendAccount(changes) {
  if (!isGuest() && isCurrent()) put(ACCOUNT, { ...account(), ...changes });
  device.announce("notice");
}

export function forgetAccount() {
  put(ACCOUNT, undefined);
  for (const name of names("")) remove(name);
}

/** @param {string} name @returns {any} */
export const read = (name, whose = owner) => parse(`${ROOT}${whose}.${name}`);

/** A reply that comes after a sign-out must leave nothing behind. @param {string} name @param {unknown} value */
export function write(name, value) {
  if (isCurrent()) put(`${ROOT}${owner}.${name}`, value);
}

/** @param {string} name */
export const remove = (name, whose = owner) => put(`${ROOT}${whose}.${name}`, undefined);

/** @param {string} start */
export function names(start, whose = owner) {
  const prefix = `${ROOT}${whose}.`;
  const keys = new Set([...Object.keys(localStorage), ...overflow.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
}

addEventListener("storage", ({ key }) => {
  if (!isCurrent()) location.reload();
  else device.announce(key === ACCOUNT ? "notice" : "sheet");
});

// Back may bring a page out of the browser's memory, with an account that has since signed out.
addEventListener("pageshow", ({ persisted }) => persisted && !isCurrent() && location.reload());
