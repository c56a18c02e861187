// Writing and rewriting a clue of the bank.

import { send } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { tidy } from "../core/text.js";
import { checkbox, field, input } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";
import { FieldError, Question } from "../ui/refusals.js";
import { changeClue, readClue } from "./bank.js";

/** @typedef {import("../core/edit.js").Resource<BankClue>} Resource */
/** @typedef {EditedClue & { before: BankClue, isEverywhere: boolean }} Rewriting */

export const ADD_CLUE = say("Add a clue", "İpucu ekle");

/** @param {string} text @param {string} [hint] */
const textField = (text, hint) =>
  field(say("Clue", "İpucu"), input("text", text, { required: true, lang: "tr", autofocus: true }), hint);

/** @param {string} word @param {() => void} done */
export function addClueDialog(word, done) {
  /** @type {Resource} */
  const resource = {
    blank: { text: "" },
    identity: "text",
    fieldsOf: ({ text }) => ({ text }),
    read: (id) => readClue({ id, word }),
    update: async (stored, changed) => (await changeClue(stored, changed)).clue,
    create: async (id, { text }) => (await send("POST", "/clues", { id, word, text })).clue,
  };
  const dialog = openDialog(
    `${word}: ${ADD_CLUE}`,
    editForm({
      resource,
      draftName: `clue.new.${word}`,
      label: say("Add", "Ekle"),
      draw: ({ text }) => textField(text),
      read: ({ text }) => ({ text: tidy(text) }),
      cancel: () => dialog.close(),
      done: () => (dialog.close(), done()),
    }),
  );
}

/**
 * Saving checks the clue, changed or not.
 * @param {BankClue} clue
 * @param {(rewriting: Rewriting) => void} done
 * @param {string} [reported] The text that players reported. It must go, and from every level.
 */
export function editClueDialog(clue, done, reported) {
  let mayRevive = clue.status === "retired";
  let before = clue;
  /** @type {Rewriting} */
  let rewriting;
  /** @type {Resource} */
  const resource = {
    savesUnchanged: true,
    unstored: ["everywhere"],
    fieldsOf: ({ text }) => ({ text, everywhere: false }),
    async read(_, unanswered = []) {
      const latest = await readClue(clue);
      if (unanswered.length === 0) before = latest;
      if (mayRevive || latest.status !== "retired") return latest;
      throw new Question(
        say(
          "Not saved: someone else has retired this clue.",
          "Kaydedilmedi: bu ipucunu başkası kullanımdan kaldırdı.",
        ),
        [{ label: say("Save and bring it back", "Kaydet ve geri getir"), choose: () => (mayRevive = true) }],
      );
    },
    async update(stored, { text, everywhere }) {
      const isEverywhere = Boolean(everywhere || reported);
      const edited = await changeClue(stored, {
        text,
        status: "checked",
        apply: isEverywhere ? "everywhere" : undefined,
      });
      rewriting = { ...edited, before, isEverywhere };
      return edited.clue;
    },
  };
  const reach = reported
    ? say(
        "Every level that shows it changes, live ones too.",
        "Onu gösteren her bulmaca değişir; yayındakiler de.",
      )
    : say("Pending levels that show it change too.", "Onu gösteren bekleyen bulmacalar da değişir.");
  const dialog = openDialog(
    clue.spelling ?? clue.word,
    reported && reported !== clue.text && alreadyChanged(reported),
    mayRevive &&
      h(
        "p",
        { class: "notice" },
        say(
          "This clue is retired. Saving brings it back.",
          "Bu ipucu kullanımdan kaldırılmış. Kaydederseniz geri gelir.",
        ),
      ),
    editForm({
      resource,
      draftName: `clue.${clue.id}`,
      existing: { id: clue.id, stored: clue },
      draw: ({ text, everywhere }) => [
        textField(text, reach),
        !reported &&
          checkbox(
            say("Apply everywhere, to live levels too", "Her yerde uygula; yayındaki bulmacalarda da"),
            "everywhere",
            everywhere,
          ),
      ],
      read: ({ text, everywhere }) => ({ text: tidy(text), everywhere: Boolean(everywhere) }),
      check: async ({ text }) => requireMended("text", text, reported),
      cancel: () => dialog.close(),
      done: () => (dialog.close(), done(rewriting)),
    }),
  );
  const control = dialog.querySelector("input");
  control?.setSelectionRange(control.value.length, control.value.length);
}

/** @param {string} fieldName @param {string} text @param {string} [reported] */
export function requireMended(fieldName, text, reported) {
  if (tidy(text) !== reported) return;
  throw new FieldError(
    fieldName,
    say(
      "This is the reported text. Change it, or dismiss the reports.",
      "Bildirilen metin bu. Değiştirin ya da bildirimleri yok sayın.",
    ),
  );
}

/** @param {string} reported */
const alreadyChanged = (reported) =>
  h(
    "p",
    { class: "notice" },
    say(
      `Players saw “${reported}”. The bank has another text by now; save to give it to their levels.`,
      `Oyuncular “${reported}” ipucunu gördü. Bankadaki metin değişmiş; onların bulmacalarına da geçmesi için kaydedin.`,
    ),
  );
