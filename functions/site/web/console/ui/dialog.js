// Modal dialogs. The browser traps the focus, closes on Escape and gives the focus back.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { button } from "./controls.js";
import { form } from "./form.js";
import { CHANGED } from "./refusals.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = button("×", () => dialog.close(), {
    class: "quiet close",
    "aria-label": say("Close", "Kapat"),
  });
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "stack" }, h("h2", {}, title), ...children),
    close,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form in a dialog, which closes once it is saved.
 * @param {string} title
 * @param {import("./form.js").FormOptions} options
 * @param {Child[]} children
 */
export function formDialog(title, options, ...children) {
  const cancel = () => dialog.close();
  const done = () => {
    dialog.close();
    options.done?.();
  };
  const dialog = openDialog(title, form({ ...options, cancel, done }, ...children));
  return dialog;
}

/**
 * Asks before something that may not be meant. The focus starts on Cancel, so a stray Enter agrees to nothing.
 * @param {string} title
 * @param {string} label On the button that goes ahead.
 * @param {Child[]} children
 * @returns {Promise<boolean>}
 */
export function ask(title, label, ...children) {
  /** A double click's second half was aimed at the page below. @param {MouseEvent} event */
  const agree = ({ detail }) => detail > 1 || dialog.close("agreed");
  const dialog = openDialog(
    title,
    ...children,
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "danger", onclick: agree }, label),
      button(say("Cancel", "Vazgeç"), () => dialog.close(), { autofocus: true }),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "agreed")),
  );
}

/**
 * Asks about something that a colleague can change. It is read before the question and after it,
 * and the question comes again until it is about what stands.
 * @template State
 * @param {() => Promise<State>} read
 * @param {(state: State) => { title: string, label: string, body: HTMLElement, version?: unknown } | false} word
 *   False if there is nothing to ask. `version` tells of a change that the words do not show.
 * @returns {Promise<State | undefined>} Nothing if the admin declines.
 */
export async function askAsItStands(read, word) {
  for (let agreed; ;) {
    const state = await read();
    const question = word(state);
    if (!question) return state;
    const { title, label, body, version } = question;
    const named = [title, body.textContent, version];
    if (isSame(named, agreed)) return state;
    if (!(await ask(title, label, agreed && h("p", { class: "notice" }, CHANGED), body))) return undefined;
    agreed = named;
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
