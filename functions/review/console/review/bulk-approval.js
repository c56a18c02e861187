// Approving many levels at once, and naming those that were left.

import { send } from "../core/api.js";
import { say } from "../core/language.js";
import { named } from "../core/names.js";
import { field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { unsavedClues } from "./clue-drafts.js";
import { whoChanged } from "./conflict.js";
import { loadHistory } from "./level-requests.js";

/** The most that the API takes in one request. */
const BATCH = 100;
/** Saying who changed a level takes a request, so the rest keep the server's sentence. */
const MAX_EXPLAINED = 5;

const UNSAVED_CLUE = say(
  "You typed a clue for it and did not save it.",
  "Yazdığınız bir ipucu kaydedilmedi.",
);

/** @param {Level[]} levels @param {(outcome: BulkOutcome) => void} report */
export function approveDialog(levels, report) {
  /** @type {BulkOutcome} */
  let outcome;
  formDialog(
    say(`Approve selected (${levels.length})`, `Seçilenleri onayla (${levels.length})`),
    {
      label: say("Approve", "Onayla"),
      submit: async ({ audience }) => (outcome = await approveAll(levels, audience)),
      done: () => report(outcome),
    },
    field(
      say("Audience", "Kitle"),
      select("audience", named(["solo", "team"])),
      say("It is fixed once a level is in use.", "Bulmaca kullanıma girdikten sonra değişmez."),
    ),
  );
}

/** @param {Level[]} levels @param {string} audience */
async function approveAll(levels, audience) {
  const unfinished = levels.filter((level) => unsavedClues(level).length > 0);
  const ready = levels.filter((level) => !unfinished.includes(level));
  /** @type {BulkOutcome} */
  const outcome = { decided: [], refused: unfinished.map(({ id }) => ({ id, error: UNSAVED_CLUE })) };
  for (let start = 0; start < ready.length; start += BATCH) {
    /** @type {BulkOutcome} */
    const { decided, refused } = await send("POST", "/reviews", {
      levels: ready.slice(start, start + BATCH).map(({ id, version }) => ({ id, version })),
      review_status: "approved",
      audience,
      strict: true,
    });
    outcome.decided.push(...decided);
    outcome.refused.push(...refused);
  }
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
