// The editor's list of parts, which can be added, moved and removed.

import { fill, focusOn, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { button, field, input, singleClickButton, textArea } from "../ui/controls.js";
import { PATTERN_HINT, readAnswer, writeAnswer } from "./answers.js";
import { BLANK_PART } from "./resource.js";

/** @param {string} text */
const lines = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** How each of a part's fields is read from its control. @type {Record<string, (text: string) => unknown>} */
const READERS = {
  title: (text) => text.trim(),
  content: (text) => text.trim(),
  answers: (text) => lines(text).map(readAnswer),
  hints: lines,
  pointsValue: Number,
  requiredRole: (text) => text.trim() || null,
};

/**
 * Edits `parts` in place. Every change reaches the form as an `input` event.
 * @param {Part[]} parts
 * @param {Part[]} [begun] The stored parts, once players have begun. Then only the wording, answers and
 * hints can change, but whatever else a draft has changed stays open, so that it can be put back.
 */
export function partsEditor(parts, begun) {
  const canRearrange = () => parts.length !== begun?.length;
  const element = h("div", {
    class: "stack",
    role: "group",
    "data-field": "parts",
    "aria-label": say("Parts", "Bölümler"),
  });
  const draw = () =>
    fill(
      element,
      parts.map(partFields),
      canRearrange() && h("div", {}, button(say("Add a part", "Bölüm ekle"), add)),
    );

  /** @param {number} focused */
  function rearranged(focused) {
    draw();
    element.dispatchEvent(new Event("input", { bubbles: true }));
    focusOn(element.children[focused], "input");
  }

  function add() {
    rearranged(parts.push({ ...BLANK_PART }) - 1);
  }

  /** @param {number} index @param {1 | -1} step */
  function move(index, step) {
    parts.splice(index + step, 0, ...parts.splice(index, 1));
    rearranged(index + step);
  }

  /** @param {number} index */
  function remove(index) {
    parts.splice(index, 1);
    rearranged(Math.max(0, index - 1));
  }

  /** @param {Part} part @param {number} index */
  function partFields(part, index) {
    const path = `parts[${index}]`;
    const title = input(`${path}.title`, part.title, { required: true, maxlength: 200 });
    const content = textArea(`${path}.content`, part.content, { required: true });
    const answers = textArea(`${path}.answers`, part.answers.map(writeAnswer).join("\n"), { required: true });
    const hints = textArea(`${path}.hints`, part.hints.join("\n"));
    const points = input(`${path}.pointsValue`, part.pointsValue, {
      type: "number",
      min: 0,
      required: true,
      disabled: part.pointsValue === begun?.[index]?.pointsValue,
    });
    const role = input(`${path}.requiredRole`, part.requiredRole, {
      placeholder: say("Anyone", "Herkes"),
      disabled: part.requiredRole === begun?.[index]?.requiredRole,
    });
    /** @param {Event} event */
    const oninput = ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      const changed = name.slice(path.length + 1);
      parts[index] = { ...parts[index], [changed]: READERS[changed](value) };
    };
    const name = say(`Part ${index + 1}`, `${index + 1}. bölüm`);
    return h(
      "div",
      { class: "card stack", role: "group", "aria-label": name, "data-field": path, oninput },
      h(
        "div",
        { class: "page-header" },
        h("h2", {}, name),
        canRearrange() &&
          h(
            "div",
            { class: "row" },
            index > 0 &&
              button("↑", () => move(index, -1), {
                class: "quiet",
                "aria-label": say("Move up", "Yukarı taşı"),
              }),
            index < parts.length - 1 &&
              button("↓", () => move(index, 1), {
                class: "quiet",
                "aria-label": say("Move down", "Aşağı taşı"),
              }),
            parts.length > 1 &&
              singleClickButton(say("Remove", "Kaldır"), () => remove(index), { class: "quiet" }),
          ),
      ),
      field(say("Part title", "Bölüm başlığı"), title),
      field(say("Question", "Soru"), content),
      h(
        "div",
        { class: "pair" },
        field(say("Answers, one a line", "Yanıtlar, her satıra bir tane"), answers, PATTERN_HINT),
        field(say("Hints, one a line", "İpuçları, her satıra bir tane"), hints),
        field(say("Points", "Puan"), points),
        field(say("Required role", "Gereken rol"), role),
      ),
    );
  }

  draw();
  return element;
}
