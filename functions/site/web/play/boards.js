// The leaderboards. The address holds the choices, so each view has a link.

import { h } from "../shared/dom.js";
import { get, getAll } from "./core/api.js";
import { monthOf } from "./core/library.js";
import { empty, page } from "./ui/parts.js";
import { standings } from "./ui/standings.js";

/** @type {Play.Screen} */
export async function boards({ query }) {
  const given = query.get("bulmaca");
  const kind = query.get("tur") ?? (given ? "sure" : "oyuncu");
  const isTimed = kind === "sure";

  /** @param {string} label @param {string} name @param {string} value @param {boolean} isChosen */
  function choice(label, name, value, isChosen = (query.get(name) ?? "") === value) {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    const href = `#/siralama?${next}`;
    const onclick = (/** @type {Event} */ event) => (event.preventDefault(), location.replace(href));
    return h(
      "a",
      { href, onclick, "aria-current": isChosen && "true", "data-key": `${name}-${value}` },
      label,
    );
  }

  /** @type {[Play.Team[], string | undefined | null]} */
  const [teams, level] = isTimed
    ? await Promise.all([getAll("/teams", "teams"), given ?? todaysLevel()])
    : [[], null];
  const asked = new URLSearchParams({ limit: "25" });
  if (query.has("cevrem")) asked.set("around", "me");
  if (!isTimed) asked.set("period", query.has("hafta") ? "weekly" : "all");
  else if (query.has("takim")) asked.set("teamId", query.get("takim") ?? "");
  const route = isTimed
    ? `/levels/${encodeURIComponent(level ?? "")}/leaderboard`
    : `/leaderboards/${kind === "takim" ? "teams" : "solo"}`;
  const table = standings(`${route}?${asked}`, "Burada henüz kimse yok. İlk sen ol!");
  if (isTimed && !level) table.element.append(empty("bars", "Bugünün bulmacası henüz hazır değil."));
  else table.show(await get(`${route}?${asked}`));

  const kinds = [
    ["Oyuncular", "oyuncu"],
    ["Takımlar", "takim"],
    [given ? "Bu bulmaca" : "Bugün", "sure"],
  ];
  const filters = isTimed
    ? [choice("Herkes", "takim", ""), ...teams.map(({ id, name }) => choice(name, "takim", id))]
    : [choice("Tüm zamanlar", "hafta", ""), choice("Bu hafta", "hafta", "1")];
  const around = choice("Çevrem", "cevrem", query.has("cevrem") ? "" : "1", query.has("cevrem"));
  around.dataset.key = "cevrem";
  return page(
    { title: "Sıralama" },
    h(
      "nav",
      { class: "segments", "aria-label": "Sıralama türü" },
      kinds.map(([label, value]) => choice(label, "tur", value, kind === value)),
    ),
    h("nav", { class: "chips", "aria-label": "Süzgeçler" }, filters, around),
    table.element,
    isTimed &&
      h(
        "p",
        { class: "muted small" },
        "Süre, bulmaca ilk açıldığında başlar ve durmaz. Açılan her harf 20 saniye ekler.",
      ),
  );
}

async function todaysLevel() {
  const { today, days } = await monthOf();
  return days.find(({ day }) => day === today)?.level_id;
}
