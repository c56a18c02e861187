// Addresses look like #/section/id?filter=value, so the server needs no route for a page.

/** @typedef {{ section: string, id: string, query: URLSearchParams, signal: AbortSignal }} Route */
/** @typedef {import("../../shared/dom.js").Child} Child */
/** @typedef {{ name: string, title: string, page: (route: Route) => Child | Promise<Child> }} Section */

/** The address of the page that is shown. A new one stands in the bar a moment before its event comes. */
let shownAddress = "";

/** @param {AbortSignal} signal Aborts when the user leaves the page. @returns {Route} */
export function currentRoute(signal) {
  shownAddress = location.hash;
  const [path, query] = shownAddress.split("?");
  const [, section = "", id = ""] = path.split("/");
  return { section, id: encodeURIComponent(id), query: new URLSearchParams(query), signal };
}

/**
 * Leaves empty values out.
 * @param {string} path
 * @param {Record<string, unknown>} query
 */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length
    ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : path;
}

/** While `withoutMoving` runs, the addresses that were asked for. @type {string[] | undefined} */
let withheld;

/** @param {string} address */
export function go(address) {
  if (withheld) withheld.push(address);
  else if (location.hash === address) refresh();
  else location.hash = address;
}

/** Loads the current page again. */
export function refresh() {
  if (withheld) withheld.push(location.hash);
  else dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * @param {() => void} action
 * @returns {string | undefined} Where it would have gone.
 */
export function withoutMoving(action) {
  withheld = [];
  try {
    action();
    return withheld.at(-1);
  } finally {
    withheld = undefined;
  }
}

/**
 * Notes where the page has got to, without loading it again, unless the user is leaving it.
 * @param {string} address
 */
export function noteAddress(address) {
  if (location.hash !== shownAddress) return;
  history.replaceState(null, "", address);
  shownAddress = location.hash;
}
