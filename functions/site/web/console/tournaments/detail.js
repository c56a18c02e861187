// One tournament, with its board as players see it.

import { h } from "../../shared/dom.js";
import { get, getAsPlayer } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { CALL_OFF, END, START, callOff, calledOff, statusBadge } from "../ui/contests.js";
import { card, facts, pageHeader } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { LiveView } from "../ui/live.js";
import { table } from "../ui/table.js";
import { FREEZE, PUZZLES, TEAM_SIZE, editDialog, teamPuzzles } from "./forms.js";

/**
 * @typedef {object} Watched
 * @property {Tournament} tournament
 * @property {"upcoming" | "running" | "frozen" | "finished"} status
 * @property {Standing[]} rows
 * @property {boolean} hasMore
 */

/** @type {import("../ui/table.js").Column<Standing>[]} */
const COLUMNS = [
  {
    title: say("Team", "Takım"),
    kind: "wide",
    cell: ({ id, rank, name, tag }) => [
      `${rank}. `,
      h("a", { href: `#/moderation/${id}?view=teams` }, name),
      " ",
      h("small", {}, tag),
    ],
  },
  { title: say("Points", "Puan"), kind: "number", cell: ({ points }) => formatNumber(points) },
];

/** @param {string} id @param {AbortSignal} signal */
export function tournamentDetail(id, signal) {
  const path = `/tournaments/${id}`;
  /** @type {Map<string, string>} */
  let titles = new Map();
  async function read() {
    const [tournament, { status }, board] = await Promise.all([
      /** @type {Promise<Tournament>} */ (get(path)),
      getAsPlayer(path),
      view.readBoard((query) => getAsPlayer(`${path}/leaderboard`, query)),
    ]);
    if (tournament.puzzleIds.some((puzzle) => !titles.has(puzzle)))
      titles = new Map((await teamPuzzles()).map(({ id, title }) => [id, title]));
    return /** @type {Watched} */ ({ tournament, status, ...board });
  }
  /** @type {LiveView<Watched | undefined>} */
  const view = new LiveView({
    signal,
    read: () => read().catch(unlessAbsent),
    draw: (watched) => (watched ? draw(view, watched, titles) : calledOff()),
  });
  return view.open();
}

/** @param {LiveView<Watched | undefined>} view @param {Watched} watched @param {Map<string, string>} titles */
function draw(view, { tournament, status, rows, hasMore }, titles) {
  const { name, startsAt, endsAt, freezeAt, teamSize, entryCount, puzzleIds } = tournament;
  const hasStarted = status !== "upcoming";
  const frozen = say(
    "The board stands still until the end, for you too.",
    "Sıralama bitişe dek sizin için de donmuş durumda.",
  );
  const links = puzzleIds.map((id) => h("a", { href: `#/puzzles/${id}` }, titles.get(id) ?? shortId(id)));
  return [
    pageHeader(name, statusBadge({ status })),
    h(
      "div",
      { class: "row" },
      view.button(say("Edit", "Düzenle"), () => editDialog(tournament, hasStarted, () => view.reload())),
      !hasStarted && view.button(CALL_OFF, () => callOff("tournaments", tournament.id), { class: "reject" }),
    ),
    h("h2", {}, say("Board", "Sıralama")),
    status === "frozen" && h("p", { class: "notice" }, frozen),
    rows.length > 0
      ? table(COLUMNS, rows)
      : empty(say("No team is on the board yet", "Sıralamada henüz takım yok")),
    hasMore && view.moreButton(),
    card(
      say("About this tournament", "Künye"),
      facts([
        [START, formatTime(startsAt)],
        [FREEZE, freezeAt ? formatTime(freezeAt) : "–"],
        [END, formatTime(endsAt)],
        [TEAM_SIZE, teamSize],
        [say("Teams entered", "Katılan takım"), formatNumber(entryCount)],
      ]),
    ),
    card(
      PUZZLES,
      h("div", { class: "links prose" }, links.length > 0 ? links : say("None yet.", "Henüz yok.")),
    ),
  ];
}
