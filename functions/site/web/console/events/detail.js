// One event as it goes on, and all that its host does with it.

import { download, h } from "../../shared/dom.js";
import { get, getFile, send } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { isUnderWay } from "../simulations/detail.js";
import { CALL_OFF, END, START, callOff, calledOff, statusBadge } from "../ui/contests.js";
import { card, facts, pageHeader } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { empty } from "../ui/feedback.js";
import { LiveView } from "../ui/live.js";
import { table } from "../ui/table.js";
import { playInWords } from "./bindings.js";
import { rowName, teamName } from "./board.js";
import { BINDINGS, LARGEST_TEAM } from "./create.js";
import { forecastCard, readForecast, startForecast } from "./forecast.js";
import { playerName } from "./roster.js";

/** @typedef {{ event: EventDetail, rows: EventEntry[], hasMore: boolean, forecast?: Forecast }} Watched */
/** @typedef {LiveView<Watched | undefined>} View */

const FORECAST_POLL_MS = 1000;
const END_NOW = say("End now", "Şimdi bitir");

/** @param {string} id @param {AbortSignal} signal */
export function eventDetail(id, signal) {
  async function read() {
    /** @type {EventDetail} */
    const event = await get(`/events/${id}`);
    const [board, forecast] = await Promise.all([
      view.readBoard((query) => get(`/events/${id}/entries`, query)),
      readForecast(event),
    ]);
    return /** @type {Watched} */ ({ event, ...board, forecast });
  }
  /** @type {View} */
  const view = new LiveView({
    signal,
    read: () => read().catch(unlessAbsent),
    draw: (watched) => (watched ? draw(view, watched) : calledOff()),
    pauseMs: (watched) => (watched?.forecast && isUnderWay(watched.forecast) ? FORECAST_POLL_MS : undefined),
  });
  return view.open();
}

/** @param {View} view @param {Watched} watched */
function draw(view, { event, rows, hasMore, forecast }) {
  return [
    pageHeader(event.name, statusBadge(event)),
    h("div", { class: "row" }, actions(view, event, forecast)),
    forecast && forecastCard(forecast),
    h("h2", {}, say(`Teams (${formatNumber(event.entries)})`, `Takımlar (${formatNumber(event.entries)})`)),
    rows.length > 0 ? standings(event, rows) : empty(say("No team has entered", "Katılan takım yok")),
    hasMore && view.moreButton(),
    aboutCard(event),
    card(
      BINDINGS,
      facts(Object.entries(event.bindings).map(([activity, play]) => [activity, playInWords(play)])),
    ),
  ];
}

/** @param {View} view @param {EventDetail} event @param {Forecast} [forecast] */
function actions(view, event, forecast) {
  const { id, status, entries } = event;
  if (status === "upcoming") return view.button(CALL_OFF, () => callOff("events", id), { class: "reject" });
  const saveSnapshot = async () => download(await getFile(`/events/${id}/snapshot`), `kare-event-${id}.json`);
  return [
    status === "running" &&
      view.button(say("Forecast", "Tahmin et"), () => startForecast(event), {
        class: "primary",
        disabled: entries === 0 || Boolean(forecast && isUnderWay(forecast)),
      }),
    view.button(say("Download the measured snapshot", "Ölçülen anlık görüntüyü indir"), saveSnapshot, {
      disabled: entries === 0,
    }),
    status === "running" && view.button(END_NOW, () => end(event), { class: "reject" }),
  ];
}

/** @param {EventDetail} event */
async function end({ id, name }) {
  const consequence = say(
    "Later solves will not count, and the seed and every board become public. This cannot be undone.",
    "Bundan sonraki çözümler sayılmaz; tohum ve bütün tahtalar herkese açılır. Bu işlem geri alınamaz.",
  );
  if (
    await ask(say(`End “${name}” now?`, `“${name}” şimdi bitirilsin mi?`), END_NOW, h("p", {}, consequence))
  )
    await send("POST", `/events/${id}/end`);
}

/** @param {EventDetail} event @param {EventEntry[]} rows */
function standings({ id }, rows) {
  return table(
    [
      {
        title: say("Team", "Takım"),
        kind: "wide",
        cell: (row) => [
          `${rows.indexOf(row) + 1}. `,
          h("a", { href: `#/events/${id}?team=${row.teamId}` }, teamName(row)),
          h("div", {}, h("small", {}, row.roster.map(playerName).join(", "))),
        ],
      },
      { title: say("Points", "Puan"), kind: "number", cell: ({ points }) => formatNumber(points) },
      { title: say("Reached", "Ulaştığı"), cell: ({ rowReached }) => rowName(rowReached) },
      { title: say("Attempts", "Deneme"), kind: "number", cell: ({ attempts }) => formatNumber(attempts) },
    ],
    rows,
  );
}

/** @param {EventDetail} event */
function aboutCard({ startsAt, endsAt, maxTeamSize, seedHash, seed }) {
  return card(
    say("About this event", "Künye"),
    facts([
      [START, formatTime(startsAt)],
      [END, formatTime(endsAt)],
      [LARGEST_TEAM, maxTeamSize],
      [say("Seed’s SHA-256", "Tohumun SHA-256 özeti"), h("code", { class: "digest" }, seedHash)],
      [
        say("Seed", "Tohum"),
        seed ? h("code", { class: "digest" }, seed) : say("Secret until the end", "Bitişe dek gizli"),
      ],
    ]),
  );
}
