// The archive of daily levels, a month at a time.

import { h } from "../../shared/dom.js";
import { monthOf, standingIn } from "../core/library.js";
import { DIFFICULTIES, dayName } from "../core/text.js";
import { iconButton, messageOf, redraw, toast } from "../ui/parts.js";

const WEEKDAYS = ["Pzt", "Sal", "Çar", "Per", "Cum", "Cmt", "Paz"];
const STATES = { timely: "gününde çözüldü", finished: "çözüldü", begun: "başlandı", fresh: "çözülmedi" };

/** @param {Play.Month} first */
export function calendar(first) {
  const element = h("div", { class: "card calendar" });
  let wanted = first.month;

  /** @param {number} step */
  async function turn(step) {
    const [year, month] = wanted.split("-").map(Number);
    const [before, next] = [wanted, new Date(Date.UTC(year, month - 1 + step)).toISOString().slice(0, 7)];
    if (next > first.month) return;
    wanted = next;
    try {
      const reply = await monthOf(next);
      if (wanted === next) show(reply);
    } catch (error) {
      wanted = before;
      toast(messageOf(error));
    }
  }

  /** @param {Play.Month} shown */
  function show({ month, today, days }) {
    const start = new Date(`${month}-01`);
    const length = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + 1, 0)).getUTCDate();
    const squares = Array.from({ length }, (_, index) => {
      const day = days.find(({ day }) => Number(day.slice(8)) === index + 1);
      return day ? dayLink(day, today) : h("span", { class: "day", "aria-hidden": "true" }, index + 1);
    });
    squares[0].style.gridColumnStart = String(((start.getUTCDay() + 6) % 7) + 1);
    const later = iconButton("right", "Sonraki ay", () => turn(1));
    later.ariaDisabled = String(month >= first.month);
    const name = h(
      "h3",
      { "aria-live": "polite" },
      dayName(`${month}-01`, { month: "long", year: "numeric" }),
    );
    const key = (/** @type {keyof typeof STATES} */ state) =>
      h("span", {}, h("i", { class: `day ${state}` }), STATES[state]);
    redraw(
      element,
      h(
        "div",
        { class: "calendar-head" },
        iconButton("left", "Önceki ay", () => turn(-1)),
        name,
        later,
      ),
      h(
        "div",
        { class: "days" },
        WEEKDAYS.map((day) => h("small", { "aria-hidden": "true" }, day)),
        squares,
      ),
      h("p", { class: "legend", "aria-hidden": "true" }, key("begun"), key("finished"), key("timely")),
    );
  }
  show(first);
  return element;
}

/** @param {Play.Day} day @param {string} today */
function dayLink(day, today) {
  const { begun, finished } = standingIn(day.level_id, day);
  const state = day.finished_on_the_day ? "timely" : finished ? "finished" : begun ? "begun" : "fresh";
  const label = `${dayName(day.day)}, ${DIFFICULTIES[day.difficulty]}, ${STATES[state]}`;
  return h(
    "a",
    {
      class: `day ${state}`,
      href: `#/gun/${day.day}`,
      "aria-label": label,
      title: label,
      "aria-current": day.day === today && "date",
    },
    Number(day.day.slice(8)),
  );
}
