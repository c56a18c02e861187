// Why a form was not saved, in the page's language and at the field that is to blame.
// A control answers to the API's path for it by its `name`, or else by `data-field`.

import { ApiError } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { problem, toast, wasShown } from "./feedback.js";

/** @typedef {import("../../shared/dom.js").Child} Child */
/** @typedef {{ label: string, choose: () => void, submits?: boolean }} Choice */

/** A refusal that the console makes itself. */
export class FieldError extends Error {
  /** @param {string} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** Stops a save until the user has chosen. Submitting again is no choice. */
export class Question extends Error {
  /** @param {string} message @param {Choice[]} choices @param {Child[]} [points] */
  constructor(message, choices, points = []) {
    super(message);
    this.choices = choices;
    this.points = points;
  }
}

export const CHANGED = say(
  "Nothing was done: this changed while you were being asked.",
  "İşlem yapılmadı: size sorulurken durum değişti.",
);

/**
 * A form's confirmation. Give the result what has just been read: it asks unless that very thing was agreed to.
 * @param {string} message
 * @param {string} label
 * @param {unknown} [agreed] What the form has named already.
 */
export function agreement(message, label, agreed) {
  /** @param {string[]} points @param {unknown} [state] */
  return (points, state = points) => {
    if (!isSame(state, agreed))
      throw new Question(message, [{ label, choose: () => (agreed = state) }], points);
  };
}

/** @param {HTMLFormElement} form */
export function requireValid(form) {
  const control = /** @type {HTMLInputElement | null} */ (
    form.querySelector(":is(input, select, textarea):invalid")
  );
  if (control) throw new FieldError(control.name, requirement(control));
}

/** @param {HTMLInputElement} control */
function requirement({ validity, min, max, maxLength, type }) {
  const [least, most] = [min, max].map((limit) => (type === "number" ? formatNumber(Number(limit)) : limit));
  if (validity.badInput) return say("This cannot be read.", "Bu değer okunamıyor.");
  if (validity.valueMissing) return say("This is needed.", "Bu alan boş bırakılamaz.");
  if (validity.rangeUnderflow) return say(`The least is ${least}.`, `En az ${least} olabilir.`);
  if (validity.rangeOverflow) return say(`The most is ${most}.`, `En çok ${most} olabilir.`);
  if (validity.stepMismatch) return say("Give a whole number.", "Bir tam sayı yazın.");
  if (validity.tooLong)
    return say(`At most ${maxLength} characters.`, `En çok ${maxLength} karakter olabilir.`);
  return say("This is not valid.", "Bu değer geçerli değil.");
}

/** @param {HTMLFormElement} form */
export function clearRefusals(form) {
  for (const notice of form.querySelectorAll(".refusal")) notice.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} fallback For what belongs to no field.
 * @param {unknown} error
 */
export function showRefusal(form, fallback, error) {
  if (!form.isConnected) {
    if (wasShown(error)) return;
    const reason = error instanceof Error ? error.message : "";
    const points = error instanceof Question ? error.points : [];
    return toast(
      `${say("The form that you left was not completed.", "Ayrıldığınız form tamamlanamadı.")} ${reason}`,
      ...points.map((point) => h("div", {}, point)),
    );
  }
  const path = (error instanceof ApiError || error instanceof FieldError) && error.field;
  const control = path && controlAt(form, path);
  let notice;
  if (control && error instanceof Error) {
    const sentence = (error instanceof ApiError && error.detail) || error.message;
    const faults = error instanceof ApiError ? error.faults : [];
    notice = problem({ message: lineOf(control, path) + sentence, faults });
    control.ariaInvalid = "true";
    control.closest("details")?.setAttribute("open", "");
    (control.closest("label") ?? control).after(notice);
    control.focus();
  } else {
    notice = error instanceof Question ? asking(form, error) : problem(error);
    fill(fallback, notice);
  }
  notice.classList.add("refusal");
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * The control for a path such as `parts[1].answers[0]`, or for the nearest path that holds it.
 * @param {ParentNode} form
 * @param {string} path
 * @returns {HTMLElement | undefined}
 */
function controlAt(form, path) {
  const quoted = CSS.escape(path);
  const found = form.querySelector(`[name="${quoted}"], [data-field="${quoted}"]`);
  if (found instanceof HTMLElement) return found;
  const outer = path.replace(/(\.\w+|\[\d+\])$/, "");
  return outer === path ? undefined : controlAt(form, outer);
}

/**
 * What the page calls a path, such as "Part 2, Question".
 * @param {ParentNode} form
 * @param {string} path
 */
export function labelAt(form, path) {
  const control = controlAt(form, path);
  const group = control?.parentElement?.closest("[role=group]");
  const own = control?.ariaLabel ?? control?.closest("label")?.textContent;
  return [group?.ariaLabel, own].filter(Boolean).join(", ");
}

/**
 * Names the line of a text area that holds a list. Blank lines are no items.
 * @param {HTMLElement} control
 * @param {string} path
 */
function lineOf(control, path) {
  const index = /\[(\d+)\]$/.exec(path)?.[1];
  if (!index || !(control instanceof HTMLTextAreaElement)) return "";
  const line = control.value.split("\n").flatMap((text, at) => (text.trim() ? [at + 1] : []))[Number(index)];
  return line ? say(`Line ${line}: `, `${line}. satır: `) : "";
}

/** @param {HTMLFormElement} form @param {Question} question */
function asking(form, { message, choices, points }) {
  /** @param {Choice} choice */
  const offer = ({ label, choose, submits = true }) => {
    /** @param {MouseEvent} event */
    const onclick = ({ detail: clicks }) => {
      // The question may have appeared under the second half of a double click on Save.
      if (clicks > 1) return;
      clearRefusals(form);
      choose();
      if (submits) form.requestSubmit();
    };
    return h("button", { type: "button", onclick }, label);
  };
  return h(
    "div",
    { class: "notice asking", role: "alert" },
    h(
      "div",
      {},
      message,
      points.length > 0 &&
        h(
          "ul",
          {},
          points.map((point) => h("li", {}, point)),
        ),
    ),
    h("div", { class: "row" }, choices.map(offer)),
  );
}
