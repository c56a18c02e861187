// A level's screen: the desk, with the timer, checks, hints and the way to the finish.

import { fill, h } from "../../shared/dom.js";
import { sendSurely } from "../core/api.js";
import { isGuest } from "../core/device.js";
import { signIn } from "../core/session.js";
import { DIFFICULTIES, clock } from "../core/text.js";
import { ask, field, openDialog } from "../ui/dialog.js";
import { button, icon, link, toast } from "../ui/parts.js";
import { Attempt } from "./attempt.js";
import { deskFor } from "./desk.js";
import { showFinish } from "./finish.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

/**
 * Where a level was opened from.
 * @typedef {object} Place
 * @property {string} title
 * @property {string} back
 * @property {string} [pack]
 * @property {string} [next] The address of the pack's next unfinished level.
 * @property {boolean} [isUnranked]
 * @property {boolean} [isToday]
 * @property {boolean} [isOwed] Today's level, finished on an earlier day, which the streak does not count.
 */

const SAYINGS = {
  open: "",
  judging: "Denetleniyor…",
  wrong: "Az kaldı! En az bir harf yanlış.",
  unjudged: "Izgara doldu. Bağlantı gelince denetlenecek.",
};
const REASONS = {
  wrong: "Soru yanlış",
  typo: "Yazım hatası var",
  unclear: "Anlaşılmıyor",
  offensive: "Kırıcı",
  other: "Başka bir şey",
};

/** Long enough for the wave to cross the grid. */
const WAVE_MS = 800;

/** @param {Play.Level} level @param {Place} place @param {AbortSignal} signal */
export function levelScreen(level, place, signal) {
  const attempt = new Attempt(level, place.pack, signal);
  /** The entries that the player has had checked. @type {Set<Entry>} */
  const checked = new Set();
  /** @type {Map<number, string>} */
  const marks = new Map();
  const markAt = (/** @type {number} */ cell) =>
    cell in attempt.sheet.revealed ? "revealed" : (marks.get(cell) ?? "");
  const desk = deskFor(level, { ...attempt, markAt }, signal);
  const { cursor } = desk;
  const [timer, status] = [h("span", { role: "timer", "aria-label": "Süre" }), h("div", { role: "status" })];
  const showTime = () => fill(timer, clock(attempt.seconds));
  let [shown, isOwed] = ["", place.isOwed && !attempt.sheet.handIn];

  function update() {
    marks.clear();
    for (const entry of attempt.isSolved ? [] : checked) {
      const verdict = attempt.referee.known(entry, attempt.wordIn(entry));
      if (verdict === undefined) checked.delete(entry);
      else
        for (const cell of entry.cells)
          if (marks.get(cell) !== "right") marks.set(cell, verdict ? "right" : "wrong");
    }
    desk.paint();
    const { state } = attempt;
    if (state === shown || signal.aborted) return;
    const isNews = shown !== "" && shown !== "open";
    shown = state;
    showTime();
    element.classList.toggle("solved", state === "solved");
    if (state !== "solved")
      return fill(status, SAYINGS[state] && h("p", { class: `saying ${state}` }, SAYINGS[state]));
    if (isNews) {
      isOwed = false;
      desk.celebrate();
      setTimeout(
        () => signal.aborted || document.querySelector(".finish") || showFinish(attempt, place),
        matchMedia("(prefers-reduced-motion)").matches ? 0 : WAVE_MS,
      );
    }
    fill(status, h("div", { class: "outcome" }, ...(isOwed ? offerAgain() : offerResult())));
  }

  const offerResult = () => [
    h("p", {}, "Bu bulmacayı çözdün."),
    button("Sonucu gör", () => showFinish(attempt, place), place.next ? "" : "primary"),
    place.next && link("Sıradaki", place.next, "primary"),
  ];
  const offerAgain = () => [
    h("p", {}, "Bunu daha önce çözmüştün. Serine sayılması için bugün yeniden çöz."),
    button("Yeniden çöz", () => (attempt.restart(), desk.pen.begin(), desk.focus()), "primary"),
  ];

  /** @param {Entry[]} entries */
  async function check(entries) {
    desk.focus();
    const full = entries.filter(({ cells }) => cells.every(attempt.letterAt));
    if (full.length === 0) return toast("Denetlemek için önce kelimeyi tamamla.");
    const wrong = await attempt.referee.countWrong(full.map((entry) => [entry, attempt.wordIn(entry)]));
    for (const entry of full) checked.add(entry);
    update();
    if (entries.length === 1) toast(wrong ? "Bu kelime yanlış." : "Bu kelime doğru.");
    else toast(wrong ? `${wrong} kelime yanlış.` : "Tamamladığın kelimelerin hepsi doğru.");
  }

  async function hint() {
    if (isGuest()) return askToSignIn("Harf açmak için giriş yap.");
    const { cell } = cursor;
    desk.focus();
    if (attempt.isFixed(cell)) return toast("Bu harf zaten açık.");
    await attempt.reveal(cell);
    const cost = attempt.isTimed && !place.isUnranked ? " Sıralama sürene 20 saniye eklenir." : "";
    toast(`${attempt.letterAt(cell)} açıldı.${cost}`);
    if (cursor.cell === cell) desk.pen.enter(cursor.entry);
  }

  function menu() {
    /** @param {string} label @param {() => unknown} act */
    const item = (label, act) => button(label, () => (dialog.close(), act()));
    const dialog = openDialog(
      "Seçenekler",
      item("Tüm sorular", desk.showClues),
      !attempt.isSolved && item("Tüm ızgarayı denetle", () => check(cursor.entries)),
      item("Bu soruyu bildir", () => report(level, cursor.entry)),
      !place.isUnranked && link("Bu bulmacanın sıralaması", `#/siralama?bulmaca=${level.id}`),
    );
  }

  /** @param {import("../ui/parts.js").Icon} picture @param {string} label @param {() => unknown} act */
  const tool = (picture, label, act, kind = "tool solving") =>
    button([icon(picture), h("span", {}, label)], act, kind);
  const tools = [
    tool("check", "Denetle", () => check([cursor.entry])),
    tool("bulb", "Harf aç", hint),
    tool("more", "Diğer", menu, "tool"),
  ];
  const element = desk.screen({
    ...place,
    lead: [`${DIFFICULTIES[level.difficulty]} · `, timer],
    tools,
    status,
  });

  const [key, cell] = attempt.sheet.cursor ?? [];
  const resumed = cursor.entries.find((entry) => entry.key === key);
  if (resumed && !attempt.isSolved) cursor.select(resumed, cell);
  else desk.pen.begin();
  const keepCursor = () => attempt.keepCursor([cursor.entry.key, cursor.cell]);
  addEventListener("pagehide", keepCursor, { signal });
  signal.addEventListener("abort", keepCursor);
  attempt.addEventListener("change", update);
  attempt.addEventListener("tick", showTime);
  if (!signal.aborted) attempt.begin().catch(() => {});
  return element;
}

/** @param {string} why */
function askToSignIn(why) {
  openDialog(
    "Giriş yap",
    h("p", {}, `${why} Yazdığın harfler hesabına aktarılır.`),
    button("Giriş yap", signIn, "primary"),
  );
}

/** @param {Play.Level} level @param {Entry} entry */
function report(level, { key, question }) {
  if (isGuest()) return askToSignIn("Soru bildirmek için giriş yap.");
  const choices = Object.entries(REASONS).map(([value, label]) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name: "reason", value, required: true }),
      label,
    ),
  );
  const fields = [
    h("fieldset", {}, h("legend", {}, `“${question}”`), choices),
    field("Not (isteğe bağlı)", "note", { required: false, maxlength: 500 }),
  ];
  ask("Soruyu bildir", fields, "Gönder", async ({ reason, note }) => {
    await sendSurely("POST", `/levels/${level.id}/reports`, {
      entry: key,
      reason,
      note: note.trim() || undefined,
    });
    setTimeout(() => toast("Teşekkürler, editörlere iletildi."));
  });
}
