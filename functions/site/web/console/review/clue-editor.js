// The editor that opens in a clue's place.

import { isArrowWord } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { checkbox, input } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { clueDraftName } from "./clue-drafts.js";
import { bareClue } from "./crossword.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */
/** @typedef {(entry: Entry, question: string, scope: import("./level-requests.js").ClueScope) => Promise<void>} SaveClue */

const MAX_IN_A_CELL = 24;

/**
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {Entry} entry
 * @param {SaveClue} save
 * @param {() => void} onClose
 */
export function clueEditor({ level, inspection }, entry, save, onClose) {
  const close = () => {
    editor.remove();
    onClose();
  };
  const word = inspection.entries.find(({ key }) => key === entry.key);
  const parts = word?.spelling?.split(" ").length ?? 1;
  const question = input("question", parts > 1 ? bareClue(entry.question) : entry.question, {
    required: true,
    lang: "tr",
    "aria-label": say("Clue", "İpucu"),
  });
  const length = h("small", { class: "clue-length" });
  const editor = form(
    {
      label: say("Save", "Kaydet"),
      draftName: clueDraftName(level, entry.key),
      cancel: close,
      submit: (values) => save(entry, values.question, values.forWord ? "clue" : "level"),
    },
    question,
    isArrowWord(level) && length,
    parts > 1 &&
      h(
        "small",
        {},
        say(`“(${parts} kelime)” is added for you.`, `“(${parts} kelime)” kendiliğinden eklenir.`),
      ),
    word?.is_listed && forWordChoice(entry, word),
  );
  question.oninput = () => showLength(length, question.value);
  showLength(length, question.value);
  // One key would replace a selected draft.
  if (draft(clueDraftName(level, entry.key)).read()?.question === undefined) question.select();
  // As in a dialog, Escape keeps the draft and only Cancel drops it.
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return editor;
}

/** @param {HTMLElement} counter @param {string} text */
function showLength(counter, text) {
  const { length } = [...bareClue(text.normalize().trim().replace(/\s+/g, " "))];
  fill(counter, `${length} / ${MAX_IN_A_CELL} `, say("characters", "karakter"));
  counter.classList.toggle("over", length > MAX_IN_A_CELL);
}

/**
 * A level need not show its word's clue, so the reviewer is told what would be replaced.
 * @param {Entry} entry
 * @param {InspectedEntry} word
 */
function forWordChoice({ question }, { banked_text: banked }) {
  return [
    checkbox(
      say(
        "Also change it in the bank, and in pending levels",
        "Bankada ve bekleyen bulmacalarda da değiştir",
      ),
      "forWord",
    ),
    banked &&
      bareClue(banked) !== bareClue(question) &&
      h("small", {}, say(`The word’s clue is “${banked}”.`, `Sözcüğün ipucu: “${banked}”.`)),
  ];
}
