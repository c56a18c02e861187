// The cards beside a level: warnings, facts, scores and history.

import { entriesOf } from "../../shared/crossword.js";
import { adminName } from "../core/admin.js";
import { h } from "../../shared/dom.js";
import { formatShare, formatTime, say } from "../core/language.js";
import { DIFFICULTIES, NAMES } from "../core/names.js";
import { badge, button, card, facts, gauge } from "../ui/controls.js";
import { shapeOf } from "./crossword.js";
import { entryWarnings, gridWarnings } from "./reading.js";

export const MADE_BY_HAND = say("Made by hand", "Elle hazırlandı");

/** @param {Inspection} inspection @param {import("../../shared/crossword.js").Cursor} cursor */
export function warningsCard(inspection, cursor) {
  const title = say("Warnings", "Uyarılar");
  const flagged = cursor.entries.filter(({ key }) => entryWarnings(inspection, key).length > 0);
  if (inspection.warnings.length === 0)
    return card(title, h("p", { class: "muted" }, say("None for this level.", "Bu bulmacada uyarı yok.")));

  /** @param {import("../../shared/crossword.js").Entry} entry */
  const item = (entry) =>
    h(
      "li",
      {},
      button(`${entry.key} ${entry.answer}`, () => cursor.select(entry), { class: "link" }),
      " ",
      entryWarnings(inspection, entry.key).join(" "),
    );
  const ofGrid = gridWarnings(inspection).map((message) =>
    h("li", {}, h("b", {}, say("Whole grid", "Bütün ızgara")), " ", message),
  );
  const next = () => cursor.select(flagged[(flagged.indexOf(cursor.entry) + 1) % flagged.length]);
  return card(
    title,
    h("ul", { class: "lines warnings" }, ofGrid, flagged.map(item)),
    flagged.length > 0 && button(say("Next warning", "Sonraki uyarı"), next, { key: "W" }),
  );
}

/** @param {Level} level */
export function aboutCard(level) {
  const { layout = "kare", theme, ratios, auto_generated } = level;
  /** @type {[string, string | undefined][]} */
  const known = [
    [say("Layout", "Tür"), NAMES[layout]],
    [say("Columns × rows", "Sütun × satır"), shapeOf(level)],
    [say("Theme", "Tema"), theme],
    [say("Origin", "Kaynak"), auto_generated ? say("Generated", "Üretildi") : MADE_BY_HAND],
    [
      say("Target shares", "Hedef paylar"),
      ratios && DIFFICULTIES.map((tier) => `${NAMES[tier]} ${formatShare(ratios[tier] / 100)}`).join("\n"),
    ],
  ];
  return card(say("About this level", "Künye"), facts(known.filter(([, value]) => value)));
}

/** @param {Level} level */
export const scoreCards = (level) => [qualityCard(level), difficultyCard(level)];

/**
 * @param {string} title
 * @param {number} score
 * @param {import("../../shared/dom.js").Child[]} parts
 */
function scoreCard(title, score, ...parts) {
  return h(
    "section",
    { class: "card stack score", "aria-label": title },
    h("h2", {}, title, h("strong", {}, score)),
    ...parts,
  );
}

/**
 * The maxima are those of the engine's formula.
 * @param {Level} level
 */
function qualityCard({ quality_score, quality_parts: parts }) {
  /** @type {[string, number][]} */
  const annoyances = [
    [say("Expert crossings", "Uzman kesişmesi"), parts.annoyances.expert_crossings],
    [say("Weakly crossed entries", "Az kesişen sözcük"), parts.annoyances.weak_entries],
    [say("Lines of blocks", "Kara kare dizisi"), parts.annoyances.block_lines],
    [say("Long clues", "Uzun ipucu"), parts.annoyances.long_clues],
  ];
  const causes = annoyances.filter(([, count]) => count > 0).map(([name, count]) => `${name}: ${count}`);
  return scoreCard(
    say("Quality", "Kalite"),
    quality_score,
    gauge(say("Density", "Yoğunluk"), parts.density, 40),
    gauge(say("Word length", "Sözcük uzunluğu"), parts.word_length, 25),
    gauge(say("Freshness", "Tazelik"), parts.freshness, 15),
    gauge(say("Clues", "İpuçları"), parts.clues, 20),
    facts([[say("Penalty", "Ceza"), parts.penalty && `−${parts.penalty}`]]),
    causes.length > 0 && h("small", {}, causes.join(" · ")),
  );
}

/**
 * The score is 25 times the mean tier, moved a little by crossings and obscure words.
 * @param {Level} level
 */
function difficultyCard(level) {
  const { words_breakdown: tiers, word_count: words, computed_difficulty_score: score } = level;
  const base = Math.round(
    (25 * DIFFICULTIES.reduce((sum, tier, index) => sum + tiers[tier] * (index + 1), 0)) / words,
  );
  const cells = entriesOf(level).flatMap((entry) => entry.cells);
  const checked = cells.length / new Set(cells).size - 1;
  return scoreCard(
    say("Difficulty score", "Zorluk puanı"),
    score,
    DIFFICULTIES.map((tier) => gauge(NAMES[tier], tiers[tier], words, String(tiers[tier]))),
    facts([
      [say("From the tiers", "Zorluklardan"), base],
      [
        say("Crossings, obscurity", "Kesişme, az bilinirlik"),
        `${score < base ? "−" : "+"}${Math.abs(score - base)}`,
      ],
      [say("Crossed letters", "Kesişen harfler"), formatShare(checked)],
      [say("Reused words", "Yinelenen sözcükler"), level.reused_words],
    ]),
  );
}

/** @param {LevelChange[]} history */
export function historyCard(history) {
  /** @param {LevelChange} change */
  const item = ({ earlier_clues, review_status, review_notes, changed_at, changed_by, changed_by_name }) =>
    h(
      "li",
      {},
      earlier_clues ? say("Clue edited", "İpucu düzenlendi") : badge(review_status),
      " ",
      h("small", { class: "prose" }, `${adminName(changed_by, changed_by_name)} · ${formatTime(changed_at)}`),
      !earlier_clues && review_notes && h("p", { class: "prose" }, review_notes),
    );
  return (
    history.length > 0 &&
    card(say("History", "Geçmiş"), h("ul", { class: "lines" }, history.toReversed().map(item)))
  );
}
