// What players have reported, by clue. All that they wrote is shown as text.

import { get, isStale, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { button, pageHeader, singleClickButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { empty, loaded, reporting } from "../ui/feedback.js";
import { levelLinks } from "../ui/level-links.js";
import { changeClue, readClue } from "./bank.js";
import { editClueDialog } from "./editor.js";
import { mendLevelsDialog } from "./mend-levels.js";
import { changedMeanwhile, spreadNotice } from "./outcomes.js";

const REASONS = new Map([
  ["wrong", say("Wrong", "Yanlış")],
  ["typo", say("Typo", "Yazım hatası")],
  ["unclear", say("Unclear", "Anlaşılmıyor")],
  ["offensive", say("Offensive", "Kırıcı")],
  ["other", say("Other", "Diğer")],
]);

const RETIRE = say("Retire everywhere", "Her yerden kaldır");

/** @typedef {(outcome: HTMLElement) => void} Done */

export function reportsPage() {
  const [list, outcome, count] = [h("div"), h("div", { tabindex: -1 }), h("span", { class: "muted" })];

  /** One mend can close several groups, so all are read again. @type {Done} */
  function done(notice) {
    fill(outcome, notice);
    show();
    outcome.focus();
  }

  /** @param {string} [cursor] @returns {Promise<import("../../shared/dom.js").Child>} */
  async function cards(cursor) {
    /** @type {{ reports: ReportedClue[], total: number, next_cursor: string | null }} */
    const { reports, total, next_cursor: next } = await get("/reports", { cursor });
    fill(count, say(`Clues: ${formatNumber(total)}`, `İpucu: ${formatNumber(total)}`));
    if (total === 0) return empty(say("No open reports", "Açık bildirim yok"));
    /** @type {HTMLElement} */
    const more = h(
      "div",
      {},
      next &&
        button(say("Show more", "Daha fazla göster"), () =>
          fill(
            more,
            loaded(() => cards(next)),
          ),
        ),
    );
    return [...reports.map((report) => reportCard(report, done)), more];
  }

  const show = () => fill(list, loaded(cards));
  show();
  return h(
    "div",
    { class: "stack narrow" },
    pageHeader(say("Reports", "Bildirimler"), count, button(say("Refresh", "Yenile"), show)),
    outcome,
    list,
  );
}

/** @param {ReportedClue} report @param {Done} done */
function reportCard(report, done) {
  const { word, question, count, reasons, notes, entries, latest_at, clue_id: clueId } = report;
  const failure = h("div");
  /** @param {string} label @param {() => Promise<unknown>} action @param {string} [kind] */
  const choice = (label, action, kind) =>
    singleClickButton(label, reporting(failure, action), { class: kind });
  const mendInLevels = async () => mendLevelsDialog(report, done);
  /** @param {string} id */
  const mendInBank = async (id) =>
    editClueDialog(await readClue({ id, word }), (edited) => done(spreadNotice(word, edited)), question);
  const mend = say("Mend", "Düzelt");
  const times = formatNumber(count);
  return h(
    "section",
    { class: "card stack reported", "aria-label": word },
    h(
      "div",
      { class: "page-header" },
      h("h2", { lang: "tr" }, word),
      h(
        "small",
        {},
        say(
          `Reports: ${times} · latest ${formatTime(latest_at)}`,
          `${times} bildirim · sonuncusu ${formatTime(latest_at)}`,
        ),
      ),
    ),
    h("p", { class: "prose lead", lang: "tr" }, question),
    h(
      "div",
      { class: "row" },
      Object.entries(reasons)
        .sort(([, one], [, other]) => other - one)
        .map(([reason, given]) =>
          h(
            "span",
            { class: "badge" },
            h("bdi", {}, REASONS.get(reason) ?? `“${reason}”`),
            ` × ${formatNumber(given)}`,
          ),
        ),
    ),
    notes.map((note) => h("blockquote", { class: "prose" }, note)),
    levelLinks(entries.map(({ level_id: id, entry }) => ({ id, entry }))),
    h(
      "div",
      { class: "row" },
      clueId
        ? [
            choice(mend, () => mendInBank(clueId), "primary"),
            choice(say("Mend only these levels", "Yalnızca bunlarda düzelt"), mendInLevels),
            choice(RETIRE, () => retire(report, clueId, done), "reject"),
          ]
        : choice(mend, mendInLevels, "primary"),
      choice(say("Dismiss", "Yok say"), () => dismiss(report, done)),
    ),
    failure,
  );
}

/** @param {ReportedClue} report @param {string} id @param {Done} done */
async function retire({ word, question }, id, done) {
  const clue = await readClue({ id, word });
  const isAgreed = await ask(
    say("Retire this clue everywhere?", "Bu ipucu her yerden kaldırılsın mı?"),
    RETIRE,
    h("p", { class: "prose" }, `${word}: ${clue.text}`),
    clue.text !== question &&
      h(
        "p",
        { class: "notice" },
        say(
          `This is the bank’s text by now. Players saw “${question}”.`,
          `Bankadaki metin artık bu. Oyuncular “${question}” ipucunu gördü.`,
        ),
      ),
    h(
      "p",
      {},
      say(
        "Levels that show it take another of the word’s clues, live ones too.",
        "Onu gösteren bulmacalar, yayındakiler de, sözcüğün başka bir ipucunu alır.",
      ),
    ),
  );
  if (!isAgreed) return;
  const edited = await changeClue(clue, { status: "retired", apply: "everywhere" }).catch(async (error) => {
    throw isStale(error) ? changedMeanwhile(await readClue(clue)) : error;
  });
  done(spreadNotice(word, edited));
}

/** Reports that came after the page was drawn stay open. @param {ReportedClue} report @param {Done} done */
async function dismiss({ id, word, latest_at }, done) {
  await send("POST", `/reports/${id}/dismiss`, { until: latest_at });
  done(
    h(
      "p",
      { class: "notice done", role: "status" },
      say(`${word}: the reports were dismissed.`, `${word}: bildirimler yok sayıldı.`),
    ),
  );
}
