// Loads the game a few files at a time, and starts over if one fails. Each file is a call to a function,
// and a new AWS account runs ten at once. This file imports nothing, so that it outlives any other.

const AT_ONCE = 5;
const MAX_RELOADS = 2;
const RELOAD_PAUSE_MS = 700;
const RELOADS = "kare.play.reloads";

/** What every screen needs. Each stands after all that it imports. */
const CORE = [
  "../shared/dom.js",
  "../shared/request.js",
  "../shared/oidc.js",
  "core/text.js",
  "core/device.js",
  "core/api.js",
  "core/sheets.js",
  "core/sync.js",
  "core/session.js",
  "core/library.js",
  "ui/parts.js",
];

async function start() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "stylesheet" && !link.sheet?.cssRules.length) throw new Error(`${link.href} is missing`);
  }
  const waiting = CORE.values();
  const importInTurn = async () => {
    for (const module of waiting) await import(`./${module}`);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, importInTurn));
  const { run } = await import("./main.js");
  await run({ failed: recover, loaded: () => sessionStorage.removeItem(RELOADS) });
}

/**
 * A browser may remember a failed import until the page is loaded again.
 * @param {unknown} error
 */
function recover(error) {
  console.error(error);
  if (reloadSoon()) return;
  const failure = /** @type {HTMLTemplateElement} */ (document.querySelector("#failure"));
  document.body.className = "";
  document.body.replaceChildren(failure.content.cloneNode(true));
  document.querySelector("button")?.addEventListener("click", () => location.reload());
  addEventListener("hashchange", () => location.reload());
}

function reloadSoon() {
  try {
    const reloads = Number(sessionStorage.getItem(RELOADS)) + 1;
    const mayReload = reloads <= MAX_RELOADS && navigator.onLine;
    sessionStorage.setItem(RELOADS, String(mayReload ? reloads : 0));
    if (mayReload) setTimeout(() => location.reload(), reloads * RELOAD_PAUSE_MS);
    return mayReload;
  } catch {
    // With no storage to count in, the reloads would never end.
    return false;
  }
}

start().catch(recover);
