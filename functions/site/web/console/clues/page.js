// The clue bank's page: the desk, or a table of the clues that were searched for.

import { get } from "../core/api.js";
import { fill, focusOn, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { named } from "../core/names.js";
import { noteAddress, withQuery } from "../core/router.js";
import { badge, field, input, pageHeader, select } from "../ui/controls.js";
import { empty } from "../ui/feedback.js";
import { filters } from "../ui/form.js";
import { pagedTable, tableRow } from "../ui/table.js";
import { clueActions } from "./actions.js";
import { clueDesk } from "./desk.js";

/** @typedef {import("../ui/form.js").Values} Values */

const STATUSES = { ...named(["unchecked", "checked", "retired"]), all: say("All", "Tümü") };

/** @param {import("../core/router.js").Route} route */
export function cluesPage({ query, signal }) {
  const [body, count] = [h("div"), h("span", { class: "muted count" })];
  let view = new AbortController();
  signal.addEventListener("abort", () => view.abort());
  // Keys rest while a filter has the focus, so a choice by mouse hands the focus back.
  let isByPointer = false;

  /** @param {Values} search */
  function show({ word, status }) {
    view.abort();
    view = new AbortController();
    noteAddress(withQuery("#/clues", { word, status: status === "unchecked" ? "" : status }));
    fill(count);
    const isDesk = status === "unchecked" && !word.trim();
    fill(body, isDesk ? clueDesk(count, view.signal) : clueTable({ word, status }, count, view.signal));
    if (isByPointer) focusOn(body, ".clue-desk");
  }

  const first = { word: query.get("word") ?? "", status: query.get("status") || "unchecked" };
  const controls = filters(
    show,
    field(say("Word", "Sözcük"), input("word", first.word, { type: "search", lang: "tr" })),
    field(say("Status", "Durum"), select("status", STATUSES, first.status)),
  );
  controls.onpointerdown = () => (isByPointer = true);
  controls.onkeydown = () => void (isByPointer = false);
  show(first);
  return h(
    "div",
    { class: "stack narrow" },
    pageHeader(say("Clues", "İpuçları")),
    h("div", { class: "queue-bar" }, controls, count),
    body,
  );
}

/** @param {Values} search @param {HTMLElement} count @param {AbortSignal} signal */
function clueTable({ word, status }, count, signal) {
  const notice = h("div");
  /** @type {import("../ui/table.js").Column<BankClue>[]} */
  const columns = [
    {
      title: say("Word", "Sözcük"),
      cell: (clue) => [
        h("a", { href: withQuery("#/words", { q: clue.word }), lang: "tr" }, clue.word),
        " ",
        badge(clue.difficulty),
      ],
    },
    { title: say("Status", "Durum"), cell: (clue) => badge(clue.status) },
    { title: say("Uses", "Kullanım"), kind: "number", cell: (clue) => formatNumber(clue.uses) },
    { title: say("Clue", "İpucu"), kind: "wide", cell: (clue) => clue.text },
    { title: say("Actions", "İşlemler"), kind: "actions", cell: actions },
  ];

  /** Redraws only its own row, so that the list keeps its place. @param {BankClue} clue */
  function actions(clue) {
    const element = clueActions(clue, notice, (latest) => {
      const row = tableRow(columns, latest);
      element.closest("tr")?.replaceWith(row);
      focusOn(row, "button");
    });
    return element;
  }

  /** @param {string} [cursor] */
  async function fetchPage(cursor) {
    /** @type {BankPage} */
    const page = await get("/clues", { word: word.trim(), status: status === "all" ? "" : status, cursor });
    if (!signal.aborted)
      fill(count, say(`${formatNumber(page.total)} in all`, `Toplam ${formatNumber(page.total)}`));
    return { rows: page.clues, next: page.next_cursor };
  }
  const advice = say(
    "Type a whole word, or choose another status.",
    "Sözcüğün tamamını yazın ya da başka bir durum seçin.",
  );
  return h(
    "div",
    { class: "stack" },
    notice,
    pagedTable(columns, fetchPage, empty(say("No clue matches", "Uyan ipucu yok"), advice)),
  );
}
