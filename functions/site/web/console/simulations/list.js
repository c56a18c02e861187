import { get } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { refresh } from "../core/router.js";
import { badge, button, pageHeader } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { simulationDetail } from "./detail.js";
import { KINDS } from "./report.js";
import { uploadDialog } from "./upload.js";

/** @type {import("../ui/table.js").Column<Simulation>[]} */
const COLUMNS = [
  {
    title: say("Event", "Etkinlik"),
    kind: "wide",
    cell: ({ id, eventName }) => h("a", { href: `#/simulations/${id}` }, eventName),
  },
  { title: say("Kind", "Tür"), cell: ({ kind }) => KINDS[kind] },
  { title: say("Status", "Durum"), cell: ({ status }) => badge(status) },
  {
    title: say("Runs", "Koşu"),
    kind: "number",
    cell: ({ completedRuns, runs }) => `${formatNumber(completedRuns)} / ${formatNumber(runs)}`,
  },
  { title: say("Started", "Başladı"), cell: ({ createdAt }) => formatTime(createdAt) },
];

/** @param {import("../core/router.js").Route} route */
export function simulationsPage({ id, signal }) {
  if (id) return simulationDetail(id, signal);
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/simulations", { cursor }).then((page) => ({ rows: page.simulations, next: page.nextCursor }));
  const advice = say(
    "Upload an event’s snapshot to see how it would play out.",
    "Bir etkinliğin nasıl geçeceğini görmek için anlık görüntüsünü yükleyin.",
  );
  return [
    pageHeader(
      say("Simulations", "Simülasyonlar"),
      button(say("Refresh", "Yenile"), refresh),
      button(say("New simulation", "Yeni simülasyon"), uploadDialog, { class: "primary" }),
    ),
    pagedTable(COLUMNS, fetchPage, empty(say("No simulations yet", "Henüz simülasyon yok"), advice)),
  ];
}
