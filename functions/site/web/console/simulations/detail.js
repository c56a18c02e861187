// One simulation: its progress while it runs, and then its report.

import { get, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { refresh } from "../core/router.js";
import { badge, button, gauge, pageHeader } from "../ui/controls.js";
import { afterReply, faultList, loaded, problem, reporting } from "../ui/feedback.js";
import { KINDS, downloadReport, downloadSnapshot, report } from "./report.js";

const POLL_MS = 1000;

/** @param {Simulation} simulation */
export const isUnderWay = ({ status }) => status === "queued" || status === "running";

/** @param {string} id @param {AbortSignal} signal */
export async function simulationDetail(id, signal) {
  const path = `/simulations/${id}`;
  /** @type {Simulation} */
  const first = await get(path);
  const [state, outcome, failure] = [h("div", { class: "stack" }), h("div", { class: "stack" }), h("div")];
  const cancel = button(
    say("Cancel the simulation", "Simülasyonu iptal et"),
    reporting(failure, () => afterReply(send("DELETE", path), refresh)),
    { class: "reject" },
  );
  const save = button(
    say("Download the report", "Raporu indir"),
    reporting(failure, () => downloadReport(id)),
  );
  const saveSnapshot = button(
    say("Download the new snapshot", "Yeni anlık görüntüyü indir"),
    reporting(failure, () => downloadSnapshot(id)),
    { class: "primary" },
  );

  /** @param {Simulation} simulation */
  function show(simulation) {
    const { kind, status, completedRuns, runs, seed, createdAt, error, warnings = [] } = simulation;
    const done = `${formatNumber(completedRuns)} / ${formatNumber(runs)}`;
    cancel.hidden = !isUnderWay(simulation);
    save.hidden = status !== "succeeded";
    saveSnapshot.hidden = save.hidden || kind !== "balance";
    fill(
      state,
      h(
        "div",
        { class: "row" },
        badge(status),
        h(
          "span",
          { class: "muted" },
          `${KINDS[kind]} · ${formatTime(createdAt)} · ${say("seed", "tohum")}: ${seed}`,
        ),
      ),
      status !== "succeeded" &&
        h("div", { class: "card" }, gauge(say("Runs", "Koşu"), completedRuns, runs, done)),
      warnings.length > 0 && h("div", { class: "notice" }, faultList(warnings)),
    );
    if (isUnderWay(simulation)) setTimeout(poll, POLL_MS);
    else fill(outcome, error && problem(error), status === "succeeded" && loaded(() => report(id)));
  }

  function poll() {
    if (signal.aborted) return;
    fill(outcome);
    get(path).then(show, (error) => fill(outcome, problem(error, poll)));
  }

  show(first);
  return h(
    "div",
    { class: "stack narrow" },
    pageHeader(first.eventName, cancel, save, saveSnapshot),
    failure,
    state,
    outcome,
  );
}
