// Forms that keep what was typed until it has been saved.

import { writesInDoubt } from "../core/api.js";
import { EarlierAttempt, NotWithdrawn, hasAttempts } from "../core/attempts.js";
import { fill, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { refresh } from "../core/router.js";
import { singleClickButton } from "./controls.js";
import { afterReply, reloadWhenFree, toast, wasShown } from "./feedback.js";
import { Question, clearRefusals, requireValid, showRefusal } from "./refusals.js";

/** @typedef {import("../../shared/dom.js").Child} Child */
/** @typedef {Record<string, string>} Values An unticked box is absent. */
/**
 * @typedef {object} FormOptions
 * @property {string} label On the submit button.
 * @property {(values: Values) => Promise<unknown>} submit
 * @property {string} [draftName] Without one, the text lasts only as long as the form.
 * @property {() => void} [done] Runs after a submit that succeeded.
 * @property {() => void} [cancel]
 * @property {boolean} [isDangerous]
 * @property {string} [whileBusy] Explains a submit that takes long.
 */

export const RESTORED = say(
  "Restored from what you typed, and not yet saved.",
  "Yazdıklarınız geri getirildi, henüz kaydedilmedi.",
);

export const UNANSWERED = say(
  "Restored from a save that got no reply, and may have gone through.",
  "Yanıtsız kalan bir kayıt geri getirildi; kaydedilmiş olabilir.",
);

export const NOT_IN_EFFECT = say(
  "Not saved yet: your earlier save either did not arrive, or someone has undone it since.",
  "Henüz kaydedilmedi: önceki kaydınız ya ulaşmadı ya da sonradan başkası geri aldı.",
);
export const SAVE_AGAIN = say("Save mine again", "Benimkini yeniden kaydet");

const CHOOSE_FILE = say("Choose the file again.", "Dosyayı yeniden seçin.");
const REREAD = say(
  "Your save got no reply, and may have gone through. The page has been read again.",
  "Kaydınız yanıtsız kaldı; kaydedilmiş olabilir. Sayfa yeniden okundu.",
);

/** Set while a draft holds a save that got no reply. @param {string} draftName */
export const unansweredMark = (draftName) => draft(`${draftName}/unanswered`);

/** The form that last opened each draft. @type {Map<string | undefined, HTMLFormElement>} */
const owners = new Map();

/** @param {Element} [element] */
const isOpen = (element) => Boolean(element?.isConnected && !element.closest("dialog:not([open])"));

/** A double click's second half may have been aimed at what opened the form. @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail > 1) event.preventDefault();
}

/**
 * Closed after a lost reply, it loads the page again, which may no longer be true. Outside a dialog, send it
 * `close` when removing it. A dialog that has seen to the page itself closes with "settled".
 * @param {FormOptions} options
 * @param {Child[]} children
 */
export function form({ label, submit, draftName, done, cancel, isDangerous, whileBusy }, ...children) {
  const failure = h("div");
  const kept = draftName ? draft(draftName) : undefined;
  const isUnanswered = draftName && (hasAttempts(draftName) || unansweredMark(draftName).read());
  const state = h("small", {}, isUnanswered ? UNANSWERED : kept?.read() && RESTORED);
  /** The address at which a reply was lost. @type {string | undefined} */
  let doubted;
  const markUnanswered = () => draftName && unansweredMark(draftName).write(true);
  const abandon = () => {
    kept?.discard();
    cancel?.();
    reread();
  };
  const element = h(
    "form",
    // The browser would refuse in its own language, which need not be the page's.
    { class: "stack", novalidate: true },
    ...children,
    failure,
    h(
      "div",
      { class: "row" },
      h("button", { class: isDangerous ? "danger" : "primary", onclick: ignoreSecondClick }, label),
      cancel && singleClickButton(say("Cancel", "Vazgeç"), abandon),
      state,
    ),
  );
  if (kept) {
    keepTyping(element, kept);
    owners.set(draftName, element);
  }

  if (state.textContent && element.querySelector("[type=file]")) state.append(" ", CHOOSE_FILE);
  element.addEventListener("close", reread);

  function reread() {
    if (doubted === undefined || element.ariaBusy) return;
    if (location.hash === doubted) refresh();
    doubted = undefined;
    toast(REREAD);
  }

  function doubt() {
    doubted = location.hash;
    markUnanswered();
    const dialog = element.closest("dialog");
    dialog?.addEventListener("close", () => dialog.returnValue === "settled" || reread());
  }

  async function save() {
    if (element.ariaBusy) return;
    const [address, inDoubtBefore] = [location.hash, writesInDoubt];
    addEventListener("pagehide", markUnanswered);
    clearRefusals(element);
    try {
      requireValid(element);
      const values = valuesOf(element);
      const thaw = freeze(element);
      fill(state, whileBusy);
      const sent = kept?.read();
      const saving = submit(values).finally(() => {
        thaw();
        fill(state);
      });
      const finish = () => {
        doubted = undefined;
        // On a slow link the draft may belong to a later form by now.
        const owner = owners.get(draftName);
        if (owner === element || (!isOpen(owner) && isSame(kept?.read(), sent))) kept?.discard();
        done?.();
      };
      await afterReply(saving, finish, () => !isOpen(element));
    } catch (error) {
      if (writesInDoubt > inDoubtBefore) doubt();
      if (!isOpen(element) && doubted !== undefined) {
        doubted = undefined;
        if (!wasShown(error)) reloadWhenFree(address);
      }
      showRefusal(element, failure, explained(error));
    } finally {
      removeEventListener("pagehide", markUnanswered);
    }
  }
  element.onsubmit = (event) => {
    event.preventDefault();
    void save();
  };
  // A question was about the values as they stood.
  element.addEventListener("input", () => element.querySelector(".asking")?.remove());
  element.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      element.requestSubmit();
    }
  };
  return element;
}

/** Puts into words what `createOnce` found. @param {unknown} error */
function explained(error) {
  if (error instanceof NotWithdrawn)
    return new Error(
      `${say(
        `This one is saved, but “${error.made.name}” may still be there too. Send it again to check.`,
        `Bu istek kaydedildi ama “${error.made.name}” de hâlâ duruyor olabilir. Denetlemek için yeniden gönderin.`,
      )} ${error.cause instanceof Error ? error.cause.message : ""}`,
    );
  if (!(error instanceof EarlierAttempt)) return error;
  const { name, points, address, withdraw, amend } = error.made;
  const keep = { label: say("Keep both", "İkisi de kalsın"), choose: () => error.choose(false) };
  const replace = { label: say("Replace it", "Yerine bunu koy"), choose: () => error.choose(true) };
  const sentences = [
    say(`“${name}” was sent earlier, and is saved.`, `Daha önce gönderilen “${name}” kaydedilmiş.`),
    error.isSaved &&
      say("So is this one. The first has just changed.", "Bu da kaydedildi. İlki az önce değişti."),
  ];
  return new Question(sentences.filter(Boolean).join(" "), withdraw || amend ? [keep, replace] : [keep], [
    ...points,
    ...(address ? [h("a", { href: address }, say("Open the first", "İlkini aç"))] : []),
  ]);
}

/**
 * Stops changes during a save, which would pass for saved. Text is only made read-only, to keep the focus.
 * @param {HTMLFormElement} element
 * @returns {() => void} Undoes it.
 */
function freeze(element) {
  const focused = document.activeElement;
  const texts = [...element.querySelectorAll(":is(input, textarea):read-write")];
  const others = [
    ...element.querySelectorAll(":is(select, [type=checkbox], [type=file], [type=button]):enabled"),
  ];
  /** @param {boolean} isFrozen */
  const set = (isFrozen) => {
    element.ariaBusy = isFrozen ? "true" : null;
    for (const control of texts) control.toggleAttribute("readonly", isFrozen);
    for (const control of others) control.toggleAttribute("disabled", isFrozen);
  };
  set(true);
  return () => {
    set(false);
    if (document.activeElement === document.body && focused instanceof HTMLElement) focused.focus();
  };
}

/**
 * Filters that apply as they change.
 * @param {(values: Values) => void} apply
 * @param {Child[]} children
 */
export function filters(apply, ...children) {
  const element = h(
    "form",
    { class: "filters", role: "search", onsubmit: (event) => event.preventDefault() },
    ...children,
  );
  let pause = 0;
  element.oninput = ({ target }) => {
    clearTimeout(pause);
    const isTyped = target instanceof HTMLInputElement;
    pause = setTimeout(() => element.isConnected && apply(valuesOf(element)), isTyped ? 200 : 0);
  };
  return element;
}

/** @param {HTMLFormElement} element @returns {Values} */
export function valuesOf(element) {
  return Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
}

/** @param {string} text */
export const commaList = (text) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * Restores the fields that were touched before, and records them from now on.
 * @param {HTMLFormElement} element
 * @param {ReturnType<typeof draft>} kept
 */
function keepTyping(element, kept) {
  for (const [fieldName, value] of Object.entries(kept.read() ?? {})) {
    const control = element.elements.namedItem(fieldName);
    if (control) Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    // Its options may be yet to load.
    if (control instanceof HTMLSelectElement) control.dataset.wanted = value;
  }
  element.addEventListener("input", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    // Only the user can choose a file, so it could not be restored.
    if (name && type !== "file")
      kept.write({ ...kept.read(), [name]: type === "checkbox" ? checked : value });
  });
}
