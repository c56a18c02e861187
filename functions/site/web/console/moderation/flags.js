// Solves that were faster than anybody types.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { badge } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";

export const FLAGS = say("Flagged solves", "Şüpheli çözümler");

/** @param {{ banned: boolean, voidedFrom?: string | null }} account */
export const sanctions = ({ banned, voidedFrom }) => [
  banned && badge("banned"),
  " ",
  voidedFrom && badge("voided"),
];

/** @type {import("../ui/table.js").Column<FlaggedSolve>[]} */
const WHO = [
  {
    title: say("Player", "Oyuncu"),
    kind: "wide",
    cell: (flag) => [h("a", { href: `#/moderation/${flag.userId}` }, flag.name), " ", ...sanctions(flag)],
  },
  { title: say("Their flags", "Toplam şüpheli"), kind: "number", cell: ({ flags }) => formatNumber(flags) },
];

/** @type {import("../ui/table.js").Column<FlaggedSolve>[]} */
const WHAT = [
  {
    title: say("Level", "Bulmaca"),
    cell: ({ levelId }) => h("a", { href: `#/review/${levelId}`, class: "id" }, shortId(levelId)),
  },
  { title: say("Letters", "Harf"), kind: "number", cell: ({ letters }) => letters },
  {
    title: say("Seconds", "Saniye"),
    kind: "number",
    cell: ({ seconds }) => formatNumber(Math.round(seconds * 10) / 10),
  },
  { title: say("Finished", "Bitirdi"), cell: ({ finishedAt }) => formatTime(finishedAt) },
];

/** @param {string} [userId] Everybody's, unless given. */
export function flagTable(userId) {
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/flags", { userId, cursor }).then((page) => ({ rows: page.flags, next: page.nextCursor }));
  const meaning = say(
    "A solve that is faster than anybody types is paid, but stays off its level’s board.",
    "Kimsenin yazamayacağı kadar hızlı bir çözüm puan alır, ama bulmacanın sıralamasına girmez.",
  );
  return pagedTable(
    userId ? WHAT : [...WHO, ...WHAT],
    fetchPage,
    empty(say("No solve is flagged", "Şüpheli çözüm yok"), meaning),
  );
}
