// The words whose tier disagrees with play.

import { fill, focusOn, h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatNumber, say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { refresh, withQuery } from "../core/router.js";
import { badge, button, pageHeader, singleClickButton } from "../ui/controls.js";
import { empty, problem, toast } from "../ui/feedback.js";
import { listenForKeys } from "../ui/keys.js";
import { table } from "../ui/table.js";
import { levelInsights } from "./level.js";
import { accept, latestChange, undo } from "./tier-changes.js";

/** @param {import("../core/router.js").Route} route */
export async function insightsPage({ id, signal }) {
  if (id) return levelInsights(id);
  /** @type {{ words: MisjudgedWord[], judged: number, least_finishes: number }} */
  const { words, judged, least_finishes } = await get("/insights/words");
  const about = say(
    `A word is compared with the others of its tier, once ${least_finishes} finished levels have held it. Words judged so far: ${formatNumber(judged)}.`,
    `Bir sözcük, bitirilen bulmacalarda ${least_finishes} kez geçince aynı zorluktaki sözcüklerle karşılaştırılır. Şimdiye dek ${formatNumber(judged)} sözcük değerlendirildi.`,
  );
  const element = new TierList(words, signal).element(about);
  listenForKeys(element, signal);
  return element;
}

/** A decided row stays in its place, so that nothing else moves under the pointer. */
class TierList {
  #list = h("div", { class: "tiers" });
  #notice = h("div");
  #selected = 0;
  /** What became of each word since the list was read. @type {Map<string, Difficulty | undefined>} */
  #tiers = new Map();
  #running = Promise.resolve();
  #waiting = 0;

  /** @param {MisjudgedWord[]} words @param {AbortSignal} signal */
  constructor(words, signal) {
    this.words = words;
    this.signal = signal;
  }

  /** @param {string} about */
  element(about) {
    const hasRows = this.words.length > 0;
    this.#draw();
    return h(
      "div",
      { class: "stack" },
      pageHeader(
        say("Tiers that disagree with play", "Oyunla uyuşmayan zorluklar"),
        hasRows && button(say("Previous", "Önceki"), () => this.#select(this.#selected - 1), { key: "K" }),
        hasRows && button(say("Next", "Sonraki"), () => this.#select(this.#selected + 1), { key: "J" }),
        // It waits for a change that is on its way, which is the one that is regretted.
        singleClickButton(say("Undo", "Geri al"), () => this.#waiting < 2 && this.#run(() => this.#undo()), {
          key: "U",
        }),
      ),
      h("p", { class: "muted" }, about),
      this.#notice,
      hasRows ? this.#list : empty(say("No tier disagrees with play", "Oyunla uyuşmayan zorluk yok")),
    );
  }

  /** @param {() => Promise<void>} action */
  #run(action) {
    this.#waiting++;
    this.#running = this.#running
      .then(() => (fill(this.#notice), action()))
      .catch((error) => {
        if (this.signal.aborted) return toast(error.message);
        fill(this.#notice, problem(error));
        this.#notice.scrollIntoView({ block: "nearest" });
      })
      .finally(() => this.#waiting--);
  }

  /** @param {MisjudgedWord} row */
  async #accept(row) {
    const { id, word, difficulty: from, suggested: to } = row;
    const { tier, isMoved } = await accept({ id, word, from, to });
    this.#tiers.set(id, tier);
    this.#select(this.words.indexOf(row) + (isMoved ? 1 : 0));
    if (!isMoved) throw changedByAnother(word, tier);
    toast(say(`${word} is now ${NAMES[to]}.`, `${word} artık ${NAMES[to]}.`));
  }

  async #undo() {
    const change = latestChange();
    if (!change) return toast(say("You have no change to undo.", "Geri alınacak bir değişikliğiniz yok."));
    const { id, word, from } = change;
    const tier = await undo(change);
    const index = this.words.findIndex((row) => row.id === id);
    this.#tiers.set(id, tier);
    if (index >= 0) this.#select(index);
    if (tier !== from) throw changedByAnother(word, tier);
    if (this.words[index]?.difficulty !== from && !this.signal.aborted) refresh();
    toast(say(`${word} is ${NAMES[from]} again.`, `${word} yeniden ${NAMES[from]}.`));
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = Math.max(0, Math.min(index, this.words.length - 1));
    this.#draw();
    focusOn(this.#list, "[aria-current] a");
  }

  #draw() {
    const rows = table(
      [
        {
          title: say("Word", "Sözcük"),
          kind: "wide",
          cell: ({ word }) => h("a", { href: withQuery("#/words", { q: word }), lang: "tr" }, word),
        },
        {
          title: say("Suggestion", "Öneri"),
          cell: (row) => [badge(row.difficulty), " → ", badge(row.suggested)],
        },
        { title: say("Finishes", "Bitiren"), kind: "number", cell: ({ met }) => formatNumber(met) },
        { title: say("Hints", "Açılan harf"), kind: "number", cell: ({ hints }) => formatNumber(hints) },
        {
          title: say("Expected", "Beklenen"),
          kind: "number",
          cell: (row) => formatNumber(Math.round(row.expected_hints)),
        },
        { title: say("Actions", "İşlemler"), kind: "actions", cell: (row) => this.#verdict(row) },
      ],
      this.words,
    );
    rows.tBodies[0].rows[this.#selected]?.setAttribute("aria-current", "true");
    fill(this.#list, rows);
  }

  /** @param {MisjudgedWord} row */
  #verdict(row) {
    const tier = this.#tiers.has(row.id) ? this.#tiers.get(row.id) : row.difficulty;
    if (!tier) return say("Deleted", "Silindi");
    if (tier !== row.difficulty) return say(`Now ${NAMES[tier]}`, `Artık ${NAMES[tier]}`);
    return singleClickButton(
      say("Accept", "Kabul et"),
      () => this.#waiting === 0 && this.#run(() => this.#accept(row)),
      {
        key: row === this.words[this.#selected] ? "A" : undefined,
      },
    );
  }
}

/** @param {string} word @param {Difficulty | undefined} tier */
function changedByAnother(word, tier) {
  return new Error(
    tier
      ? say(
          `Someone else has made ${word} ${NAMES[tier]}. You changed nothing.`,
          `Başka biri ${word} sözcüğünü ${NAMES[tier]} yapmış. Siz bir şey değiştirmediniz.`,
        )
      : say(`${word} has been deleted.`, `${word} silinmiş.`),
  );
}
