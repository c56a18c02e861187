// Loading, empty and failed states, and passing messages.

import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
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
 * Makes an action that runs once at a time and shows its failure in `region`.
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
    } finally {
      isBusy = false;
    }
  };
}
