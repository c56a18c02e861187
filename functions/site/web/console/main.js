// Starts the console: signs in, draws the frame, and shows the page that the address names.
//
// The files are served as they are: native modules with JSDoc types. A debug build reads them from disk.
// The web player, in ../play, is written the same way. The console's conventions:
// - Build elements with `h()`, and write each sentence as `say(english, turkish)`. The
//   Content-Security-Policy allows no inline script or style.
// - List a new module in boot.js, after all that it imports. Imports between folders point one way, in the
//   order that tests/browser/structure.test.js gives.
// - Edit a stored thing with `editForm`, and create one that cannot be edited with `createOnce`. Name a
//   control after the API's path for it, so that a refusal finds it.
// - Confirm with `askAsItStands`, or `agreement` inside a form, and move on after a write with `afterReply`.
// - Use `singleClickButton` for an action that puts something else under the pointer, and `LiveView` for a
//   page that keeps itself up to date.
// To check it alone, run `npm run check` and `KARE=../../target/debug/kare npm test` in tests/browser, with
// psql on the path and Chromium at $CHROMIUM.

import { cluesPage } from "./clues/page.js";
import { reportsPage } from "./clues/reports.js";
import { suggestName } from "./core/admin.js";
import { whenTokenIsRefused } from "./core/api.js";
import { h } from "../shared/dom.js";
import { language, say } from "./core/language.js";
import { finishSignIn, isBackFromProvider, noteSignOut, resumeSignIn } from "./core/oidc.js";
import { currentRoute } from "./core/router.js";
import { adoptLinkToken, forgetSession, token } from "./core/session.js";
import { eventsPage } from "./events/list.js";
import { insightsPage } from "./insights/page.js";
import { moderationPage } from "./moderation/page.js";
import { dailyPage } from "./operations/daily.js";
import { jobsPage } from "./operations/jobs.js";
import { profilesPage } from "./operations/profiles.js";
import { stockPage } from "./operations/stock.js";
import { wordsPage } from "./operations/words.js";
import { packsPage } from "./packs/list.js";
import { puzzlesPage } from "./puzzles/list.js";
import { levelsPage } from "./review/list.js";
import { reviewPage } from "./review/page.js";
import { simulationsPage } from "./simulations/list.js";
import { tournamentsPage } from "./tournaments/list.js";
import { closeDialogs } from "./ui/dialog.js";
import { loaded, toasts } from "./ui/feedback.js";
import { topBar } from "./ui/top-bar.js";
import { askToSignIn, signInPage, signOutPage, signingInPage } from "./ui/sign-in.js";

/** @type {import("./ui/top-bar.js").Group[]} */
const GROUPS = [
  {
    title: say("Editing", "Yayın"),
    sections: [
      { name: "review", title: say("Review", "İnceleme"), page: reviewPage },
      { name: "levels", title: say("Levels", "Bulmacalar"), page: levelsPage },
      { name: "packs", title: say("Packs", "Paketler"), page: packsPage },
      { name: "clues", title: say("Clues", "İpuçları"), page: cluesPage },
      { name: "reports", title: say("Reports", "Bildirimler"), page: reportsPage },
      { name: "insights", title: say("Insights", "Bulgular"), page: insightsPage },
    ],
  },
  {
    title: say("Supply", "Üretim"),
    sections: [
      { name: "stock", title: say("Stock", "Stok"), page: stockPage },
      { name: "words", title: say("Words", "Sözcükler"), page: wordsPage },
      { name: "daily", title: say("Daily", "Günlük"), page: dailyPage },
      { name: "jobs", title: say("Jobs", "İşler"), page: jobsPage },
      { name: "profiles", title: say("Profiles", "Profiller"), page: profilesPage },
    ],
  },
  {
    title: say("Play", "Oyun"),
    sections: [
      { name: "puzzles", title: say("Puzzles", "Bilmeceler"), page: puzzlesPage },
      { name: "tournaments", title: say("Tournaments", "Turnuvalar"), page: tournamentsPage },
      { name: "events", title: say("Events", "Etkinlikler"), page: eventsPage },
      { name: "simulations", title: say("Simulations", "Simülasyonlar"), page: simulationsPage },
      { name: "moderation", title: say("Moderation", "Denetim"), page: moderationPage },
    ],
  },
];
const SECTIONS = GROUPS.flatMap(({ sections }) => sections);

let visit = new AbortController();

function showPage() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  const route = currentRoute(visit.signal);
  const section = SECTIONS.find(({ name }) => name === route.section) ?? SECTIONS[0];
  const main = h(
    "main",
    { tabindex: -1, class: `page-${section.name}` },
    loaded(async () => section.page(route)),
  );
  document.title = `${section.title} · Kare`;
  document.body.replaceChildren(topBar(GROUPS, section, signOut), toasts, main);
  document.querySelector("nav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

/** Finishes whatever trip to the provider the page has come back from. */
async function welcomeBack() {
  await resumeSignIn();
  if (!isBackFromProvider()) return;
  document.body.replaceChildren(topBar(), signingInPage());
  const name = await finishSignIn();
  if (name) await suggestName(name);
}

function signOut() {
  visit.abort();
  closeDialogs();
  forgetSession();
  noteSignOut();
  document.body.replaceChildren(topBar(), signOutPage());
}

document.documentElement.lang = language;
whenTokenIsRefused(askToSignIn);
adoptLinkToken();
const refusal = await welcomeBack().catch((/** @type {unknown} */ error) => error);
addEventListener("hashchange", () => {
  if (adoptLinkToken()) location.reload();
  else if (token()) showPage();
});
if (token() && !refusal) showPage();
else document.body.replaceChildren(topBar(), signInPage(refusal));
