// The player's teams, founding one, and joining by a link or a code.

import { h } from "../../shared/dom.js";
import { getAll, sendSurely } from "../core/api.js";
import { number } from "../core/text.js";
import { ask, field } from "../ui/dialog.js";
import { button, empty, link, list, page, row } from "../ui/parts.js";

/** @param {string} name */
export const initial = (name) => [...name][0].toLocaleUpperCase("tr");

/** @type {Play.Screen} */
export async function teams() {
  /** @type {Play.Team[]} */
  const mine = await getAll("/teams", "teams");
  const rows = mine.map(({ id, name, members, points }) =>
    row({
      mark: initial(name),
      title: name,
      note: `${members.length} üye · ${number(points)} puan`,
      href: `#/takim/${id}`,
    }),
  );
  const byCode = () =>
    ask(
      "Takıma katıl",
      field("Davet kodu ya da bağlantısı", "code", { autocapitalize: "characters" }),
      "Katıl",
      ({ code }) => join(code.trim().replace(/.*\//, "")),
    );
  return page(
    { title: "Takımlar" },
    rows.length > 0
      ? list(rows)
      : empty("people", "Henüz bir takımın yok. Bir takım kur, arkadaşlarını bağlantıyla çağır."),
    h("div", { class: "actions" }, button("Kodla katıl", byCode), button("Takım kur", found, "primary")),
  );
}

function found() {
  // The same id on each try, so that a lost reply founds one team.
  const id = crypto.randomUUID();
  ask("Takım kur", field("Takımın adı", "name", { maxlength: 60 }), "Kur", async ({ name }) => {
    const team = await sendSurely("POST", "/teams", { id, name });
    if (team.name !== name.trim()) await sendSurely("PATCH", `/teams/${id}`, { name });
    location.hash = `#/takim/${id}`;
  });
}

/** @param {string} joinCode */
async function join(joinCode) {
  location.replace(`#/takim/${(await sendSurely("POST", "/teams/join", { joinCode })).id}`);
}

/** Opening a link joins nothing: the player says so first. @type {Play.Screen} */
export async function invitation({ params: [code] }) {
  const sentence = "Bir takıma davet edildin. Katılırsan üyeler adını görür.";
  return page(
    { title: "Davet" },
    empty(
      "people",
      sentence,
      button("Takıma katıl", () => join(code), "primary"),
      link("Şimdi değil", "#/", "quiet"),
    ),
  );
}
