// The schedule of daily levels. Days are Istanbul's.

import { get, send } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { formatDay, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { refresh } from "../core/router.js";
import { badge, button, pageHeader, singleClickButton } from "../ui/controls.js";
import { askAsItStands } from "../ui/dialog.js";
import { afterReply, empty, reporting } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { SCHEDULE, loadSchedule, scheduleDialog } from "./schedule.js";

export function dailyPage() {
  const failure = h("div");
  let today = "";
  /** @param {string} [cursor] */
  async function fetchPage(cursor) {
    const page = await get("/daily", { cursor });
    today = page.today;
    return { rows: page.days, next: page.next_cursor };
  }
  /** @param {ScheduledDay} row */
  const remove = (row) =>
    singleClickButton(
      say("Remove", "Kaldır"),
      reporting(failure, () => unschedule(row)),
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
    { title: say("Actions", "İşlemler"), kind: "actions", cell: (row) => row.day > today && remove(row) },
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
        "Days are Istanbul’s. A day that has none takes the oldest unused level approved as daily, and only then a solo one.",
        "Günler İstanbul saatine göredir. Boş bir güne, günlük olarak onaylanmış en eski kullanılmamış bulmaca; o da yoksa tek kişilik bir bulmaca konur.",
      ),
    ),
    failure,
    pagedTable(columns, fetchPage, empty(say("No day is scheduled", "Planlanmış gün yok"))),
  ];
}

/**
 * The row may be older than a colleague's booking, so the day is read again.
 * @param {ScheduledDay} row
 */
async function unschedule({ day, level_id }) {
  const current = await askAsItStands(
    async () => (await loadSchedule()).days.find((row) => row.day === day),
    (booking) => booking !== undefined && booking.level_id !== level_id && removalOf(booking),
  );
  await afterReply(current ? send("DELETE", `/daily/${day}`) : Promise.resolve(), refresh);
}

/** @param {ScheduledDay} booking */
function removalOf({ day, level_id }) {
  const [date, level] = [formatDay(day), shortId(level_id)];
  return {
    title: say("Remove the newer booking?", "Yeni plan kaldırılsın mı?"),
    label: say("Remove it", "Yine de kaldır"),
    body: h(
      "p",
      {},
      say(
        `The level for ${date} has changed since this list was loaded. It is now ${level}.`,
        `Bu liste yüklendikten sonra ${date} gününün bulmacası değişti. Yeni bulmaca: ${level}.`,
      ),
    ),
  };
}
