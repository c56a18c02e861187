// The account: its name and figures, signing out, and deleting it.

import { h } from "../shared/dom.js";
import { send, sendSurely } from "./core/api.js";
import { names, refresh } from "./core/device.js";
import { me, myStats } from "./core/library.js";
import { signOut } from "./core/session.js";
import { sync, unsentIds } from "./core/sync.js";
import { DIFFICULTIES, clock, number } from "./core/text.js";
import { ask, confirm, field } from "./ui/dialog.js";
import { button, empty, figures, messageOf, page, section } from "./ui/parts.js";

/** The ways out are there even if the figures cannot be had. @type {Play.Screen} */
export async function accountScreen() {
  const about = await Promise.all([me(), myStats()]).then(
    (both) => profile(...both),
    (error) => [empty("cloud", messageOf(error))],
  );
  return page(
    { title: "Hesap" },
    about,
    h("div", { class: "actions" }, button("Hesabı sil", erase, "quiet warning"), button("Çıkış yap", leave)),
  );
}

/** @param {Play.Me} player @param {Play.Stats} stats */
function profile({ name, soloPoints, teamPoints }, { streak, longestStreak, finished, difficulties }) {
  const rename = () =>
    ask(
      "Adını değiştir",
      field("Sıralamada görünen adın", "name", { value: name, maxlength: 60 }),
      "Kaydet",
      async (body) => {
        await send("PATCH", "/me", body);
        refresh();
      },
    );
  const time = (/** @type {number | null} */ seconds) => h("td", {}, seconds == null ? "–" : clock(seconds));
  const rows = difficulties.map((tier) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, DIFFICULTIES[tier.difficulty]),
      h("td", {}, tier.finished),
      time(tier.bestSeconds),
      time(tier.medianSeconds),
    ),
  );
  const heads = ["Zorluk", "Çözülen", "En iyi", "Ortanca"].map((head) => h("th", { scope: "col" }, head));
  return [
    h(
      "div",
      { class: "card stack" },
      h(
        "div",
        { class: "spread" },
        h("h2", { class: "name" }, name),
        button("Adını değiştir", rename, "", { "data-key": "rename" }),
      ),
      figures([
        ["Puan", number(soloPoints)],
        ["Takım puanı", number(teamPoints)],
      ]),
    ),
    section(
      "İstatistikler",
      h(
        "div",
        { class: "card" },
        figures([
          ["Seri", streak],
          ["En uzun seri", longestStreak],
          ["Çözülen", number(finished)],
        ]),
      ),
      h(
        "div",
        { class: "card flush" },
        h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
      ),
    ),
  ];
}

async function leave() {
  await sync();
  const unsent = unsentIds().length + names("draft.").length;
  const warning = `${unsent} bulmacadaki harflerin henüz hesabına işlenmedi. Şimdi çıkarsan silinir.`;
  if (unsent === 0 || (await confirm("Kaydedilmemiş harfler var", warning, "Yine de çık"))) await signOut();
}

async function erase() {
  if (
    !(await confirm(
      "Hesabı sil",
      "Adın, ilerlemen, serin ve puanların kalıcı olarak silinir. Bu geri alınamaz.",
      "Kalıcı olarak sil",
    ))
  )
    return;
  // A save that came after the deletion would make the account anew.
  await sync();
  await sendSurely("DELETE", "/me");
  await signOut();
}
