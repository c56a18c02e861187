// Buttons, fields and other small pieces.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { DIFFICULTIES, NAMES, named } from "../core/names.js";

/** @typedef {import("../../shared/dom.js").Child} Child */
/** @typedef {import("../../shared/dom.js").Attributes} Attributes */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes & { key?: string }} options `key` shows a shortcut.
 */
export function button(label, action, { key, ...attributes } = {}) {
  const onclick = () => void action();
  return h(
    "button",
    { type: "button", onclick, "aria-keyshortcuts": key, ...attributes },
    label,
    key && h("kbd", { "aria-hidden": "true" }, key),
  );
}

/**
 * For an action that puts something else under the pointer, which a double click's second half would hit.
 * @type {typeof button}
 */
export function singleClickButton(label, action, options) {
  return button(label, action, { ...options, onclick: ({ detail }) => void (detail > 1 || action()) });
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  if (hint) control.setAttribute("aria-description", hint);
  control.setAttribute("aria-label", label);
  return h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** @param {string} name @param {unknown} value @param {Attributes} attributes */
export const input = (name, value = "", attributes = {}) =>
  h("input", { name, value, autocomplete: "off", ...attributes });

/** @param {string} name @param {string} value @param {Attributes} attributes */
export const textArea = (name, value = "", attributes = {}) =>
  h("textarea", { name, rows: 3, ...attributes }, value);

/**
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {string | null} [chosen]
 * @param {Attributes} attributes
 */
export function select(name, options, chosen, attributes = {}) {
  const option = (/** @type {string[]} */ [value, label]) =>
    h("option", { value, selected: value === chosen }, label);
  return h("select", { name, ...attributes }, Object.entries(options).map(option));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 * @param {Attributes} attributes
 */
export function checkbox(label, name, checked = false, attributes = {}) {
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", name, checked, ...attributes }),
    label,
  );
}

/**
 * A select whose first option is no filter.
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {string} [chosen]
 */
export function filterField(label, name, options, chosen) {
  return field(label, select(name, { "": say("All", "Tümü"), ...options }, chosen));
}

/** @param {string} [chosen] */
export const difficultyFilter = (chosen) =>
  filterField(say("Difficulty", "Zorluk"), "difficulty", named(DIFFICULTIES), chosen);

/** @param {import("../core/names.js").Name} name */
export const badge = (name) => h("span", { class: `badge ${name}` }, NAMES[name]);

/** @param {string} title @param {Child[]} actions */
export function pageHeader(title, ...actions) {
  return h("header", { class: "page-header" }, h("h1", {}, title), h("div", { class: "row" }, ...actions));
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...children);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} max
 * @param {string} [shown]
 */
export function gauge(label, value, max, shown = `${value} / ${max}`) {
  return h(
    "div",
    { class: "gauge" },
    h("span", {}, label),
    h("span", { class: "muted" }, shown),
    h("progress", { value, max, "aria-label": label }),
  );
}

/** @param {[string, Child][]} pairs */
export function facts(pairs) {
  return h(
    "dl",
    { class: "facts" },
    pairs.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );
}

/** @param {string} figure @param {string} label */
export const tile = (figure, label) =>
  h("div", { class: "card tile" }, h("strong", {}, figure), h("span", { class: "muted" }, label));
