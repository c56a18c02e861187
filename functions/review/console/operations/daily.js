// The schedule of daily levels. Days are Istanbul's.

import { get, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { formatDay, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { refresh } from "../core/router.js";
import { badge, button, pageHeader } from "../ui/controls.js";
import { empty, reporting } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { SCHEDULE, scheduleDialog } from "./schedule.js";

export function dailyPage() {
  const failure = h("div");
  let today = "";
  /** @param {string} [cursor] */
  async function fetchPage(cursor) {
    const page = await get("/daily", { cursor });
    today = page.today;
    return { rows: page.days, next: page.next_cursor };
  }
  /** @param {string} day */
  const remove = (day) =>
    button(
      say("Remove", "Kaldır"),
      reporting(failure, () => send("DELETE", `/daily/${day}`).then(refresh)),
    );

  /** @type {import("../ui/table.js").Column<ScheduledDay>[]} */
  const columns = [
    {
      title: say("Day", "Gün"),
      kind: "wide",
      cell: ({ day }) => [
        formatDay(day),
        " ",
        day === today && h("span", { class: "badge running" }, say("Today", "Bugün")),
      ],
    },
    {
      title: say("Level", "Bulmaca"),
      cell: ({ level_id: id }) =>
        h("a", { href: `#/review/${id}?status=approved`, class: "id" }, shortId(id)),
    },
    {
      title: say("Difficulty", "Zorluk"),
      cell: (day) => [
        badge(day.difficulty),
        " ",
        day.review_status !== "approved" && badge(day.review_status),
      ],
    },
    {
      title: say("Chosen by", "Seçen"),
      cell: (day) => (day.scheduled_by ? say("An admin", "Yönetici") : "Kare"),
    },
    { title: say("Actions", "İşlemler"), kind: "actions", cell: ({ day }) => day > today && remove(day) },
  ];
  return [
    pageHeader(
      say("Daily levels", "Günün bulmacaları"),
      button(SCHEDULE, () => scheduleDialog(), { class: "primary" }),
    ),
    h(
      "p",
      { class: "muted" },
      say(
        "Days are Istanbul’s. Kare picks an approved level for a day that has none.",
        "Günler İstanbul saatine göredir. Boş günler için Kare onaylı bir bulmaca seçer.",
      ),
    ),
    failure,
    pagedTable(columns, fetchPage, empty(say("No day is scheduled", "Planlanmış gün yok"))),
  ];
}
