// Giving a day its level, with a warning before anything that is scheduled changes.

import { get, hasCode, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { draft } from "../core/drafts.js";
import { formatDay, say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { NAMES, shortId } from "../core/names.js";
import { go } from "../core/router.js";
import { field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { levelPicker } from "../ui/level-picker.js";
import { Question } from "../ui/refusals.js";

/** @typedef {{ day: string, level_id: string, strict: boolean }} Booking */

export const SCHEDULE = say("Schedule a day", "Gün planla");

/** @returns {Promise<DailySchedule>} */
const fetchSchedule = () => get("/daily", { limit: 100 });

/** @param {Level} [level] */
export function scheduleDialog(level) {
  // Once the dialog is closed the schedule shows what happened, and the next booking is no correction.
  const attempts = `schedule.${crypto.randomUUID()}`;
  const day = input("day", "", { type: "date", required: true });
  // If this fails the day is typed, and the save still warns.
  fetchSchedule().then(
    ({ today, next_free_day }) => Object.assign(day, { min: today, value: day.value || next_free_day }),
    () => {},
  );
  /** @type {import("../ui/form.js").Values | undefined} */
  let confirmed;

  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    const booking = { day: values.day, level_id: values.level, strict: !isSame(values, confirmed) };
    const { day, ...choice } = booking;
    try {
      await createOnce(
        attempts,
        booking,
        () => send("PUT", `/daily/${day}`, choice),
        (_, earlier) => unbook(earlier),
      );
    } catch (error) {
      if (!hasCode(error, "day_taken", "level_scheduled")) throw error;
      const points = consequences(booking, await fetchSchedule());
      throw new Question(
        say("Not scheduled yet:", "Henüz planlanmadı:"),
        [{ label: say("Schedule it anyway", "Yine de planla"), choose: () => (confirmed = values) }],
        points.length > 0 ? points : [/** @type {Error} */ (error).message],
      );
    }
  }
  const dialog = formDialog(
    SCHEDULE,
    { label: say("Schedule", "Planla"), submit, done: () => go("#/daily") },
    field(say("Day", "Gün"), day, say("The next free day is offered.", "İlk boş gün önerilir.")),
    levelPicker(["daily", "solo"], level, { never_daily: true }),
  );
  dialog.addEventListener("close", () => draft(attempts).discard());
}

/**
 * The server refuses for one reason at a time, but going ahead overrides both.
 * @param {Booking} booking
 * @param {DailySchedule} schedule
 */
function consequences(booking, { days }) {
  return days.flatMap(({ day, level_id, difficulty }) => {
    const [isThatDay, isThatLevel] = [day === booking.day, level_id === booking.level_id];
    const [date, other] = [formatDay(day), `${shortId(level_id)} (${NAMES[difficulty]})`];
    if (isThatDay === isThatLevel) return [];
    return isThatDay
      ? say(
          `${date} has the level ${other}, which would be replaced.`,
          `${date} için seçilmiş olan ${other} kaldırılır.`,
        )
      : say(`This level is also the one for ${date}.`, `Bu bulmaca ${date} için de seçilmiş.`);
  });
}

/**
 * Frees the day that an unanswered request took, if it was free before.
 * @param {Booking} booking
 */
async function unbook({ day, level_id, strict }) {
  const { today, days } = await fetchSchedule();
  const hasLanded = days.some((one) => one.day === day && one.level_id === level_id);
  if (strict && hasLanded && day > today) await send("DELETE", `/daily/${day}`);
}
