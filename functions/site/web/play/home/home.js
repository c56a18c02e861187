// Home: today's level, the streak, running events, the packs and the archive.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { isGuest, refresh } from "../core/device.js";
import { levelAt, monthOf, myStats, packs, standingIn } from "../core/library.js";
import { signIn } from "../core/session.js";
import { sheetOf } from "../core/sheets.js";
import { sync } from "../core/sync.js";
import { DIFFICULTIES, clock, dayName, eventTime } from "../core/text.js";
import { button, empty, icon, link, list, meter, row, section, svg } from "../ui/parts.js";
import { calendar } from "./calendar.js";

/** @type {Play.Screen} */
export async function home({ signal }) {
  const [month, allPacks, stats] = await Promise.all([
    monthOf(),
    packs(),
    isGuest() ? undefined : myStats().catch(() => undefined),
  ]);
  // An installed game is seldom reloaded, and may wake on another day.
  const wake = () => document.hidden || sync().then(() => signal.aborted || refresh());
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });

  return h(
    "div",
    { class: "page home" },
    h("h1", { class: "unseen", tabindex: -1 }, "Kare"),
    h(
      "div",
      { class: "column" },
      today(month),
      streak(stats),
      allPacks.length > 0 && section("Paketler", list(allPacks.map(packRow))),
    ),
    h("div", { class: "column" }, section("Arşiv", calendar(month)), !isGuest() && runningEvents()),
  );
}

/** @param {Play.Month} month */
function today({ today, days }) {
  const day = days.find(({ day }) => day === today);
  if (!day) return empty("grid", "Bugünün bulmacası henüz hazır değil. Arşive ya da paketlere göz at.");
  const [{ begun, finished }, sheet] = [standingIn(day.level_id, day), sheetOf(day.level_id)];
  const isOwed = day.finished && !day.finished_on_the_day && !sheet.handIn;
  const picture = h("div", { class: "miniature" });
  levelAt(`/levels/daily?day=${today}`).then(
    (level) => picture.append(miniature(level, sheet)),
    () => {},
  );
  const state =
    finished && !isOwed
      ? `Çözdün${sheet.seconds ? ` · ${clock(sheet.seconds)}` : ""}`
      : DIFFICULTIES[day.difficulty];
  const label = isOwed ? "Seri için yeniden çöz" : finished ? "Çözümüne bak" : begun ? "Devam et" : "Oyna";
  return h(
    "section",
    { class: "today", "aria-label": "Günün bulmacası" },
    h(
      "div",
      {},
      h("h2", {}, "Günün bulmacası"),
      h("p", { class: "date" }, dayName(today)),
      h("p", {}, `${dayName(today, { weekday: "long" })} · ${state}`),
    ),
    picture,
    link(label, `#/gun/${today}`, "bright"),
  );
}

/** @param {Play.Level} level @param {Play.Sheet} sheet */
function miniature({ grid_json: { rows, cols, cells } }, sheet) {
  const squares = cells.map(({ type }, cell) => {
    const kind = type === "black" ? "dark" : sheet.finished || sheet.letters[cell]?.[0] ? "filled" : "blank";
    return svg("rect", {
      class: kind,
      x: (cell % cols) * 10,
      y: Math.floor(cell / cols) * 10,
      width: 9,
      height: 9,
      rx: 1.2,
    });
  });
  return svg("svg", { viewBox: `0 0 ${cols * 10 - 1} ${rows * 10 - 1}`, "aria-hidden": "true" }, squares);
}

/** @param {Play.Stats} [stats] */
function streak(stats) {
  const mark = icon("flame");
  if (isGuest())
    return list(
      row({
        mark,
        title: "Serini başlat",
        note: "Çözdüklerin hesabına aktarılır.",
        end: button("Giriş yap", signIn),
      }),
    );
  if (!stats) return undefined;
  const title = stats.streak ? `${stats.streak} günlük seri` : "Serini başlat";
  const note = stats.streak ? `En uzun serin ${stats.longestStreak} gün` : "Günün bulmacasını gününde çöz.";
  return list(row({ mark, title, note, href: "#/hesap" }));
}

/** @param {Awaited<ReturnType<typeof packs>>[number]} pack */
function packRow({ id, name, lock, finished, level_count, offline }) {
  if (lock) return row({ mark: icon("lock"), title: name, note: `Kilitli · ${lock}` });
  const note = `${finished} / ${level_count} çözüldü${offline ? " · İndirilebilir" : ""}`;
  const mark = icon(finished === level_count ? "check" : "grid");
  return row({ mark, title: name, note, href: `#/paket/${id}` }, meter(finished, level_count));
}

/** They come last on the page, so that nothing waits for them or moves when they arrive. */
function runningEvents() {
  const element = h("div", { class: "contents" });
  const show = (/** @type {{ events: Play.Event[] }} */ { events }) => {
    const rows = events
      .filter(({ status }) => status === "running")
      .map((event) =>
        row({
          mark: icon("flag"),
          title: event.name,
          note: eventTime(event),
          href: `#/etkinlik/${event.id}`,
        }),
      );
    if (rows.length > 0) element.append(section("Süren etkinlikler", list(rows)));
  };
  get("/events").then(show, () => {});
  return element;
}
