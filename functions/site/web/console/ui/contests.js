// What events and tournaments share: their times, and calling one off.

import { h } from "../../shared/dom.js";
import { get, send } from "../core/api.js";
import { formatTime, language, say } from "../core/language.js";
import { go } from "../core/router.js";
import { badge, field, input } from "./controls.js";
import { askAsItStands } from "./dialog.js";
import { afterReply, empty, toast } from "./feedback.js";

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

/** @param {Tournament | EventDetail} contest */
export const period = ({ startsAt, endsAt }) => `${formatTime(startsAt)} – ${formatTime(endsAt)}`;

/** @param {Tournament | EventDetail} contest */
const whatGoes = (contest) =>
  "entryCount" in contest
    ? say(
        `It is deleted, with its entries (${contest.entryCount}). Its puzzles are unpublished.`,
        `Turnuva, katılımlarıyla (${contest.entryCount}) birlikte silinir. Bilmeceleri yayından kalkar.`,
      )
    : say(
        `It is deleted, with its entries (${contest.entries}).`,
        `Etkinlik, katılımlarıyla (${contest.entries}) birlikte silinir.`,
      );

/** @param {Contests} contests @param {string} id */
export async function callOff(contests, id) {
  const path = `/${contests}/${id}`;
  const asking = askAsItStands(
    /** @returns {Promise<Tournament | EventDetail>} */ () => get(path),
    (contest) => ({
      title: say(`Call off “${contest.name}”?`, `“${contest.name}” iptal edilsin mi?`),
      label: CALL_OFF,
      body: h("p", {}, `${period(contest)}. ${whatGoes(contest)}`),
      version: "version" in contest && contest.version,
    }),
  );
  const removal = asking.then((agreed) => agreed && send("DELETE", path).then(() => agreed));
  await afterReply(removal, (agreed) => {
    if (!agreed) return;
    go(`#/${contests}`);
    toast(say(`“${agreed.name}” was called off.`, `“${agreed.name}” iptal edildi.`));
  });
}

export const calledOff = () =>
  empty(say("It is not there", "Bulunamadı"), say("It may have been called off.", "İptal edilmiş olabilir."));

/**
 * For `createOnce`: what an unanswered request made.
 * @param {Contests} contests
 * @param {Tournament | EventDetail} contest
 * @returns {import("../core/attempts.js").Made}
 */
export function earlierContest(contests, contest) {
  const path = `/${contests}/${contest.id}`;
  const made = { name: contest.name, address: `#${path}`, version: "version" in contest && contest.version };
  if ("status" in contest ? contest.status !== "upcoming" : Date.parse(contest.startsAt) <= Date.now())
    return {
      ...made,
      points: [say("It has started, so it cannot be replaced.", "Başladığı için yerine başkası konamaz.")],
    };
  return {
    ...made,
    points: [period(contest), `${say("If you replace it:", "Yerine bunu koyarsanız:")} ${whatGoes(contest)}`],
    withdraw: () => send("DELETE", path),
  };
}
