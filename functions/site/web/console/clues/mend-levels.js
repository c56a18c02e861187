// Mending a reported clue in the reported levels alone, where the bank cannot do it.

import { get, mayHaveLanded, send } from "../core/api.js";
import { bareClue } from "../../shared/crossword.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { tidy } from "../core/text.js";
import { field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { levelLinks } from "../ui/level-links.js";
import { requireMended } from "./editor.js";
import { spreadNotice } from "./outcomes.js";

/** @param {ReportedClue} report @param {(outcome: HTMLElement) => void} done */
export function mendLevelsDialog(report, done) {
  /** What this dialog may have written already, which a correction may replace. */
  const ownTexts = new Set([report.question]);
  /** @type {HTMLElement} */
  let outcome;

  /** @param {string} id @param {string} entry @param {string} question */
  async function mend(id, entry, question) {
    /** @type {{ level: Level }} */
    const { level } = await get(`/levels/${id}`);
    const clues = level.clues_json[entry.endsWith("A") ? "across" : "down"];
    // A report's text lacks the count that ends an idiom's clue.
    const present = bareClue(clues.find(({ number }) => number === parseInt(entry))?.question ?? "");
    if (!ownTexts.has(present)) return false;
    await send("PATCH", `/levels/${id}/clues/${entry}`, { question, version: level.version });
    return true;
  }

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ question }) {
    requireMended("question", question, report.question);
    ownTexts.add(tidy(question));
    let mended = 0;
    const left = [];
    for (const { level_id: id, entry } of report.entries) {
      try {
        if (await mend(id, entry, question)) mended++;
        else left.push({ id, entry, error: rewrittenMeanwhile(report.word) });
      } catch (error) {
        if (mayHaveLanded(error)) throw error;
        left.push({ id, entry, error });
      }
    }
    if (mended === 0) throw left[0].error;
    outcome = h(
      "div",
      { class: "stack" },
      spreadNotice(report.word, { mended, clashes: [] }),
      left.map((level) =>
        h("div", { class: "notice" }, /** @type {Error} */ (level.error).message, levelLinks([level])),
      ),
    );
  }

  formDialog(
    report.word,
    { label: say("Save", "Kaydet"), draftName: `report.${report.id}`, submit, done: () => done(outcome) },
    field(
      say("Clue", "İpucu"),
      input("question", report.question, { required: true, lang: "tr" }),
      say(
        "Only the reported levels change. The bank stays as it is.",
        "Yalnızca bildirilen bulmacalar değişir. Banka olduğu gibi kalır.",
      ),
    ),
  );
}

/** @param {string} word */
const rewrittenMeanwhile = (word) =>
  new Error(
    say(
      `Not saved: someone else has rewritten the level’s clue for ${word}.`,
      `Kaydedilmedi: bulmacadaki ${word} ipucunu başkası yeniden yazdı.`,
    ),
  );
