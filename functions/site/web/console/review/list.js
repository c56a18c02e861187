// The levels as a table, where many can be approved at once.

import { isArrowWord } from "../../shared/crossword.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { noteAddress, withQuery } from "../core/router.js";
import { badge, button, field, input, pageHeader } from "../ui/controls.js";
import { empty, problem, toast } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { approveDialog, earlierApprovalNotice } from "./bulk-approval.js";
import { shapeOf } from "./crossword.js";
import { levelFilters } from "./filters.js";
import { importDialog } from "./import.js";
import { ANY_STATUS, fetchInPlayOrder, fetchLevels, filterOf, isInPlayOrder } from "./queue.js";
import { thumbnail } from "./thumbnail.js";
import { Ticks } from "./ticks.js";

/** @typedef {import("./queue.js").Filter} Filter */

/** @param {import("../core/router.js").Route} route */
export function levelsPage({ query, signal }) {
  let filter = filterOf(query);
  let ticks = new Ticks(filter);
  /** @type {WeakMap<Level, HTMLInputElement>} */
  const boxes = new WeakMap();
  const [list, refusals, total] = [
    h("div"),
    h("div", { class: "stack" }),
    h("span", { class: "muted count" }),
  ];
  const approve = button("", () => approveDialog(ticks.chosen, Boolean(filter.pack), report), {
    class: "primary",
  });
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

  /** @param {import("./bulk-approval.js").Outcome} outcome */
  function report({ decided, refused, earlier }) {
    const left =
      refused.length > 0
        ? say(`. Not approved: ${refused.length}`, ` ${refused.length} tanesi onaylanmadı.`)
        : "";
    const count = decided.length + earlier.length;
    toast(say(`Levels approved: ${count}`, `${count} bulmaca onaylandı.`) + left);
    if (signal.aborted) return;
    // On a slow link, others may have been ticked since.
    const answered = [...decided, ...[...refused, ...earlier].map(({ id }) => id)];
    ticks.choose((level) => ticks.has(level) && !answered.includes(level.id));
    show(filter);
    const unread = refused.filter(({ code }) => code === "needs_reading");
    const faults = refused
      .filter((one) => !unread.includes(one))
      .map(({ id, error }) => ({ path: shortId(id), message: error }));
    fill(
      refusals,
      earlier.length > 0 && earlierApprovalNotice(earlier, () => show(filter), signal),
      unread.length > 0 &&
        h(
          "p",
          { class: "notice", role: "status" },
          say(
            `Levels that still need reading, and stay pending: ${unread.length}`,
            `${unread.length} bulmaca okunması gerektiği için beklemede kaldı.`,
          ),
        ),
      faults.length > 0 &&
        problem({ message: say("These were not approved:", "Şunlar onaylanmadı:"), faults }),
    );
  }

  /** @param {Filter} wanted */
  function show(wanted) {
    const own = new Ticks(wanted);
    /** @type {Record<string, number>} */
    const unchecked = {};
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
          page = await (isInPlayOrder(wanted)
            ? fetchInPlayOrder(wanted)
            : fetchLevels(wanted, { cursor: page?.next_cursor ?? cursor }));
          Object.assign(unchecked, page.unchecked_clues);
          own.levels.push(...page.levels.filter(({ id }) => !own.levels.some((shown) => shown.id === id)));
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
        columns(wanted, box, unchecked),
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
    pageHeader(say("Levels", "Bulmacalar"), button(say("Import ipuz", "ipuz içe aktar"), importDialog)),
    h("div", { class: "queue-bar" }, levelFilters(filter, show, { offersWord: true }), total, bulk),
    refusals,
    list,
  ];
}

/**
 * @param {Filter} filter
 * @param {(level: Level) => HTMLElement} box
 * @param {Record<string, number>} unchecked By level.
 * @returns {import("../ui/table.js").Column<Level>[]}
 */
function columns(filter, box, unchecked) {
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
      cell: (level) => [
        badge(level.difficulty),
        " ",
        filter.status === ANY_STATUS && badge(level.review_status),
        " ",
        level.audience && badge(level.audience),
      ],
    },
    {
      title: say("Size", "Boyut"),
      cell: (level) =>
        h(
          "span",
          { class: "check" },
          thumbnail(level),
          shapeOf(level),
          isArrowWord(level) && ` ${NAMES.cengel}`,
        ),
    },
    { title: say("Unchecked", "Okunacak"), cell: ({ id }) => unchecked[id] ?? 0 },
    { title: say("Quality", "Kalite"), cell: (level) => level.quality_score },
    { title: say("Words", "Sözcük"), cell: (level) => level.word_count },
    { title: say("Reused", "Yinelenen"), kind: "minor", cell: (level) => level.reused_words },
    filter.status === "rejected"
      ? { title: say("Note", "Not"), kind: "wide", cell: (level) => level.review_notes }
      : { title: say("Longest words", "En uzun sözcükler"), kind: "wide", cell: longestWords },
    { title: say("Made", "Üretildi"), kind: "minor", cell: (level) => formatTime(level.created_at) },
  ];
}
