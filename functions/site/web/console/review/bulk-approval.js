// Approving many levels at once, and naming those that were left.

import { send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { named } from "../core/names.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { reporting, toast } from "../ui/feedback.js";
import { levelLinks } from "../ui/level-links.js";
import { unsavedClues } from "./clue-drafts.js";
import {
  approvedByMe,
  audienceIsFixed,
  earlierApprovalSaved,
  isForOthers,
  isSetApart,
  whoChanged,
} from "./conflict.js";
import { DecisionLog } from "./decision-log.js";
import { loadHistory, undoDecision } from "./level-requests.js";

/** @typedef {BulkOutcome & { earlier: Level[] }} Outcome `earlier` were approved by a request that got no reply. */

/** The most that the API takes in one request. */
const BATCH = 100;
/** Saying who changed a level takes a request, so the rest keep the server's sentence. */
const MAX_EXPLAINED = 5;

/** By level, the audiences that were chosen in requests that got no reply. @type {Map<string, (string | undefined)[]>} */
const unanswered = new Map();

const UNSAVED_CLUE = say(
  "You typed a clue for it and did not save it.",
  "Yazdığınız bir ipucu kaydedilmedi.",
);

/**
 * @param {Level[]} levels
 * @param {boolean} areOfAPack
 * @param {(outcome: Outcome) => void} report
 */
export function approveDialog(levels, areOfAPack, report) {
  /** @type {Outcome} */
  let outcome;
  formDialog(
    say(`Approve selected (${levels.length})`, `Seçilenleri onayla (${levels.length})`),
    {
      label: say("Approve", "Onayla"),
      submit: async ({ audience, only_ready }) =>
        (outcome = await approveAll(levels, audience, Boolean(only_ready))),
      done: () => report(outcome),
    },
    areOfAPack
      ? h("p", {}, say("They are approved for their pack.", "Bu bulmacalar paketleri için onaylanır."))
      : field(
          say("Audience", "Kitle"),
          select("audience", named(["solo", "team", "daily"])),
          say(
            "It is fixed once a level is in use. A pack’s level is approved for its pack, and for nothing else. A daily level is hidden until its day, and must be a square of 8 to 15.",
            "Bulmaca kullanıma girdikten sonra değişmez. Paketteki bulmaca yalnızca paketi için onaylanır. Günlük bulmaca gününe dek gizlidir ve 8–15 boyunda bir kare olmalıdır.",
          ),
        ),
    checkbox(
      say(
        "Only those with no unchecked clue and no warning",
        "Yalnızca okunacak ipucu ve uyarısı olmayanlar",
      ),
      "only_ready",
    ),
    h(
      "small",
      {},
      say(
        "Bulk approval checks no clue. Only approving a level on its own page does.",
        "Toplu onay hiçbir ipucunu denetlenmiş saymaz. Bunun için bulmacayı kendi sayfasında onaylayın.",
      ),
    ),
  );
}

/**
 * The list does not say which levels are in packs, so `solo` is left to the server, which gives those
 * `pack`. It is named only for a level that is fixed for teams or as a daily, which must be refused.
 * @param {Level} level
 * @param {string} [chosen]
 */
const audienceToSend = (level, chosen) =>
  chosen === "solo" && !isSetApart(level.audience) ? undefined : chosen;

/** @param {Level[]} levels @param {string | undefined} chosenAudience @param {boolean} only_ready */
async function approveAll(levels, chosenAudience, only_ready) {
  const unfinished = levels.filter((level) => unsavedClues(level).length > 0);
  const earlier = await approvedForOthers(levels, chosenAudience);
  const finished = levels.filter(
    (level) => !unfinished.includes(level) && !earlier.some(({ id }) => id === level.id),
  );
  /** @type {Outcome} */
  const outcome = {
    earlier,
    decided: [],
    refused: unfinished.map(({ id }) => ({ id, error: UNSAVED_CLUE })),
  };
  for (const audience of new Set([undefined, chosenAudience])) {
    const group = finished.filter((level) => audienceToSend(level, chosenAudience) === audience);
    for (let start = 0; start < group.length; start += BATCH) {
      const batch = group.slice(start, start + BATCH);
      for (const { id } of batch) unanswered.set(id, [...(unanswered.get(id) ?? []), chosenAudience]);
      /** @type {BulkOutcome} */
      const { decided, refused } = await send("POST", "/reviews", {
        levels: batch.map(({ id, version }) => ({ id, version })),
        review_status: "approved",
        audience,
        only_ready,
        strict: true,
      });
      outcome.decided.push(...decided);
      outcome.refused.push(...refused);
    }
  }
  for (const { id } of levels) unanswered.delete(id);
  for (const refusal of outcome.refused.filter(({ code }) => code === "audience_fixed"))
    refusal.error = audienceIsFixed(levels.find(({ id }) => id === refusal.id)?.audience);
  const stale = outcome.refused.filter(({ code }) => code === "stale_version");
  await Promise.all(
    stale.slice(0, MAX_EXPLAINED).map(async (refusal) => {
      const seenVersion = levels.find(({ id }) => id === refusal.id)?.version ?? 0;
      const history = await loadHistory(refusal.id).catch(() => []);
      refusal.error = (await whoChanged(history, seenVersion)) ?? refusal.error;
    }),
  );
  return outcome;
}

/**
 * Those that an unanswered request approved for another audience. The desk's Undo learns of them too.
 * @param {Level[]} levels
 * @param {string} [chosen]
 */
async function approvedForOthers(levels, chosen) {
  const approved = [];
  for (const level of levels.filter(({ id }) => unanswered.get(id)?.some((sent) => sent !== chosen))) {
    const now = await approvedByMe(level);
    if (!now || !isForOthers(now, chosen)) continue;
    new DecisionLog().confirm(now);
    approved.push(now);
  }
  return approved;
}

/** @param {Level[]} levels @param {() => void} undone @param {AbortSignal} signal */
export function earlierApprovalNotice(levels, undone, signal) {
  const failure = h("div");
  const left = [...levels];
  async function undoAll() {
    fill(failure);
    for (const { id, version } of [...left]) {
      await undoDecision(id, version);
      new DecisionLog().forget(id);
      left.shift();
    }
    toast(say("The decision was taken back.", "Karar geri alındı."));
    if (!signal.aborted) undone();
  }
  const undo = button(say("Undo", "Geri al"), reporting(failure, undoAll), { key: "U" });
  /** @param {KeyboardEvent} event */
  function press({ key, repeat, ctrlKey, metaKey, altKey, target }) {
    if (key.toUpperCase() !== "U" || repeat || ctrlKey || metaKey || altKey || !undo.isConnected) return;
    if (!(target instanceof Element && target.closest("dialog, form"))) undo.click();
  }
  document.addEventListener("keydown", press, { signal });
  return h(
    "div",
    { class: "notice", role: "status" },
    h("div", {}, earlierApprovalSaved(levels), levelLinks(levels), failure),
    undo,
  );
}
