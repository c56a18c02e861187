// What events and tournaments share: their times, and calling one off.

import { h } from "../../shared/dom.js";
import { hasCode, send } from "../core/api.js";
import { language, say } from "../core/language.js";
import { go } from "../core/router.js";
import { badge, field, input } from "./controls.js";
import { ask } from "./dialog.js";
import { empty, toast } from "./feedback.js";
import { Question } from "./refusals.js";

/** @typedef {"events" | "tournaments"} Contests Both the route and the section. */

export const [START, END] = [say("Start", "Başlangıç"), say("End", "Bitiş")];
export const CALL_OFF = say("Call off", "İptal et");

const ZONE = new Intl.DateTimeFormat(language).resolvedOptions().timeZone;
export const ZONE_HINT = say(`Times are this device’s (${ZONE}).`, `Saatler bu cihaza göredir (${ZONE}).`);

/** @param {{ status: "upcoming" | "running" | "frozen" | "finished" }} contest */
export const statusBadge = ({ status }) => badge(status === "running" ? "ongoing" : status);

/** As a `datetime-local` control holds it. @param {string | null} instant */
export function localTime(instant) {
  if (!instant) return "";
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {string} local */
export const instantOf = (local) => (local ? new Date(local).toISOString() : null);

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 * @param {import("../../shared/dom.js").Attributes & { hint?: string }} [options]
 */
export const timeField = (label, name, value, { hint, ...attributes } = {}) =>
  field(
    label,
    input(name, value, { type: "datetime-local", max: "9999-12-31T00:00", required: true, ...attributes }),
    hint,
  );

/** @param {Contests} contests @param {{ id: string, name: string }} contest @param {string} consequence */
export async function callOff(contests, { id, name }, consequence) {
  const title = say(`Call off “${name}”?`, `“${name}” iptal edilsin mi?`);
  if (!(await ask(title, CALL_OFF, h("p", {}, consequence)))) return;
  await send("DELETE", `/${contests}/${id}`);
  go(`#/${contests}`);
  toast(say(`“${name}” was called off.`, `“${name}” iptal edildi.`));
}

export const calledOff = () =>
  empty(say("It is not there", "Bulunamadı"), say("It may have been called off.", "İptal edilmiş olabilir."));

/** Those that have started, and that the admin has agreed to keep. @type {Set<string>} */
const kept = new Set();

/**
 * For `createOnce`: calls off what an unanswered request made. If that has started, it asks.
 * @param {Contests} contests
 * @param {string} id
 */
export async function withdrawEarlier(contests, id) {
  if (kept.has(id)) return;
  try {
    await send("DELETE", `/${contests}/${id}`);
  } catch (error) {
    if (!hasCode(error, "event_started", "tournament_started")) throw error;
    throw new Question(
      say(
        "Your first request was saved, and has started, so it cannot be replaced. This one is not saved yet.",
        "İlk isteğiniz kaydedilmiş ve başlamış; yerine başkası konamaz. Bu istek henüz kaydedilmedi.",
      ),
      [{ label: say("Keep both", "İkisi de kalsın"), choose: () => kept.add(id) }],
      [h("a", { href: `#/${contests}/${id}` }, say("Open the first", "İlkini aç"))],
    );
  }
}
