// How one level was played.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatNumber, formatShare, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { pageHeader, tile } from "../ui/controls.js";
import { table } from "../ui/table.js";

export const HOW_PLAYED = say("How it was played", "Nasıl oynandı");

/** @type {import("../ui/table.js").Column<LevelInsights["entries"][number]>[]} */
const COLUMNS = [
  {
    title: say("Clue", "İpucu"),
    kind: "wide",
    cell: ({ answer, question }) => h("span", { lang: "tr" }, h("b", {}, answer), " ", question),
  },
  { title: say("Entry", "Yeri"), cell: ({ number, direction }) => `${number} ${NAMES[direction]}` },
  { title: say("Hints", "Açılan harf"), kind: "number", cell: ({ hints }) => formatNumber(hints) },
];

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} id */
export async function levelInsights(id) {
  /** @type {LevelInsights} */
  const { starts, finishes, median_seconds: median, entries } = await get(`/levels/${id}/insights`);
  const share = starts > 0 ? ` (${formatShare(finishes / starts)})` : "";
  const note =
    entries.length > 0
      ? say("A crossed cell counts for both its entries.", "Kesişen bir kare iki sözcüğe de sayılır.")
      : say("Nobody has taken a hint.", "Kimse harf açtırmadı.");
  return h(
    "div",
    { class: "stack narrow" },
    pageHeader(
      HOW_PLAYED,
      h("a", { href: `#/review/${id}` }, say(`Open level ${shortId(id)}`, `Bulmacayı aç: ${shortId(id)}`)),
    ),
    h(
      "div",
      { class: "tiles" },
      tile(formatNumber(starts), say("started", "başlayan")),
      tile(formatNumber(finishes), say("finished", "bitiren") + share),
      tile(median == null ? "–" : clock(median), say("median time, in minutes", "ortanca süre (dakika)")),
    ),
    h("h2", {}, say("Most hinted entries", "En çok harf açtırılan sözcükler")),
    h("p", { class: "muted" }, note),
    entries.length > 0 && table(COLUMNS, entries),
  );
}
