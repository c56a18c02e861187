// Loads the console a few files at a time. Each file is a call to a function, and a new AWS account
// runs ten at once, while a browser asks for all of a module's imports together.
// This file imports nothing, so that it can report the failure of any other.

const AT_ONCE = 6;
const MAX_RELOADS = 2;
const RELOAD_PAUSE_MS = 1000;
const RELOADS = "kare.reloads";

/** Each stands after all that it imports, so importing it asks for one file only. */
const MODULES = [
  "../shared/dom.js",
  "../shared/request.js",
  "../shared/oidc.js",
  "../shared/crossword.js",
  "../shared/grid.js",
  "core/language.js",
  "core/router.js",
  "core/session.js",
  "core/api.js",
  "core/drafts.js",
  "core/merge.js",
  "core/attempts.js",
  "core/edit.js",
  "core/names.js",
  "core/text.js",
  "core/admin.js",
  "core/oidc.js",
  "ui/controls.js",
  "ui/keep-clear.js",
  "ui/feedback.js",
  "ui/refusals.js",
  "ui/form.js",
  "ui/edit-form.js",
  "ui/dialog.js",
  "ui/level-picker.js",
  "ui/sign-in.js",
  "ui/table.js",
  "ui/own-name.js",
  "ui/top-bar.js",
  "ui/level-links.js",
  "ui/recipe.js",
  "ui/keys.js",
  "ui/files.js",
  "ui/live.js",
  "ui/contests.js",
  "clues/bank.js",
  "clues/editor.js",
  "clues/outcomes.js",
  "clues/actions.js",
  "clues/outbox.js",
  "clues/reading.js",
  "clues/word-clues.js",
  "clues/desk.js",
  "clues/mend-levels.js",
  "clues/page.js",
  "clues/reports.js",
  "operations/schedule.js",
  "operations/daily.js",
  "operations/chosen-words.js",
  "operations/jobs.js",
  "operations/profiles.js",
  "operations/stock.js",
  "operations/word-levels.js",
  "operations/word-editor.js",
  "operations/words.js",
  "packs/booklet.js",
  "packs/climb.js",
  "packs/metadata.js",
  "packs/forms.js",
  "packs/add-levels.js",
  "packs/live-pack.js",
  "packs/places.js",
  "packs/detail.js",
  "packs/list.js",
  "puzzles/answers.js",
  "puzzles/merge-parts.js",
  "puzzles/resource.js",
  "puzzles/state.js",
  "puzzles/removal.js",
  "puzzles/accepted-answers.js",
  "puzzles/detail.js",
  "puzzles/parts.js",
  "puzzles/editor.js",
  "puzzles/team-crossword.js",
  "puzzles/list.js",
  "simulations/report.js",
  "simulations/detail.js",
  "simulations/upload.js",
  "simulations/list.js",
  "events/bindings.js",
  "events/create.js",
  "events/forecast.js",
  "events/roster.js",
  "events/board.js",
  "events/detail.js",
  "events/list.js",
  "tournaments/forms.js",
  "tournaments/detail.js",
  "tournaments/list.js",
  "moderation/flags.js",
  "moderation/account.js",
  "moderation/page.js",
  "insights/level.js",
  "insights/tier-changes.js",
  "insights/page.js",
  "review/crossword.js",
  "review/server-markup.js",
  "review/printout.js",
  "review/export.js",
  "review/arrow-picture.js",
  "review/thumbnail.js",
  "review/level-requests.js",
  "review/import.js",
  "review/other-clues.js",
  "review/desk-notices.js",
  "review/grid.js",
  "review/claims.js",
  "review/clue-drafts.js",
  "review/reading.js",
  "review/clue-editor.js",
  "review/conflict.js",
  "review/decision-log.js",
  "review/questions.js",
  "review/decisions.js",
  "review/turns.js",
  "review/ticks.js",
  "review/bulk-approval.js",
  "review/repair.js",
  "review/actions.js",
  "review/clues.js",
  "review/facts.js",
  "review/solver.js",
  "review/level.js",
  "review/queue.js",
  "review/filters.js",
  "review/desk.js",
  "review/list.js",
  "review/shortcuts.js",
  "review/page.js",
];

async function load() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "stylesheet" && !link.sheet?.cssRules.length) throw new Error(`${link.href} is missing`);
  }
  const waiting = MODULES.values();
  const importInTurn = async () => {
    for (const module of waiting) await import(`./${module}`);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, importInTurn));
  await import("./main.js");
}

/** A browser may remember a failed import until the page is loaded again. Says whether it will be. */
function reloadSoon() {
  try {
    const reloads = Number(sessionStorage.getItem(RELOADS)) + 1;
    sessionStorage.setItem(RELOADS, String(reloads > MAX_RELOADS ? 0 : reloads));
    if (reloads > MAX_RELOADS) return false;
    setTimeout(() => location.reload(), reloads * RELOAD_PAUSE_MS);
    return true;
  } catch {
    // With no storage to count in, the reloads would never end.
    return false;
  }
}

function showFailure() {
  const failure = /** @type {HTMLTemplateElement} */ (document.querySelector("#failure"));
  document.body.replaceChildren(failure.content);
  document.querySelector("button")?.addEventListener("click", () => location.reload());
}

load().then(
  () => sessionStorage.removeItem(RELOADS),
  (error) => {
    console.error(error);
    if (!reloadSoon()) showFailure();
  },
);
