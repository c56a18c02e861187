// A team: its puzzles, its members and the link that invites more.

import { h } from "../../shared/dom.js";
import { follow, get, getAll, send, sendSurely } from "../core/api.js";
import { myId, refresh } from "../core/device.js";
import { number } from "../core/text.js";
import { ask, confirm, field, openDialog, share } from "../ui/dialog.js";
import { button, icon, list, page, row, section } from "../ui/parts.js";
import { isAdminOf } from "./admin.js";
import { initial } from "./teams.js";

/** @type {Play.Screen} */
export async function team({ params: [id], signal }) {
  /** @type {[Play.Team, Play.Puzzle[]]} */
  const [team, all] = await Promise.all([
    get(`/teams/${id}`),
    getAll(`/puzzles?layout=any&teamId=${id}`, "puzzles"),
  ]);
  follow(`/teams/${id}`, signal, () => refreshAfterDialogs(signal), team, 6000);
  const isAdmin = isAdminOf(team);
  const order = (/** @type {Play.Puzzle} */ { completed, locked, isCrossword }) =>
    completed ? 3 : locked ? 2 : isCrossword ? 0 : 1;
  const puzzles = all.filter(({ isTeamPuzzle }) => isTeamPuzzle).sort((a, b) => order(a) - order(b));
  const address = `${location.origin}/play/#/katil/${team.joinCode}`;

  async function leave() {
    if (!(await confirm("Takımdan ayrıl", "Puanların sende kalır. Dönmek için davet gerekir.", "Ayrıl")))
      return;
    await send("DELETE", `/teams/${id}/members/${myId()}`);
    location.hash = "#/takimlar";
  }
  const renew = () => sendSurely("PATCH", `/teams/${id}`, { revokeJoinCode: team.joinCode }).then(refresh);
  const rename = () =>
    ask("Takımın adı", field("Yeni ad", "name", { value: team.name, maxlength: 60 }), "Kaydet", (name) =>
      send("PATCH", `/teams/${id}`, name).then(refresh),
    );

  return page(
    {
      title: team.name,
      lead: `${team.members.length} üye · ${number(team.points)} puan`,
      back: "#/takimlar",
    },
    section(
      "Takım bulmacaları",
      puzzles.length > 0
        ? list(puzzles.map((puzzle) => puzzleRow(id, puzzle)))
        : h("p", { class: "muted" }, "Henüz takım bulmacası yok."),
    ),
    section("Üyeler", list(team.members.map((member) => memberRow(id, member, isAdmin)))),
    section(
      "Davet",
      h(
        "div",
        { class: "card stack" },
        h("p", { class: "quoted" }, address),
        h(
          "div",
          { class: "actions" },
          isAdmin && button("Bağlantıyı yenile", renew, "", { "data-key": "renew" }),
          button("Davet et", () => share(address), "primary"),
        ),
      ),
    ),
    h(
      "div",
      { class: "actions" },
      isAdmin && button("Adını değiştir", rename, "quiet"),
      button("Takımdan ayrıl", leave, "quiet warning"),
    ),
  );
}

/** A redraw would close them, with whatever is typed there. @param {AbortSignal} signal */
function refreshAfterDialogs(signal) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.addEventListener("close", () => refreshAfterDialogs(signal), { signal });
  else refresh();
}

/** @param {string} team @param {Play.Puzzle} puzzle */
function puzzleRow(team, { id, title, locked, reason, completed, isCrossword, partCount, totalPoints }) {
  if (locked) return row({ mark: icon("lock"), title, note: reason });
  const note = `${completed ? "Çözüldü" : `${partCount} bölüm`} · ${number(totalPoints)} puan`;
  return row({
    mark: icon(completed ? "check" : isCrossword ? "grid" : "bulb"),
    title,
    note,
    href: `#/birlikte/${team}/${id}`,
  });
}

/** @param {string} team @param {Play.Member} member @param {boolean} mayManage */
function memberRow(team, { userId, name, role, playRole }, mayManage) {
  const [path, isMe] = [`/teams/${team}/members/${userId}`, userId === myId()];
  const change = (/** @type {object} */ body) => sendSurely("PATCH", path, body).then(refresh);
  const roleField = () => field("Rol (bazı bölümler ister)", "role", { value: playRole, required: false });
  const remove = async () =>
    (await confirm("Üyeyi çıkar", `${name} takımdan çıkar ve davet bağlantısı yenilenir.`, "Çıkar")) &&
    send("DELETE", path).then(refresh);
  const manage = () =>
    openDialog(
      name,
      button("Oyun rolü ver", () =>
        ask("Oyun rolü", roleField(), "Kaydet", ({ role }) => change({ playRole: role.trim() || null })),
      ),
      role === "admin"
        ? button("Yöneticiliğini kaldır", () => change({ role: "member" }))
        : button("Yönetici yap", () => change({ role: "admin" })),
      !isMe && button("Takımdan çıkar", remove, "warning"),
    );
  const note = [isMe && "Sen", role === "admin" && "Yönetici", playRole].filter(Boolean).join(" · ");
  return row({
    mark: initial(name),
    title: name,
    note,
    end: mayManage && button(icon("more"), manage, "round", { "aria-label": `${name}: seçenekler` }),
  });
}
