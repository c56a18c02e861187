// Giving a day its level, with a warning before anything that is scheduled changes.

import { get, hasCode, mayHaveLanded, send } from "../core/api.js";
import { EarlierAttempt } from "../core/attempts.js";
import { formatDay, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { go } from "../core/router.js";
import { field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { levelPicker } from "../ui/level-picker.js";
import { agreement } from "../ui/refusals.js";

/** @typedef {{ day: string, level_id: string}} Booking */

export const SCHEDULE = say("Schedule a day", "Gün planla");

/** One page. @param {string} [cursor] @returns {Promise<DailySchedule & { next_cursor?: string }>} */
const fetchSchedule = (cursor) => get("/daily", { limit: 100, cursor });

/** @param {string} day */
const free = (day) => send("DELETE", `/daily/${day}`);

/** With every day. */
export async function loadSchedule() {
  let page = await fetchSchedule();
  const schedule = page;
  while (page.next_cursor) {
    page = await fetchSchedule(page.next_cursor);
    schedule.days.push(...page.days);
  }
  return schedule;
}

/** @param {Level} [level] */
export function scheduleDialog(level) {
  // Once the dialog is closed the schedule shows what happened, and the next booking is no correction.
  /** Bookings of free days that got no reply. @type {Booking[]} */
  let unanswered = [];
  /** Days that the admin has agreed to free. @type {Set<string>} */
  const replaced = new Set();
  const day = input("day", "", { type: "date", required: true });
  // If this fails the day is typed, and the save still warns.
  fetchSchedule().then(
    ({ today, next_free_day }) => Object.assign(day, { min: today, value: day.value || next_free_day }),
    () => {},
  );
  const requireAgreed = agreement(
    say("Not scheduled yet:", "Henüz planlanmadı:"),
    say("Schedule it anyway", "Yine de planla"),
  );

  /** Sets apart the days that still hold what an unanswered request gave them. */
  async function readDays() {
    const { today, days } = await loadSchedule();
    const own = days.filter(
      (one) =>
        one.day > today &&
        unanswered.some(({ day, level_id }) => day === one.day && level_id === one.level_id),
    );
    return { own, others: days.filter((one) => !own.includes(one)) };
  }

  /** @param {Booking} booking @param {boolean} strict @param {boolean} isFree */
  const book = ({ day, level_id }, strict, isFree) =>
    send("PUT", `/daily/${day}`, { level_id, strict }).catch((error) => {
      if (isFree && mayHaveLanded(error)) unanswered.push({ day, level_id });
      throw error;
    });

  /** Another level on another day need not be a correction. @param {Booking} booking */
  async function askAboutEarlier(booking) {
    /** @param {Booking} one */
    const isApart = ({ day, level_id }) =>
      day !== booking.day && level_id !== booking.level_id && !replaced.has(day);
    const earlier = unanswered.some(isApart) && (await readDays()).own.find(isApart);
    if (!earlier) return;
    const { day, level_id } = earlier;
    const consequence = say(
      `Replacing it takes the level ${shortId(level_id)} off that day.`,
      `Yerine bunu koyarsanız ${shortId(level_id)} o günden kaldırılır.`,
    );
    /** @param {boolean} replaces */
    const choose = (replaces) =>
      replaces ? replaced.add(day) : (unanswered = unanswered.filter((one) => one.day !== day));
    const made = { name: formatDay(day), points: [consequence], withdraw: () => free(day) };
    throw new EarlierAttempt(made, choose, false);
  }

  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    const booking = { day: values.day, level_id: values.level };
    await askAboutEarlier(booking);
    try {
      await book(booking, true, true);
    } catch (error) {
      if (!hasCode(error, "day_taken", "level_scheduled")) throw error;
      const { own, others } = await readDays();
      const points = consequences(booking, others);
      const isOwnDoing = own.some(
        ({ day, level_id }) => day === booking.day || level_id === booking.level_id,
      );
      if (points.length === 0 && !isOwnDoing) points.push(/** @type {Error} */ (error).message);
      if (points.length > 0) requireAgreed(points, [booking, points]);
      await book(booking, false, !others.some(({ day }) => day === booking.day));
    }
    if (unanswered.every(({ day }) => day === booking.day)) return;
    try {
      for (const { day } of (await readDays()).own) if (day !== booking.day) await free(day);
    } catch (cause) {
      throw new Error(
        say(
          "This day is scheduled, but the one that you sent before may be too. Send it again to free that one.",
          "Bu gün planlandı ama daha önce gönderdiğiniz gün de planlı kalmış olabilir. Onu boşaltmak için yeniden gönderin.",
        ),
        { cause },
      );
    }
  }
  formDialog(
    SCHEDULE,
    { label: say("Schedule", "Planla"), submit, done: () => go("#/daily") },
    field(say("Day", "Gün"), day, say("The next free day is offered.", "İlk boş gün önerilir.")),
    levelPicker(["daily", "solo"], level, { never_daily: true }),
  );
}

/**
 * The server refuses for one reason at a time, but going ahead overrides both.
 * @param {Booking} booking
 * @param {ScheduledDay[]} days
 */
function consequences(booking, days) {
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
