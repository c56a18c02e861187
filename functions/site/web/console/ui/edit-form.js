// The form for an Edit: it says when it shows a draft, and asks whose change stays when two clash.

import { fill, focusOn, h } from "../../shared/dom.js";
import { Clashes, Edit } from "../core/edit.js";
import { formatDay, formatTime, say } from "../core/language.js";
import { changes } from "../core/merge.js";
import { NAMES } from "../core/names.js";
import { singleClickButton } from "./controls.js";
import { RESTORED, UNANSWERED, form, valuesOf } from "./form.js";
import { Question, labelAt } from "./refusals.js";

/** @typedef {import("../core/merge.js").Fields} Fields */
/**
 * @template Stored
 * @typedef {object} EditFormOptions
 * @property {import("../core/edit.js").Resource<Stored>} resource
 * @property {string} draftName
 * @property {{ id: string, stored: Stored }} [existing]
 * @property {(fields: Fields) => import("../../shared/dom.js").Child} draw
 * @property {(values: import("./form.js").Values) => Fields} read The reverse of `draw`.
 * @property {(fields: Fields) => Promise<void>} [check] Stops the save by throwing.
 * @property {(saved: Stored) => void} done
 * @property {() => void} [cancel]
 * @property {string} [label]
 * @property {string} [whileBusy]
 */

/** @template Stored @param {EditFormOptions<Stored>} options */
export function editForm({
  resource,
  draftName,
  existing,
  draw,
  read,
  check,
  done,
  cancel,
  label,
  whileBusy,
}) {
  let edit = new Edit(resource, draftName, existing);
  const [notice, controls] = [h("div", { class: "restored" }), h("div", { class: "stack" })];
  /** What the controls gave when last read. Only what differs from it counts as typed, since
   * a control cannot hold every stored value, such as a tag with a comma. @type {Fields} */
  let shown = {};
  /** @type {Stored} */
  let saved;

  function redraw() {
    fill(controls, draw(edit.fields));
    shown = read(valuesOf(element));
  }

  function startOver() {
    edit.discard();
    edit = new Edit(resource, draftName, existing);
    fill(notice);
    redraw();
    focusOn(controls, "input");
  }

  /** @param {Clashes} error */
  function whoseStays({ clashes, theirs }) {
    /** @param {"mine" | "theirs"} winner */
    const settle = (winner) => () => {
      edit.rebase(theirs, winner);
      redraw();
    };
    return new Question(
      // The server may have tidied a new one's text, which cannot be told from a colleague's change.
      existing
        ? say(
            "Not saved: someone else changed the same thing first. They saved:",
            "Kaydedilmedi: aynı yeri sizden önce başkası değiştirdi. Onun kaydettiği:",
          )
        : say(
            "Not corrected: your first save went through, but it is no longer as you sent it. It has:",
            "Düzeltilmedi: ilk gönderdiğiniz kaydedilmiş ama artık gönderdiğiniz gibi değil. Son durumu:",
          ),
      [
        { label: say("Save mine instead", "Yerine benimkini kaydet"), choose: settle("mine") },
        { label: say("Take theirs", "Onunkini al"), choose: settle("theirs"), submits: false },
      ],
      clashes.map(({ path, theirs }) => `${labelAt(element, path)}: ${inWords(theirs)}`),
    );
  }

  async function submit() {
    const typed = edit.fields;
    await check?.(typed);
    try {
      saved = await edit.save();
    } catch (error) {
      if (Object.keys(changes(typed, edit.fields)).length > 0) redraw();
      throw error instanceof Clashes ? whoseStays(error) : error;
    }
  }

  const element = form(
    {
      label: label ?? say("Save", "Kaydet"),
      whileBusy,
      submit,
      done: () => done(saved),
      cancel: cancel && (() => (edit.discard(), cancel())),
    },
    notice,
    controls,
  );
  element.addEventListener("input", () => {
    const now = read(valuesOf(element));
    edit.type({ ...edit.fields, ...changes(shown, now) });
    shown = now;
  });
  redraw();
  if (edit.isRestored) fill(notice, draftNotice(edit, startOver));
  return element;
}

/** @param {Edit<any>} edit @param {() => void} discard */
function draftNotice({ isOutdated, isUnanswered, mayExistAlready }, discard) {
  const outdated = say(
    "It has been changed since. Those changes are kept, and you are asked if they clash with yours.",
    "Bu arada kayıt değişti. O değişiklikler korunur; sizinkilerle çakışırsa size sorulur.",
  );
  const corrects = say(
    "Saving corrects that one. To add another, discard the draft.",
    "Kaydetmek onu düzeltir. Başka birini eklemek için taslağı silin.",
  );
  return h(
    "div",
    { class: "notice" },
    isUnanswered ? UNANSWERED : RESTORED,
    mayExistAlready && ` ${corrects}`,
    isOutdated && ` ${outdated}`,
    singleClickButton(say("Discard the draft", "Taslağı sil"), discard),
  );
}

/** @param {unknown} value @returns {string} */
function inWords(value) {
  if (typeof value === "boolean") return value ? say("yes", "evet") : say("no", "hayır");
  if (value && typeof value === "object") return Object.values(value).map(inWords).join(" · ") || "–";
  const text = String(value ?? "");
  if (/^\d{4}-\d\d-\d\d(T\d\d:\d\d)?$/.test(text) && !Number.isNaN(Date.parse(text)))
    return text.includes("T") ? formatTime(text) : formatDay(text);
  return Object.hasOwn(NAMES, text) ? NAMES[/** @type {keyof typeof NAMES} */ (text)] : text || "–";
}
