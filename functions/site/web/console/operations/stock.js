// How many levels there are, and how long the words last.

import { get } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { DIFFICULTIES, NAMES } from "../core/names.js";
import { withQuery } from "../core/router.js";
import { badge, pageHeader, tile } from "../ui/controls.js";
import { matrix } from "../ui/table.js";

export async function stockPage() {
  /** @type {[{ stock: StockRow[], daily_days_covered: number }, Pool]} */
  const [{ stock, daily_days_covered: days }, pool] = await Promise.all([get("/stock"), get("/pool")]);
  return [
    pageHeader(say("Stock", "Stok")),
    h("div", { class: "scroller" }, stockTable(stock)),
    h(
      "p",
      { class: days === 0 && "notice" },
      say(
        `Days in a row, from today, that need no solo level to stand in: ${formatNumber(days)}.`,
        `Bugünden başlayarak, tek kişilik bulmacaya başvurmadan karşılanan gün sayısı: ${formatNumber(days)}.`,
      ),
      " ",
      h("a", { href: "#/daily" }, say("See the schedule", "Planı gör")),
    ),
    h("h2", {}, say("Word pool", "Sözcük havuzu")),
    poolTiles(pool),
    h("h2", {}, say("Free words, by length and tier", "Uzunluğa ve zorluğa göre serbest sözcükler")),
    poolTable(pool),
  ];
}

/** @param {StockRow[]} stock */
function stockTable(stock) {
  /**
   * @param {string} title
   * @param {Exclude<keyof StockRow, "difficulty">} count
   * @param {ReviewStatus} status
   * @param {Audience} [audience]
   * @returns {import("../ui/table.js").Column<StockRow>}
   */
  const column = (title, count, status, audience) => ({
    title,
    kind: "number",
    cell: (row) =>
      h(
        "a",
        { href: withQuery("#/levels", { status, difficulty: row.difficulty, audience }) },
        formatNumber(row[count]),
      ),
  });
  return matrix(
    [
      { title: say("Difficulty", "Zorluk"), cell: (row) => badge(row.difficulty) },
      column(NAMES.pending, "pending", "pending"),
      column(say("Approved, solo", "Onaylı, tek kişilik"), "approved_solo", "approved", "solo"),
      column(say("Approved, team", "Onaylı, takım"), "approved_team", "approved", "team"),
      column(say("Approved, pack", "Onaylı, paket"), "approved_pack", "approved", "pack"),
      column(say("Approved, daily", "Onaylı, günlük"), "approved_daily", "approved", "daily"),
      column(NAMES.rejected, "rejected", "rejected"),
    ],
    stock,
  );
}

/** @param {Pool} pool */
function poolTiles({ total, levels_before_reuse }) {
  /** @param {number} count @param {string} label */
  const counted = (count, label) => tile(formatNumber(count), label);
  return h(
    "div",
    { class: "tiles" },
    counted(
      levels_before_reuse,
      say("levels, roughly, before words are reused", "bulmaca sonra (yaklaşık) sözcükler yinelenir"),
    ),
    counted(total.free, say("free words", "serbest sözcük")),
    counted(
      total.cooling,
      say(
        `cooling, ${formatNumber(total.resting)} of them too recent to release`,
        `soğuyor; ${formatNumber(total.resting)} tanesi henüz salınamaz`,
      ),
    ),
    counted(total.locked, say("locked", "kilitli")),
    counted(total.without_clue, say("without a clue", "ipucu olmayan")),
  );
}

/** @param {Pool} pool */
function poolTable({ groups }) {
  const lengths = [...new Set(groups.map(({ length }) => length))].sort((a, b) => a - b);
  /** @param {Difficulty} tier @param {number} length */
  function cell(tier, length) {
    const group = groups.find((one) => one.difficulty === tier && one.length === length);
    if (!group) return "–";
    const usable = group.free + group.cooling;
    const share = h("progress", { value: group.free, max: usable || 1, "aria-hidden": "true" });
    return h(
      "div",
      { class: "share" },
      h("span", {}, formatNumber(group.free), h("small", {}, ` / ${formatNumber(usable)}`)),
      share,
    );
  }
  return matrix(
    [
      { title: say("Letters", "Harf"), cell: (length) => length },
      ...DIFFICULTIES.map((tier) => ({
        title: NAMES[tier],
        cell: (/** @type {number} */ length) => cell(tier, length),
      })),
    ],
    lengths,
  );
}
