import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatTime, say } from "../core/language.js";
import { END, START, statusBadge } from "../ui/contests.js";
import { button, pageHeader } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { teamBoard } from "./board.js";
import { NEW_EVENT, eventDialog } from "./create.js";
import { eventDetail } from "./detail.js";

/** @type {import("../ui/table.js").Column<HostedEvent>[]} */
const COLUMNS = [
  {
    title: say("Name", "Ad"),
    kind: "wide",
    cell: ({ id, name }) => h("a", { href: `#/events/${id}` }, name),
  },
  { title: say("Status", "Durum"), cell: statusBadge },
  { title: START, cell: ({ startsAt }) => formatTime(startsAt) },
  { title: END, cell: ({ endsAt }) => formatTime(endsAt) },
];

/** @param {import("../core/router.js").Route} route */
export function eventsPage({ id, query, signal }) {
  const team = query.get("team");
  if (id) return team ? teamBoard(id, team, signal) : eventDetail(id, signal);
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/events", { cursor }).then((page) => ({ rows: page.events, next: page.nextCursor }));
  const advice = say(
    "Teams fill a board of tiles by solving. An event is made from a snapshot, which you can simulate first.",
    "Takımlar bulmaca çözerek bir tahtanın kutularını doldurur. Etkinlik, önce simüle edebileceğiniz bir anlık görüntüden kurulur.",
  );
  return [
    pageHeader(say("Events", "Etkinlikler"), button(NEW_EVENT, eventDialog, { class: "primary" })),
    pagedTable(COLUMNS, fetchPage, empty(say("No events yet", "Henüz etkinlik yok"), advice)),
  ];
}
