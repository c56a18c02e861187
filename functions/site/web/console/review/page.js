// The review page: filters above, one level below.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { button } from "../ui/controls.js";
import { Desk } from "./desk.js";
import { levelFilters } from "./filters.js";
import { filterOf } from "./queue.js";
import { listenForShortcuts, showShortcuts } from "./shortcuts.js";

/** @param {import("../core/router.js").Route} route */
export function reviewPage({ id, query, signal }) {
  const filter = filterOf(query);
  const desk = new Desk(filter, signal);
  const controls = h(
    "div",
    { class: "row" },
    button(say("Previous", "Önceki"), () => desk.run(() => desk.step(-1)), { key: "K", class: "quiet" }),
    button(say("Next", "Sonraki"), () => desk.run(() => desk.step(1)), { key: "J", class: "quiet" }),
    button(say("Keys", "Tuşlar"), showShortcuts, { key: "?", class: "quiet keys" }),
  );
  // Shortcuts rest while a filter has the focus, so a choice by mouse hands the focus back.
  let isByPointer = false;
  const filters = levelFilters(filter, async (chosen) => {
    await desk.applyFilter(chosen);
    if (isByPointer) desk.view?.focusGrid();
  });
  filters.onpointerdown = () => (isByPointer = true);
  filters.onkeydown = () => void (isByPointer = false);

  listenForShortcuts(desk, signal);
  void desk.run(() => desk.open(id));
  return [
    h("div", { class: "queue-bar" }, filters, desk.count, controls),
    desk.notice,
    desk.rivalNotice,
    desk.element,
  ];
}
