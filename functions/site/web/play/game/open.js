// The three ways to a level: by its day, by its place in a pack, and by its id.

import { isGuest } from "../core/device.js";
import { downloaded, levelAt, monthOf, packOf } from "../core/library.js";
import { dayName } from "../core/text.js";
import { levelScreen } from "./level.js";

/** @type {Play.Screen} */
export async function daily({ params: [day], signal }) {
  const [level, month] = await Promise.all([
    levelAt(`/levels/daily?day=${day}`),
    isGuest() ? undefined : monthOf().catch(() => undefined),
  ]);
  const today = month?.today === day ? month.days.find((other) => other.day === day) : undefined;
  const isOwed = today?.finished && !today.finished_on_the_day;
  return levelScreen(
    level,
    { title: dayName(day), back: "#/", isToday: today !== undefined, isOwed },
    signal,
  );
}

/** @type {Play.Screen} */
export async function packLevel({ params: [packId, id], signal }) {
  const find = async () =>
    (await downloaded(packId))?.levels.find((level) => level.id === id) ?? levelAt(`/levels/${id}`);
  const [level, { name, levels, lock, offline }] = await Promise.all([find(), packOf(packId)]);
  const at = levels.findIndex((other) => other.id === id);
  if (lock) throw new Error(`Bu paketi açmak için ${lock}.`);
  if (at < 0) throw new Error("Bu bulmaca artık pakette değil.");
  const next = [...levels.slice(at + 1), ...levels.slice(0, at)].find(({ finished }) => !finished);
  const place = { title: `${name} ${at + 1}`, back: `#/paket/${packId}`, pack: packId, isUnranked: offline };
  return levelScreen(level, { ...place, next: next && `#/bolum/${packId}/${next.id}` }, signal);
}

/** @type {Play.Screen} */
export async function anyLevel({ params: [id], signal }) {
  return levelScreen(await levelAt(`/levels/${id}`), { title: "Bulmaca", back: "#/" }, signal);
}
