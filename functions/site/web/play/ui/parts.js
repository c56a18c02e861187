// The pieces that screens are made of.

import { fill, h } from "../../shared/dom.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

const TOAST_MS = 4000;

/** Strokes on a square of 24. */
const ICONS = {
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18 14.5c2.2.8 3.5 2.7 3.5 5.5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  bars: "M3 20h18M5 20v-8h4.5M9.5 20V5h5v15M14.5 15H19v5",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 21a7.5 6.5 0 0 1 15 0",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  flame: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.5.3 1.5 1 2.2 1.8 2.5C9.5 9 10 5.5 12 3",
  bulb: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  zoom: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  cloud: "M7 18a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.7-.5A4.3 4.3 0 0 1 17 18z",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : "Bir şeyler ters gitti.");

/** @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  // An open dialog covers the page's own.
  [...document.querySelectorAll("body > .toasts, dialog[open] .toasts")].at(-1)?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Acts once for a double click, and not again while it is busy. A failure is shown.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {import("../../shared/dom.js").Attributes} attributes
 */
export function button(label, action, kind = "", attributes = {}) {
  const element = h("button", { type: "button", class: `button ${kind}`, ...attributes }, label);
  element.onclick = async ({ detail }) => {
    if (detail > 1 || element.ariaDisabled) return;
    element.ariaDisabled = "true";
    try {
      await action();
    } catch (error) {
      toast(messageOf(error));
    }
    element.ariaDisabled = null;
  };
  return element;
}

/** One that may be pressed again and again. @param {Icon} name @param {string} label @param {() => void} onclick */
export const iconButton = (name, label, onclick) =>
  h(
    "button",
    { type: "button", class: "button round", "aria-label": label, title: label, "data-key": name, onclick },
    icon(name),
  );

/** @param {Child} label @param {string} href */
export const link = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);

/** @param {string} href */
export const backLink = (href) => h("a", { class: "button round", href, "aria-label": "Geri" }, icon("left"));

/** @param {{ title: string, lead?: Child, back?: string, kind?: string }} head @param {Child[]} children */
export function page({ title, lead, back, kind = "" }, ...children) {
  const words = h("div", {}, h("h1", { tabindex: -1 }, title), lead && h("p", { class: "muted" }, lead));
  return h(
    "div",
    { class: `page ${kind}` },
    h("div", { class: "page-head" }, back && backLink(back), words),
    ...children,
  );
}

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h("section", { "aria-label": title }, h("h2", {}, title), ...children);

/** @param {Icon} picture @param {string} sentence @param {Child[]} children */
export const empty = (picture, sentence, ...children) =>
  h("div", { class: "card empty" }, icon(picture), h("p", {}, sentence), ...children);

/**
 * A line of a list. With `href`, it leads somewhere.
 * @param {{ title: string, note?: Child, mark: Child, href?: string, end?: Child }} line
 * @param {Child} [below]
 */
export function row({ title, note, mark, href, end }, below) {
  const words = h(
    "span",
    { class: "words" },
    h("strong", {}, title),
    note && h("span", { class: "muted small" }, note),
    below,
  );
  const inside = [
    h("span", { class: "mark", "aria-hidden": "true" }, mark),
    words,
    end ?? (href && icon("right")),
  ];
  return h(
    "li",
    {},
    href ? h("a", { class: "row", href }, ...inside) : h("div", { class: "row" }, ...inside),
  );
}

/** @param {Child[]} rows */
export const list = (...rows) => h("ul", { class: "card rows" }, ...rows);

/** The figures stand beside it in words. @param {number} done @param {number} all */
export function meter(done, all) {
  const element = h("span", { class: "meter", "aria-hidden": "true" });
  element.style.setProperty("--share", `${all ? (100 * done) / all : 0}%`);
  return element;
}

/** @param {[string, Child][]} pairs Each a name and its value. */
export const figures = (pairs) =>
  h(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** Replaces children, and leaves the focus on the control with the same `data-key`. @param {Element} element @param {Child[]} children */
export function redraw(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
