import { get } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { formatTime, say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { refresh } from "../core/router.js";
import { badge, button, pageHeader } from "../ui/controls.js";
import { draftsOfDeleted } from "../ui/edit-form.js";
import { empty, loaded } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { packDetail } from "./detail.js";
import { ORDER, orderDialog } from "./forms.js";

/** @type {import("../ui/table.js").Column<PackSummary>[]} */
const COLUMNS = [
  { title: say("Name", "Ad"), kind: "wide", cell: ({ id, name }) => h("a", { href: `#/packs/${id}` }, name) },
  {
    title: say("Status", "Durum"),
    cell: ({ published, problem }) => [
      badge(published ? "published" : "unpublished"),
      " ",
      problem && badge("stalled"),
    ],
  },
  { title: say("Difficulty", "Zorluk"), cell: ({ from, to }) => `${NAMES[from]} → ${NAMES[to]}` },
  { title: say("Made", "Üretilen"), kind: "number", cell: ({ made, places }) => `${made} / ${places}` },
  {
    title: say("Approved", "Onaylanan"),
    kind: "number",
    cell: ({ approved, places }) => `${approved} / ${places}`,
  },
  { title: say("Asked for", "İstendi"), kind: "minor", cell: (pack) => formatTime(pack.created_at) },
];

/** @param {import("../core/router.js").Route} route */
export function packsPage({ id, signal }) {
  const drafts = draftsOfDeleted("pack");
  if (id) return [drafts, loaded(() => packDetail(id, signal))];
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/packs", { cursor }).then((page) => ({ rows: page.packs, next: page.next_cursor }));
  const advice = say(
    "A pack is a run of levels that climbs in difficulty, and is published as one.",
    "Paket, giderek zorlaşan ve bir arada yayımlanan bir dizi bulmacadır.",
  );
  return [
    pageHeader(
      say("Packs", "Paketler"),
      button(say("Refresh", "Yenile"), refresh),
      button(ORDER, orderDialog, { class: "primary" }),
    ),
    drafts,
    pagedTable(COLUMNS, fetchPage, empty(say("No packs yet", "Henüz paket yok"), advice)),
  ];
}
