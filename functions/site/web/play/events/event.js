// An event: entering a team, its board, the standings, and the seed that decides the drops.

import { h } from "../../shared/dom.js";
import { follow, get, getAll, send, sendSurely } from "../core/api.js";
import { refresh } from "../core/device.js";
import { eventTime, number } from "../core/text.js";
import { isAdminOf } from "../teams/admin.js";
import { confirm } from "../ui/dialog.js";
import { button, figures, icon, link, list, page, redraw, row, section } from "../ui/parts.js";
import { standings } from "../ui/standings.js";
import { feedOf, rowsOf } from "./board.js";

const STANDINGS_MS = 15_000;

/** @type {Play.Screen} */
export async function event({ params: [id], signal }) {
  const ranksPath = `/events/${id}/leaderboard?limit=50`;
  /** @type {[Play.Event, Play.Team[], Play.Board]} */
  const [event, teams, ranks] = await Promise.all([
    get(`/events/${id}`),
    getAll("/teams", "teams"),
    get(ranksPath),
  ]);
  const led = teams.filter(isAdminOf);
  const table = standings(ranksPath, "Henüz katılan takım yok.");
  table.show(ranks);
  const lookAtRanks = follow(ranksPath, signal, table.update, ranks, STANDINGS_MS);
  follow(`/events/${id}`, signal, refresh, event, STANDINGS_MS);
  const [main, feed] = [h("div", { class: "column" }), h("div", { class: "contents" })];
  const isSeated =
    teams.some((team) => team.id === event.myTeamId) || (event.myTeamId && event.status === "finished");

  if (isSeated) {
    const entry = `/events/${id}/entries/${event.myTeamId}`;
    const isAdmin = led.some((team) => team.id === event.myTeamId);
    const putFirst = async (/** @type {string | null} */ firstTile) => {
      await sendSurely("PATCH", entry, { firstTile });
      await look();
    };
    const withdraw = async () =>
      (await confirm("Etkinlikten çekil", "Takımın listeden çıkar. Yeniden katılabilirsin.", "Çekil")) &&
      send("DELETE", entry).then(refresh);
    const show = (/** @type {Play.EventBoard} */ board) => {
      const filled = `${board.tiles.filter(({ completed }) => completed).length} / ${board.tiles.length}`;
      redraw(
        main,
        section(
          board.name ?? "Takımın",
          h(
            "div",
            { class: "card" },
            figures([
              ["Puan", number(board.points)],
              ["Dolan karo", filled],
              ["Açık satır", board.rowReached + 1],
            ]),
          ),
        ),
        board.feed.length > 0 &&
          h("div", { class: "drop" }, section("Son çözüm", feedOf(board, board.feed.slice(0, 1)))),
        rowsOf(event, board, isAdmin && event.status !== "finished" ? putFirst : undefined),
        event.status === "running" && link("Bulmaca çöz", "#/", "primary"),
        event.status === "upcoming" && isAdmin && button("Etkinlikten çekil", withdraw, "quiet warning"),
      );
      redraw(
        feed,
        board.feed.length > 1 && section("Önceki çözümler", feedOf(board, board.feed.slice(1, 8))),
      );
    };
    const first = await get(`/events/${id}/board`);
    const look = follow(`/events/${id}/board`, signal, (board) => (show(board), lookAtRanks()), first);
    show(first);
  } else if (event.myTeamId)
    main.append(
      h("p", { class: "card" }, "Kadrosunda olduğun takımdan ayrıldığın için tahtasını göremezsin."),
    );
  else
    main.append(
      event.status === "finished"
        ? h("p", { class: "card" }, "Bu etkinlik sona erdi.")
        : entering(event, led),
    );

  return page(
    { title: event.name, lead: eventTime(event), back: "#/etkinlikler", kind: "split" },
    main,
    h("div", { class: "column" }, section("Sıralama", table.element), feed, fairness(event)),
  );
}

/** @param {Play.Event} event @param {Play.Team[]} led The teams that the player may enter. */
function entering({ id, maxTeamSize, status }, led) {
  const enter = async (/** @type {Play.Team} */ team) => {
    const warning = `Etkinlik başladığı için kadro şimdiki ${team.members.length} üyeyle kesinleşir. Sonradan gelenlerin çözümleri sayılmaz.`;
    if (status === "running" && !(await confirm(`${team.name} katılsın mı?`, warning, "Katıl", "primary")))
      return;
    await sendSurely("POST", `/events/${id}/entries`, { teamId: team.id });
    refresh();
  };
  const rows = led.map((team) =>
    row({
      mark: icon("people"),
      title: team.name,
      note: `${team.members.length} üye`,
      end: button("Katıl", () => enter(team), "primary", { "aria-label": `${team.name} ile katıl` }),
    }),
  );
  const rules = `Takımın bulmaca çözdükçe tahtadaki karolara ödüller düşer. Dolan karo puan getirir ve yeni satırlar açar. Bir takımda en çok ${maxTeamSize} kişi olabilir.`;
  return section(
    "Takımınla katıl",
    h("p", {}, rules),
    rows.length > 0
      ? list(rows)
      : [
          h("p", { class: "muted" }, "Bir takımı yalnızca yöneticisi etkinliğe sokabilir."),
          link("Takımlara git", "#/takimlar", "primary"),
        ],
  );
}

/** @param {Play.Event} event */
function fairness({ seed, seedHash }) {
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "Şans nasıl belirleniyor?"),
    h(
      "p",
      {},
      "Ne düşeceğini, baştan seçilmiş gizli bir tohum belirler. Tohum etkinlik bitince açıklanır; özetiyle karşılaştırıp değişmediğini görebilirsin.",
    ),
    h("p", { class: "muted small" }, "Tohumun SHA-256 özeti"),
    h("p", { class: "quoted" }, seedHash),
    seed && [h("p", { class: "muted small" }, "Tohum"), h("p", { class: "quoted" }, seed)],
  );
}
