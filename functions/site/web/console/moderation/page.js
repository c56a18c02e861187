// Finding a player or a team, by name or by a flagged solve.

import { fill, h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { formatTime, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { noteAddress, withQuery } from "../core/router.js";
import { field, input, pageHeader, select } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { filters } from "../ui/form.js";
import { pagedTable } from "../ui/table.js";
import { accountPage } from "./account.js";
import { FLAGS, flagTable, sanctions } from "./flags.js";

const VIEWS = { users: say("Players", "Oyuncular"), teams: say("Teams", "Takımlar"), flags: FLAGS };

/** @param {string | null} view @returns {AccountKind} */
const kindOf = (view) => (view === "teams" ? "teams" : "users");

/** @param {import("../core/router.js").Route} route */
export function moderationPage({ id, query, signal }) {
  if (id) return accountPage(kindOf(query.get("view")), id, signal);
  const first = { view: query.get("view") ?? "users", q: query.get("q") ?? "" };
  const [list, search] = [h("div"), field(say("Name", "Ad"), input("q", first.q, { type: "search" }))];

  /** @param {import("../ui/form.js").Values} values */
  function show({ view, q }) {
    search.hidden = view === "flags";
    noteAddress(withQuery("#/moderation", { view, q }));
    fill(list, view === "flags" ? flagTable() : accountTable(kindOf(view), q.trim()));
  }
  show(first);
  return [
    pageHeader(say("Moderation", "Denetim")),
    filters(show, field(say("Show", "Göster"), select("view", VIEWS, first.view)), search),
    list,
  ];
}

/** @param {AccountKind} kind @param {string} q */
function accountTable(kind, q) {
  /** @type {import("../ui/table.js").Column<Account>[]} */
  const columns = [
    {
      title: say("Name", "Ad"),
      kind: "wide",
      cell: (account) => [
        h("a", { href: `#/moderation/${account.id}?view=${kind}` }, account.name),
        " ",
        ...sanctions(account),
      ],
    },
    { title: say("Id", "Kimlik"), cell: ({ id }) => h("span", { class: "id" }, shortId(id)) },
    { title: say("Created", "Oluşturuldu"), cell: ({ createdAt }) => formatTime(createdAt) },
  ];
  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get(`/${kind}`, { q, cursor }).then((page) => ({ rows: page[kind], next: page.nextCursor }));
  return pagedTable(columns, fetchPage, empty(say("Nobody was found", "Kimse bulunamadı")));
}
