// A level's letters on this device, and how two copies of them become one.
// `state_json` has `letters`, a [letter, stamp] by cell, of which the higher stamp wins; `final`, the grid
// that was found right; and `round`, which rises when a daily is solved again. A higher round wins whole.

import { device, names, read, write } from "./device.js";

const SHEET = "sheet.";

/** @param {string} id @param {string} [whose] @returns {Play.Sheet} */
export const sheetOf = (id, whose) => ({
  letters: {},
  round: 0,
  seconds: 0,
  version: 0,
  unsaved: false,
  revealed: {},
  ...read(SHEET + id, whose),
});

/** @param {string} [whose] */
export const sheetIds = (whose) => names(SHEET, whose).map((name) => name.slice(SHEET.length));

/** @param {Play.Sheet} sheet */
export const isUnsent = (sheet) => sheet.unsaved || sheet.handIn !== undefined;

/** @param {Play.Shared} sheet */
export const hasLetters = ({ letters }) => Object.values(letters).some(([letter]) => letter);

/**
 * Changes the stored sheet, and not a copy that another tab may have outdated.
 * @param {string} id
 * @param {(sheet: Play.Sheet) => void} change
 */
export function edit(id, change) {
  const sheet = sheetOf(id);
  change(sheet);
  write(SHEET + id, sheet);
  return sheet;
}

/** An edit that an open level should show. @type {(...given: Parameters<typeof edit>) => void} */
export function editAloud(id, change) {
  edit(id, change);
  device.announce("sheet");
}

/**
 * A letter outranks all that the cell is known to have held, even on a device whose clock is behind.
 * An erasure outranks only the letter that it erased, so it cannot take one that was typed later elsewhere.
 * @param {Play.Sheet} sheet
 * @param {number} cell
 * @param {string} letter
 */
export function putLetter(sheet, cell, letter) {
  const [held, stamp] = sheet.letters[cell] ?? ["", 0];
  if (held === letter) return;
  sheet.letters[cell] = [letter, letter ? Math.max(Date.now(), stamp + 1) : stamp + 1];
  sheet.unsaved = true;
}

/**
 * Takes in what is newer in the other copy, and says whether there was any. The order of merges does not matter.
 * @param {Play.Shared} into
 * @param {Play.Shared} other
 */
export function merge(into, other) {
  if (other.round < into.round) return false;
  let gained = other.round > into.round;
  if (gained) Object.assign(into, { round: other.round, letters: {}, final: undefined });
  for (const [cell, [letter, stamp]] of Object.entries(other.letters)) {
    const [held, heldStamp] = into.letters[cell] ?? ["", -1];
    if (stamp < heldStamp || (stamp === heldStamp && letter <= held)) continue;
    into.letters[cell] = [letter, stamp];
    gained = true;
  }
  if (other.final && !into.final) [into.final, gained] = [other.final, true];
  return gained;
}

/**
 * Takes in the server's copy, and notes whether it lacks anything of ours.
 * @param {Play.Sheet} sheet
 * @param {Play.Progress} progress
 */
export function absorb(sheet, { state_json, version, time_spent, completed_at }) {
  const { letters, round, final, ...foreign } = state_json?.constructor === Object ? state_json : {};
  // Another app may have saved anything here.
  const isCell = (/** @type {[string, any]} */ [, cell]) =>
    typeof cell?.[0] === "string" && Number.isFinite(cell[1]);
  const theirs = {
    letters: Object.fromEntries(Object.entries(letters ?? {}).filter(isCell)),
    round: Number.isInteger(round) ? round : 0,
    final: typeof final === "string" ? final : undefined,
  };
  merge(sheet, theirs);
  Object.assign(sheet, { version, foreign, unsaved: merge(theirs, sheet) });
  if (completed_at) sheet.finished = true;
  if (sheet.round === 0)
    sheet.seconds = completed_at && time_spent ? time_spent : Math.max(sheet.seconds, time_spent);
}
