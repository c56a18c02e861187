// The levels as a table, where many can be approved at once.

import { fill, h } from "../core/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { named, shortId } from "../core/names.js";
import { noteAddress, withQuery } from "../core/router.js";
import {
  badge,
  button,
  difficultyFilter,
  field,
  filterField,
  input,
  pageHeader,
  select,
} from "../ui/controls.js";
import { empty, problem, toast } from "../ui/feedback.js";
import { filters } from "../ui/form.js";
import { pagedTable } from "../ui/table.js";
import { approveDialog } from "./bulk-approval.js";
import { fetchLevels, filterOf } from "./queue.js";
import { Ticks } from "./ticks.js";

/** @typedef {import("./queue.js").Filter} Filter */

/** @param {Filter} filter @param {(filter: Filter) => void} apply */
export function levelFilters({ status, difficulty, audience }, apply) {
  const audiences = filterField(say("Audience", "Kitle"), "audience", named(["solo", "team"]), audience);
  audiences.hidden = status !== "approved";
  return filters(
    (values) => {
      audiences.hidden = values.status !== "approved";
      apply(filterOf(new URLSearchParams(values)));
    },
    field(say("Status", "Durum"), select("status", named(["pending", "approved", "rejected"]), status)),
    difficultyFilter(difficulty),
    audiences,
  );
}

/** @param {import("../core/router.js").Route} route */
export function levelsPage({ query, signal }) {
  let filter = filterOf(query);
  let ticks = new Ticks(filter);
  /** @type {WeakMap<Level, HTMLInputElement>} */
  const boxes = new WeakMap();
  const [list, refusals, total] = [h("div"), h("div"), h("span", { class: "muted count" })];
  const approve = button("", () => approveDialog(ticks.chosen, report), { class: "primary" });
  const leastQuality = input("quality", 0, { type: "number", min: 0, max: 100 });

  function countChosen() {
    const { length } = ticks.chosen;
    approve.disabled = length === 0;
    fill(approve, say(`Approve selected (${length})`, `Seçilenleri onayla (${length})`));
  }

  /** @param {(level: Level) => boolean} isWanted */
  function choose(isWanted) {
    ticks.choose(isWanted);
    for (const level of ticks.levels) Object.assign(boxes.get(level) ?? {}, { checked: ticks.has(level) });
    countChosen();
  }

  const bulk = h(
    "div",
    { class: "filters bulk" },
    field(say("Quality at least", "En düşük kalite"), leastQuality),
    button(say("Select", "Seç"), () => choose((level) => level.quality_score >= Number(leastQuality.value))),
    button(say("Clear", "Temizle"), () => choose(() => false)),
    approve,
  );

  /** @param {BulkOutcome} outcome */
  function report({ decided, refused }) {
    const left =
      refused.length > 0
        ? say(`. Not approved: ${refused.length}`, ` ${refused.length} tanesi onaylanmadı.`)
        : "";
    toast(say(`Levels approved: ${decided.length}`, `${decided.length} bulmaca onaylandı.`) + left);
    ticks.choose(() => false);
    if (signal.aborted) return;
    show(filter);
    const faults = refused.map(({ id, error }) => ({ path: shortId(id), message: error }));
    fill(
      refusals,
      faults.length > 0 &&
        problem({ message: say("These were not approved:", "Şunlar onaylanmadı:"), faults }),
    );
  }

  /** @param {Filter} wanted */
  function show(wanted) {
    const own = new Ticks(wanted);
    [filter, ticks] = [wanted, own];
    bulk.hidden = wanted.status !== "pending";
    noteAddress(withQuery("#/levels", wanted));
    countChosen();
    /** @param {Level} level */
    const box = (level) => {
      const element = h("input", {
        type: "checkbox",
        "aria-label": shortId(level.id),
        checked: own.has(level),
        onchange: () => choose((one) => Boolean(boxes.get(one)?.checked)),
      });
      boxes.set(level, element);
      return element;
    };
    /** @param {string} [cursor] */
    const fetchPage = async (cursor) => {
      const start = own.levels.length;
      /** @type {LevelPage | undefined} */
      let page;
      try {
        do {
          page = await fetchLevels(wanted, { cursor: page?.next_cursor ?? cursor });
          own.levels.push(...page.levels);
        } while (page.next_cursor && own.reachFurther);
      } catch (error) {
        // Rows that are not shown must not count as ticked.
        own.levels.length = start;
        throw error;
      }
      if (filter === wanted)
        fill(total, say(`${formatNumber(page.total)} in all`, `Toplam ${formatNumber(page.total)}`));
      countChosen();
      return { rows: own.levels.slice(start), next: page.next_cursor };
    };
    fill(refusals);
    fill(
      list,
      pagedTable(
        columns(wanted, box),
        fetchPage,
        empty(
          say("No levels", "Bulmaca yok"),
          say("No level matches these filters.", "Bu süzgeçlere uyan bulmaca yok."),
        ),
      ),
    );
  }

  show(filter);
  return [
    pageHeader(say("Levels", "Bulmacalar")),
    h("div", { class: "queue-bar" }, levelFilters(filter, show), total, bulk),
    refusals,
    list,
  ];
}

/**
 * @param {Filter} filter
 * @param {(level: Level) => HTMLElement} box
 * @returns {import("../ui/table.js").Column<Level>[]}
 */
function columns(filter, box) {
  /** @param {Level} level */
  const link = ({ id }) => h("a", { href: withQuery(`#/review/${id}`, filter), class: "id" }, shortId(id));
  /** @param {Level} level */
  const longestWords = (level) =>
    Object.values(level.clues_json)
      .flat()
      .map(({ answer }) => answer)
      .sort((a, b) => b.length - a.length)
      .slice(0, 3)
      .join(", ");
  return [
    {
      title: say("Level", "Bulmaca"),
      cell: (level) => h("span", { class: "check" }, filter.status === "pending" && box(level), link(level)),
    },
    {
      title: say("Difficulty", "Zorluk"),
      cell: (level) => [badge(level.difficulty), " ", level.audience && badge(level.audience)],
    },
    { title: say("Size", "Boyut"), cell: ({ grid_size }) => `${grid_size}×${grid_size}` },
    { title: say("Quality", "Kalite"), cell: (level) => level.quality_score },
    { title: say("Words", "Sözcük"), cell: (level) => level.word_count },
    { title: say("Reused", "Yinelenen"), kind: "minor", cell: (level) => level.reused_words },
    filter.status === "rejected"
      ? { title: say("Note", "Not"), kind: "wide", cell: (level) => level.review_notes }
      : { title: say("Longest words", "En uzun sözcükler"), kind: "wide", cell: longestWords },
    { title: say("Made", "Üretildi"), kind: "minor", cell: (level) => formatTime(level.created_at) },
  ];
}
