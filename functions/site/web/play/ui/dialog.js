// Dialogs, which rise from the bottom of a phone, and the forms that stand in them.

import { fill, h } from "../../shared/dom.js";
import { button, icon, messageOf, toast } from "./parts.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = button(icon("close"), () => dialog.close(), "round", { "aria-label": "Kapat" });
  const head = h("div", { class: "dialog-head" }, h("h2", { tabindex: -1, autofocus: true }, title), close);
  const body = h("div", { class: "dialog-body" }, head, ...children);
  const dialog = h("dialog", { "aria-label": title }, body, h("div", { class: "toasts", role: "status" }));
  // Only a press that began outside closes it: not the second of a double click, nor the key that opened it.
  dialog.onmousedown = ({ target, detail }) =>
    target === dialog && detail === 1 && dialog.matches(".settled") && dialog.close();
  dialog.addEventListener("pointerdown", () => dialog.classList.add("settled"));
  dialog.addEventListener(
    "click",
    (event) => {
      if (event.detail === 0 || dialog.matches(".settled")) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  const first = body.querySelector("input");
  if (first?.type === "text") first.focus();
  return dialog;
}

/** @param {string} title @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function confirm(title, question, yes, kind = "danger") {
  const answers = [button("Vazgeç", () => dialog.close()), button(yes, () => dialog.close("yes"), kind)];
  const dialog = openDialog(title, h("p", {}, question), h("div", { class: "actions" }, answers));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {string} label @param {string} name @param {import("../../shared/dom.js").Attributes} attributes */
export const field = (label, name, attributes = {}) =>
  h(
    "label",
    { class: "field" },
    label,
    h("input", { name, required: true, autocomplete: "off", ...attributes }),
  );

/**
 * Is sent once at a time, and keeps what was typed if it is refused.
 * @param {Child} fields
 * @param {string} label
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 */
export function form(fields, label, submit) {
  const [fault, go] = [
    h("p", { class: "fault", role: "alert" }),
    h("button", { class: "button primary" }, label),
  ];
  const element = h("form", { class: "stack" }, fields, fault, go);
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    fill(fault);
    const values = Object.fromEntries(
      [...new FormData(element)].map(([name, value]) => [name, String(value)]),
    );
    await submit(values).catch((error) => fill(fault, messageOf(error)));
    go.ariaDisabled = null;
  };
  return element;
}

/** A dialog that closes once its form is accepted. @param {string} title @param {Parameters<typeof form>} given */
export function ask(title, ...[fields, label, submit]) {
  const dialog = openDialog(
    title,
    form(fields, label, (values) => submit(values).then(() => dialog.close())),
  );
}

/** By the phone's own sheet, or else the clipboard. @param {string} text */
export async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches)
    return navigator.share({ text }).catch(() => {});
  try {
    await navigator.clipboard.writeText(text);
    toast("Kopyalandı.");
  } catch {
    toast("Kopyalanamadı. Metni seçip kendin kopyalayabilirsin.");
  }
}
