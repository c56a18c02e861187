// Numbers, times and names as they are written in Turkish.

export const DIFFICULTIES = { easy: "Kolay", medium: "Orta", hard: "Zor", expert: "Uzman" };

/** @param {number} value */
export const number = (value) => value.toLocaleString("tr");

/** As 4:07, or 1:04:07. @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

/** @param {string} day YYYY-MM-DD @param {Intl.DateTimeFormatOptions} parts */
export const dayName = (day, parts = { day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString("tr", { ...parts, timeZone: "UTC" });

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString("tr", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });

/** @param {Play.Event} event */
export function eventTime({ status, startsAt, endsAt }) {
  if (status === "finished") return `Bitti · ${moment(endsAt)}`;
  return status === "running"
    ? `Sürüyor · Bitiş ${moment(endsAt)}`
    : `Yakında · Başlangıç ${moment(startsAt)}`;
}
