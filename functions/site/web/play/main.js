// The frame, and which screen each address shows. A screen's files load when it is first opened.

import { fill, h } from "../shared/dom.js";
import { account, device, isGuest, refresh } from "./core/device.js";
import { keepFiles } from "./core/library.js";
import { signIn, welcomeBack } from "./core/session.js";
import { startSyncing, sync } from "./core/sync.js";
import { button, empty, icon, link, messageOf, page, toast } from "./ui/parts.js";

const TABS = /** @type {const} */ ([
  ["", "Bulmaca", "grid"],
  ["takimlar", "Takımlar", "people"],
  ["etkinlikler", "Etkinlikler", "flag"],
  ["siralama", "Sıralama", "bars"],
  ["hesap", "Hesap", "person"],
]);

const GAME = ["game", "grid"];

/**
 * By the address's first word: the screen, its style sheets, and what a guest is told in its place.
 * @type {Record<string, [() => Promise<Play.Screen>, string[]?, string?]>}
 */
const SCREENS = {
  "": [async () => (await import("./home/home.js")).home],
  paket: [async () => (await import("./home/pack.js")).pack],
  gun: [async () => (await import("./game/open.js")).daily, GAME],
  bolum: [async () => (await import("./game/open.js")).packLevel, GAME],
  bulmaca: [async () => (await import("./game/open.js")).anyLevel, GAME],
  takimlar: [
    async () => (await import("./teams/teams.js")).teams,
    ["together"],
    "Takım kur, arkadaşlarını çağır, aynı bulmacayı birlikte çözün.",
  ],
  katil: [
    async () => (await import("./teams/teams.js")).invitation,
    ["together"],
    "Bir takıma davet edildin. Katılmak için giriş yap.",
  ],
  takim: [
    async () => (await import("./teams/team.js")).team,
    ["together"],
    "Takımını görmek için giriş yap.",
  ],
  birlikte: [
    async () => (await import("./teams/puzzle.js")).puzzle,
    ["together", ...GAME],
    "Takımınla çözmek için giriş yap.",
  ],
  etkinlikler: [
    async () => (await import("./events/events.js")).events,
    ["together"],
    "Takımınla yarış: çözdüğün her bulmaca, takımının tahtasını doldurur.",
  ],
  etkinlik: [
    async () => (await import("./events/event.js")).event,
    ["together"],
    "Etkinliğe katılmak için giriş yap.",
  ],
  siralama: [
    async () => (await import("./boards.js")).boards,
    ["together"],
    "Puan topla, süreni başkalarıyla karşılaştır.",
  ],
  hesap: [
    async () => (await import("./account.js")).accountScreen,
    ["together"],
    "Serini başlat, her cihazda kaldığın yerden sürdür.",
  ],
};

/** The tab of each screen that is not itself one. @type {Record<string, string>} */
const UNDER = {
  paket: "",
  katil: "takimlar",
  takim: "takimlar",
  birlikte: "takimlar",
  etkinlik: "etkinlikler",
};

const tabs = TABS.map(([path, label, picture]) =>
  h("a", { href: `#/${path}` }, icon(picture), h("span", {}, label)),
);
const notice = h("div", { class: "notice", role: "status" });
const main = h("main");

let visit = new AbortController();

/** @typedef {{ failed: (error: unknown) => void, loaded: () => void }} Loader */

/** @param {Loader} loader */
export async function run(loader) {
  const refusal = await welcomeBack().catch(messageOf);
  const brand = h("a", { class: "brand", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Kare");
  fill(
    document.body,
    h("header", { class: "frame" }, brand, h("nav", { "aria-label": "Ana menü" }, tabs)),
    notice,
    main,
    h("div", { class: "toasts", role: "status" }),
  );
  addEventListener("hashchange", () => show(loader));
  device.addEventListener("refresh", () => show(loader, true));
  device.addEventListener("notice", showNotice);
  addEventListener("online", showNotice);
  addEventListener("offline", showNotice);
  showNotice();
  startSyncing();
  const synced = sync();
  await show(loader);
  if (refusal) toast(refusal);
  // What was just carried to the account changes the streak and the packs.
  if ((await synced) && main.querySelector(".home")) await show(loader, true);
  keepFiles().catch(() => {});
}

function showNotice() {
  if (account()?.expired)
    fill(notice, "Oturumun kapandı. Harflerin bu cihazda duruyor.", button("Giriş yap", signIn, "quiet"));
  else if (device.isFull) fill(notice, "Cihazda yer kalmadı. Harflerin burada saklanamıyor.");
  else fill(notice, !navigator.onLine && "Çevrimdışısın. Harflerin bu cihazda saklanıyor.");
}

/** @param {Loader} loader @param {boolean} isRefresh */
async function show(loader, isRefresh = false) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, ...params] = path.split("/");
  if (!Object.hasOwn(SCREENS, name) || params.some((param) => /[^\w-]/.test(param)))
    return location.replace("#/");
  const [load, styles = [], invitation] = SCREENS[name];
  const tab = TABS.findIndex(([path]) => path === (UNDER[name] ?? name));
  main.ariaBusy = "true";

  let element;
  if (invitation && isGuest()) element = invite(tab, invitation);
  else {
    const loading = Promise.all(styles.map(addStyles)).then(load);
    const screen = await loading.catch(loader.failed);
    if (!screen || signal.aborted) return;
    element = await screen({ params, query: new URLSearchParams(query), signal }).catch(failure);
  }
  loader.loaded();
  if (signal.aborted) return;

  const wasFirst = !main.firstChild;
  const focused = document.activeElement?.getAttribute("data-key");
  fill(main, element);
  document.body.classList.toggle("playing", element.matches(".game"));
  document.body.classList.toggle("at-home", name === "");
  main.ariaBusy = null;
  tabs.forEach((anchor, index) => (anchor.ariaCurrent = index === tab ? "page" : null));
  document.title = name ? `${element.querySelector("h1")?.textContent} · Kare` : "Kare";
  if (!isRefresh) scrollTo(0, 0);
  const target =
    (focused ? element.querySelector(`[data-key="${CSS.escape(focused)}"]`) : null) ??
    element.querySelector("[data-focus]") ??
    (!wasFirst && element.querySelector("h1"));
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** @param {string} name */
function addStyles(name) {
  const href = `styles/${name}.css`;
  const add = () =>
    new Promise((onload, onerror) =>
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
    );
  if (!styleSheets.has(name)) styleSheets.set(name, add());
  return styleSheets.get(name);
}

/** @param {number} tab @param {string} sentence */
function invite(tab, sentence) {
  const [, title, picture] = TABS[tab];
  const promise = h("p", { class: "muted small" }, "Bu cihazda çözdüklerin hesabına aktarılır.");
  return page({ title }, empty(picture, sentence, button("Giriş yap", signIn, "primary"), promise));
}

/** @param {unknown} error */
function failure(error) {
  const again = button("Yeniden dene", refresh, "primary");
  return page(
    { title: "Açılamadı" },
    empty("cloud", messageOf(error), again, link("Ana sayfa", "#/", "quiet")),
  );
}
