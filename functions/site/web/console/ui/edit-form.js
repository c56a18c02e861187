// The form for an Edit: it says when it shows a draft, and asks whose change stays when two clash.

import { fill, focusOn, h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { draftsNamed } from "../core/drafts.js";
import { Clashes, Deleted, Edit, NotInEffect } from "../core/edit.js";
import { formatDay, formatTime, say } from "../core/language.js";
import { changes } from "../core/merge.js";
import { NAMES } from "../core/names.js";
import { singleClickButton } from "./controls.js";
import { NOT_IN_EFFECT, RESTORED, SAVE_AGAIN, UNANSWERED, form, valuesOf } from "./form.js";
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

const MAY_EXIST = say(
  "It may have been added already. Saving corrects that one, and asks first if you have made it another.",
  "Eklenmiş olabilir. Kaydetmek onu düzeltir; yerine başkasını yazdıysanız önce size sorulur.",
);
const DISCARD = say("Discard the draft", "Taslağı sil");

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

  /** @param {import("../core/edit.js").Clash} clash */
  const named = ({ path, theirs }) => `${labelAt(element, path)}: ${inWords(theirs)}`;

  /** @param {NotInEffect} error */
  function whetherToRepeat({ clashes, theirs }) {
    /** @param {"mine" | "theirs"} winner */
    const settle = (winner) => () => (edit.settleDoubt(theirs, winner), redraw());
    const again = { label: SAVE_AGAIN, choose: settle("mine") };
    const keep = {
      label: say("Keep what is stored", "Kayıtlı olan kalsın"),
      choose: settle("theirs"),
      submits: false,
    };
    return new Question(NOT_IN_EFFECT, clashes.length > 0 ? [again, keep] : [again], clashes.map(named));
  }

  /** @param {Deleted} error */
  function whetherToAdd({ what = say("it", "bu kayıt") }) {
    return new Question(
      say(
        `Not saved: ${what} has been deleted since you opened it. Your text is kept until you cancel.`,
        `Kaydedilmedi: ${what} siz açtıktan sonra silindi. Vazgeçmediğiniz sürece yazdıklarınız saklanır.`,
      ),
      resource.create
        ? [{ label: say("Add it again", "Yeniden ekle"), choose: () => edit.createAnew() }]
        : [],
    );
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
      clashes.map(named),
    );
  }

  async function submit() {
    const typed = edit.fields;
    await check?.(typed);
    try {
      saved = await edit.save();
    } catch (error) {
      if (Object.keys(changes(typed, edit.fields)).length > 0) redraw();
      if (edit.mayExistAlready) fill(notice, h("p", { class: "notice" }, MAY_EXIST));
      if (error instanceof Deleted) throw whetherToAdd(error);
      if (error instanceof NotInEffect) throw whetherToRepeat(error);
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
  return h(
    "div",
    { class: "notice" },
    isUnanswered ? UNANSWERED : RESTORED,
    mayExistAlready && ` ${MAY_EXIST}`,
    isOutdated && ` ${outdated}`,
    singleClickButton(DISCARD, discard),
  );
}

/**
 * Shows the drafts whose thing has been deleted, since no page leads to their form any more.
 * @param {"word" | "puzzle" | "pack" | "tournament"} kind Starts the drafts' names, and names the route.
 * @param {(id: string) => void} [reopen] Opens a form that can add it again.
 */
export function draftsOfDeleted(kind, reopen) {
  const region = h("div", { class: "stack", hidden: true });
  /** @param {ReturnType<typeof draftsNamed>[number]} kept */
  async function show(kept) {
    /** @type {import("../core/edit.js").EditState} */
    const { id, isNew, base, mine } = kept.read();
    if (isNew || (await get(`/${kind}s/${id}`).catch(unlessAbsent))) return;
    const { word, title, name = word ?? title } = base ?? mine;
    const typed = inWords(changes(base ?? {}, mine));
    /** @type {HTMLElement} */
    const notice = h(
      "div",
      { class: "notice prose" },
      say(
        `“${name}” has been deleted. You had typed: ${typed}`,
        `“${name}” silinmiş. Yazdıklarınız: ${typed}`,
      ),
      reopen && singleClickButton(say("Open the draft", "Taslağı aç"), () => reopen(id)),
      singleClickButton(DISCARD, () => (kept.discard(), notice.remove())),
    );
    region.append(notice);
    region.hidden = false;
  }
  // One that cannot be checked now is checked on the next visit.
  void Promise.allSettled(draftsNamed(`edit.${kind}.`).map(show));
  return region;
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
