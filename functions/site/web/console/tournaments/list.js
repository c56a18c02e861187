import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { END, START } from "../ui/contests.js";
import { button, pageHeader } from "../ui/controls.js";
import { draftsOfDeleted } from "../ui/edit-form.js";
import { empty, loaded } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { tournamentDetail } from "./detail.js";
import { NEW_TOURNAMENT, createDialog } from "./forms.js";

/** @type {import("../ui/table.js").Column<Tournament>[]} */
const COLUMNS = [
  {
    title: say("Name", "Ad"),
    kind: "wide",
    cell: ({ id, name }) => h("a", { href: `#/tournaments/${id}` }, name),
  },
  { title: START, cell: ({ startsAt }) => formatTime(startsAt) },
  { title: END, cell: ({ endsAt }) => formatTime(endsAt) },
  { title: say("Teams", "Takım"), kind: "number", cell: ({ entryCount }) => formatNumber(entryCount) },
];

/** @param {import("../core/router.js").Route} route */
export function tournamentsPage({ id, signal }) {
  const drafts = draftsOfDeleted("tournament");
  if (id) return [drafts, loaded(() => tournamentDetail(id, signal))];
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/tournaments", { cursor }).then((page) => ({ rows: page.tournaments, next: page.nextCursor }));
  const advice = say(
    "Teams of one size race through puzzles that stay hidden until the start.",
    "Aynı büyüklükteki takımlar, başlangıca dek gizli kalan bilmecelerde yarışır.",
  );
  return [
    pageHeader(say("Tournaments", "Turnuvalar"), button(NEW_TOURNAMENT, createDialog, { class: "primary" })),
    drafts,
    pagedTable(COLUMNS, fetchPage, empty(say("No tournaments yet", "Henüz turnuva yok"), advice)),
  ];
}
