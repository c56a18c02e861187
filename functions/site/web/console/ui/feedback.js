// Loading, empty and failed states, and passing messages.

import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { refresh, withoutMoving } from "../core/router.js";
import { button } from "./controls.js";
import { keepClearOfControls } from "./keep-clear.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

const TOAST_MS = 6000;

export const toasts = h("div", { class: "toasts", role: "status" });

/** @param {Child[]} children */
export function toast(...children) {
  const message = h("div", { class: "toast" }, ...children);
  fill(toasts, message);
  keepClearOfControls(toasts, message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/**
 * Awaits a write, and then goes on. If the admin has turned to something else by then, that is not
 * disturbed: a message stands in for the move, and the page is loaded again only when no dialog is open.
 * @template Reply
 * @param {Promise<Reply>} write
 * @param {(reply: Reply) => void} next
 * @param {() => boolean} [isLeft]
 */
export async function afterReply(write, next, isLeft) {
  const from = location.hash;
  const reply = await write;
  if (!(isLeft ? isLeft() : location.hash !== from || document.querySelector("dialog[open]")))
    return next(reply);
  const earlier = toasts.firstChild;
  const wanted = withoutMoving(() => next(reply));
  if (wanted === undefined) return;
  const link = wanted !== location.hash && h("a", { href: wanted }, say("Show", "Göster"));
  if (toasts.firstChild === earlier)
    toast(say("What you sent earlier was saved.", "Daha önce gönderdiğiniz kaydedildi."), " ", link);
  reloadWhenFree(from);
}

/** Loads the page again once no dialog is open. @param {string} address Unless this has been left by then. */
export function reloadWhenFree(address) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.addEventListener("close", () => reloadWhenFree(address), { once: true });
  else if (location.hash === address) refresh();
}

/** @type {WeakSet<Error>} */
const shownErrors = new WeakSet();

/**
 * Whether a page has put this error before the user already.
 * @param {unknown} error
 */
export const wasShown = (error) => error instanceof Error && shownErrors.has(error);

/** @param {unknown} error @param {() => unknown} [retry] */
export function problem(error, retry) {
  if (error instanceof Error) shownErrors.add(error);
  const { message = String(error), faults = [] } = /** @type {{ message?: string, faults?: Fault[] }} */ (
    error
  );
  return h(
    "div",
    { class: "notice problem", role: "alert" },
    h("div", {}, message, faults.length > 0 && faultList(faults)),
    retry && button(say("Try again", "Yeniden dene"), retry),
  );
}

/** @param {Fault[]} faults */
export function faultList(faults) {
  return h(
    "ul",
    {},
    faults.map(({ path, message }) => h("li", {}, h("code", {}, path), " ", message)),
  );
}

/** @param {string} title @param {Child[]} advice */
export function empty(title, ...advice) {
  return h(
    "div",
    { class: "empty" },
    h("h2", {}, title),
    advice.map((line) => h("p", {}, line)),
  );
}

export const loading = () => h("p", { class: "loading" }, say("Loading…", "Yükleniyor…"));

/**
 * Shows what `load` gives, or else why it failed and a way to try again.
 * @param {() => Promise<Child>} load
 */
export function loaded(load) {
  const region = h("div", { class: "stack" });
  const attempt = () => {
    fill(region, loading());
    load().then(
      (content) => fill(region, content),
      (error) => fill(region, problem(error, attempt)),
    );
  };
  attempt();
  return region;
}

/**
 * Makes an action that runs once at a time and shows its failure in `region`, or in a toast if that has gone.
 * @param {Element} region
 * @param {() => Promise<unknown>} action
 */
export function reporting(region, action) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    fill(region);
    try {
      await action();
    } catch (error) {
      fill(region, problem(error));
      region.scrollIntoView({ block: "nearest" });
      if (!region.isConnected)
        toast(
          say("An earlier action did not finish.", "Önceki bir işlem tamamlanamadı."),
          " ",
          region.textContent,
        );
    } finally {
      isBusy = false;
    }
  };
}
