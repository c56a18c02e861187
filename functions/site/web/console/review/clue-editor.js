// The editor that opens in a clue's place.

import { bareClue, isArrowWord } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { tidy } from "../core/text.js";
import { checkbox, input } from "../ui/controls.js";
import { NOT_IN_EFFECT, SAVE_AGAIN, form, unansweredMark } from "../ui/form.js";
import { agreement } from "../ui/refusals.js";
import { clueDraftName } from "./clue-drafts.js";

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
    editor.dispatchEvent(new Event("close"));
  };
  const word = inspection.entries.find(({ key }) => key === entry.key);
  const parts = word?.spelling?.split(" ").length ?? 1;
  const question = input("question", parts > 1 ? bareClue(entry.question) : entry.question, {
    required: true,
    lang: "tr",
    "aria-label": say("Clue", "İpucu"),
  });
  const length = h("small", { class: "clue-length" });
  const draftName = clueDraftName(level, entry.key);
  const requireSeen = mindingChanges(draftName, { shown: entry.question, banked: word?.banked_text ?? "" });
  const editor = form(
    {
      label: say("Save", "Kaydet"),
      draftName,
      cancel: close,
      async submit(values) {
        requireSeen(values);
        await save(entry, values.question, values.forWord ? "clue" : "level");
      },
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
  if (draft(draftName).read()?.question === undefined) question.select();
  // As in a dialog, Escape keeps the draft and only Cancel drops it.
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return editor;
}

/**
 * A draft may be older than the level on the desk, whose version then guards nothing. So it remembers the
 * texts that it began from, and asks before it replaces others.
 * @param {string} draftName
 * @param {{ shown: string, banked: string }} now The clue in the level, and in the bank.
 */
function mindingChanges(draftName, now) {
  const start = draft(`${draftName}/start`);
  if (!draft(draftName).read()) start.write(now);
  const began = start.read() ?? now;
  const wasUnanswered = unansweredMark(draftName).read();
  const requireReplaced = agreement(
    say(
      "Not saved yet: the clue has changed since you began your draft.",
      "Henüz kaydedilmedi: ipucu siz taslağa başladıktan sonra değişti.",
    ),
    say("Save mine instead", "Yerine benimkini kaydet"),
  );
  const requireRepeated = agreement(NOT_IN_EFFECT, SAVE_AGAIN);
  const places = { shown: say("In this level", "Bu bulmacada"), banked: say("In the bank", "Bankada") };
  /** @param {keyof typeof now} place */
  const named = (place) => `${places[place]}: ${now[place]}`;
  return (/** @type {import("../ui/form.js").Values} */ { question, forWord }) => {
    /** @type {(keyof typeof now)[]} */
    const written = forWord ? ["shown", "banked"] : ["shown"];
    const replaced = written.filter((place) => bareClue(now[place]) !== bareClue(question.trim()));
    if (replaced.some((place) => now[place] !== began[place])) requireReplaced(replaced.map(named));
    else if (wasUnanswered && replaced.length > 0) requireRepeated(replaced.map(named));
  };
}

/** @param {HTMLElement} counter @param {string} text */
function showLength(counter, text) {
  const { length } = [...bareClue(tidy(text))];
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
