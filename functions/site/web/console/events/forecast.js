// Each team's chance to win, from the latest batch that simulated the time left.

import { h } from "../../shared/dom.js";
import { get, send } from "../core/api.js";
import { createOnce, unlessAbsent } from "../core/attempts.js";
import { formatShare, formatTime, say } from "../core/language.js";
import { isUnderWay } from "../simulations/detail.js";
import { badge, card, gauge } from "../ui/controls.js";
import { problem } from "../ui/feedback.js";

/** One that is over never changes, and its report is large. @type {Forecast | undefined} */
let latest;

/** @param {EventDetail} event */
export async function readForecast({ forecastId }) {
  if (!forecastId) return undefined;
  if (latest?.id !== forecastId || isUnderWay(latest))
    latest = await get(`/simulations/${forecastId}`).catch(unlessAbsent);
  return latest;
}

/** Until the page shows a newer forecast, asking again is the same request. @param {EventDetail} event */
export const startForecast = ({ id, forecastId }) =>
  createOnce(`forecast.${id}`, { after: forecastId }, (batch) =>
    send("POST", `/events/${id}/forecast`, { id: batch }),
  );

/** @param {Forecast} forecast */
export function forecastCard(forecast) {
  const { id, status, completedRuns, runs, createdAt, error, report } = forecast;
  const teams = report?.teams.toSorted((a, b) => b.winRate - a.winRate) ?? [];
  return card(
    say("Chance to win", "Kazanma şansı"),
    h(
      "div",
      { class: "row" },
      status !== "succeeded" && badge(status),
      h(
        "span",
        { class: "muted" },
        say(`As of ${formatTime(createdAt)}`, `${formatTime(createdAt)} itibarıyla`),
      ),
      h("a", { href: `#/simulations/${id}` }, say("The whole report", "Raporun tamamı")),
    ),
    isUnderWay(forecast) && gauge(say("Runs", "Koşu"), completedRuns, runs),
    error && problem(error),
    teams.map(({ teamName, winRate }) => gauge(teamName, winRate, 1, formatShare(winRate))),
  );
}
