// Modal dialogs. The browser traps the focus, closes on Escape and gives the focus back.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { button } from "./controls.js";
import { form } from "./form.js";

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

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
