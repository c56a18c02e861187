// The finish: the time at once, and the points, rank, streak and drops as they become known.

import { fill, h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { isGuest } from "../core/device.js";
import { signIn } from "../core/session.js";
import { sheetOf } from "../core/sheets.js";
import { sync } from "../core/sync.js";
import { DIFFICULTIES, clock, number } from "../core/text.js";
import { dropsFrom } from "../ui/drops.js";
import { openDialog, share } from "../ui/dialog.js";
import { button, figures, link } from "../ui/parts.js";

/** The two clocks start a moment apart. */
const SAME_TIME_SECONDS = 3;

/** @param {import("./attempt.js").Attempt} attempt @param {import("./level.js").Place} place */
export async function showFinish({ level, sheet, seconds }, place) {
  const hints = Object.keys(sheet.revealed).length;
  const help = hints ? `${hints} harf yardımla` : "yardımsız";
  const line = `Kare · ${place.title} · ${DIFFICULTIES[level.difficulty]} · ${clock(seconds)} · ${help}`;
  const [facts, notes] = [h("div", { class: "contents" }), h("div", { class: "contents" })];
  const onward = place.next
    ? link("Sıradaki bulmaca", place.next, "primary")
    : link(place.pack ? "Pakete dön" : "Ana sayfa", place.back, "primary");
  const dialog = openDialog(
    "Tebrikler!",
    h(
      "div",
      { class: "cheer", "aria-hidden": "true" },
      [..."BİTTİ"].map((letter) => h("span", {}, letter)),
    ),
    facts,
    notes,
    h("p", { class: "quoted" }, line),
    h(
      "div",
      { class: "actions" },
      button("Paylaş", () => share(`${line}\n${location.href}`)),
      onward,
    ),
  );
  dialog.classList.add("finish");
  /** @type {[string, string][]} */
  const known = [["Süre", clock(seconds)]];
  const note = (/** @type {string} */ text) => notes.append(h("p", { class: "muted small" }, text));
  fill(facts, figures(known));

  if (isGuest()) {
    note("Puanını almak ve serini başlatmak için giriş yap.");
    return notes.append(button("Giriş yap", signIn, "quiet"));
  }
  await sync();
  const { score, handIn } = sheetOf(level.id);
  if (handIn) return note("Bu cihaza kaydedildi. Bağlantı gelince hesabına işlenecek.");

  const quietly = (/** @type {string} */ path) => get(path).catch(() => undefined);
  /** @type {[Play.Board | undefined, Play.Stats | undefined, HTMLElement[]]} */
  const [board, stats, drops] = await Promise.all([
    place.isUnranked ? undefined : quietly(`/levels/${level.id}/leaderboard?limit=1`),
    place.isToday ? quietly("/me/stats") : undefined,
    place.isUnranked ? [] : dropsFrom(level.id),
  ]);
  if (score !== undefined) known.push(["Puan", number(score)]);
  if (board?.me) known.push(["Sıra", `${number(board.me.rank)}.`]);
  if (stats) known.push(["Seri", `${stats.streak} gün`]);
  fill(facts, figures(known));
  const ranked = board?.me?.seconds ?? seconds;
  if (Math.abs(ranked - seconds) > SAME_TIME_SECONDS)
    note(`Sıralama süren ${clock(ranked)}: molalar ve açılan harfler de sayılır.`);
  if (board && !board.me) note("Bu çözüm süre sıralamasına girmedi.");
  notes.append(...drops);
  if (board) notes.append(link("Sıralamayı gör", `#/siralama?bulmaca=${level.id}`, "quiet"));
}
