// Approving many levels at once, and naming those that were left.

import { send } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { named } from "../core/names.js";
import { checkbox, field, select } from "../ui/controls.js";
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

/**
 * @param {Level[]} levels
 * @param {boolean} areOfAPack
 * @param {(outcome: BulkOutcome) => void} report
 */
export function approveDialog(levels, areOfAPack, report) {
  /** @type {BulkOutcome} */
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
          select("audience", named(["solo", "team"])),
          say(
            "It is fixed once a level is in use. A pack’s level is approved for its pack, and never for teams.",
            "Bulmaca kullanıma girdikten sonra değişmez. Paketteki bulmaca paketi için onaylanır, takımlar için onaylanamaz.",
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
 * `pack`. It is named only for a level that is fixed for teams, which must be refused.
 * @param {Level} level
 * @param {string} [chosen]
 */
const audienceToSend = (level, chosen) =>
  chosen === "solo" && level.audience !== "team" ? undefined : chosen;

/** @param {Level[]} levels @param {string | undefined} chosenAudience @param {boolean} only_ready */
async function approveAll(levels, chosenAudience, only_ready) {
  const unfinished = levels.filter((level) => unsavedClues(level).length > 0);
  const finished = levels.filter((level) => !unfinished.includes(level));
  /** @type {BulkOutcome} */
  const outcome = { decided: [], refused: unfinished.map(({ id }) => ({ id, error: UNSAVED_CLUE })) };
  for (const audience of new Set([undefined, chosenAudience])) {
    const group = finished.filter((level) => audienceToSend(level, chosenAudience) === audience);
    for (let start = 0; start < group.length; start += BATCH) {
      /** @type {BulkOutcome} */
      const { decided, refused } = await send("POST", "/reviews", {
        levels: group.slice(start, start + BATCH).map(({ id, version }) => ({ id, version })),
        review_status: "approved",
        audience,
        only_ready,
        strict: true,
      });
      outcome.decided.push(...decided);
      outcome.refused.push(...refused);
    }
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
