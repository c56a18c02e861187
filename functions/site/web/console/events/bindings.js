// Which real play counts as which of a snapshot's activities.

import { say } from "../core/language.js";
import { DIFFICULTIES, NAMES } from "../core/names.js";
import { field, select } from "../ui/controls.js";

const PLAYS = {
  level: say("A level", "Bulmaca"),
  daily: say("The daily level", "Günün bulmacası"),
  soloPuzzle: say("A solo puzzle", "Tek kişilik bilmece"),
  teamPuzzle: say("A team puzzle", "Takım bilmecesi"),
};

/** @param {Binding} binding */
export const playInWords = ({ kind, difficulty }) =>
  difficulty ? `${PLAYS[kind]} · ${NAMES[difficulty]}` : PLAYS[kind];

/** @param {string} choice Such as `level` or `level easy`. */
function bindingOf(choice) {
  const [kind, difficulty] = choice.split(" ");
  return /** @type {Binding} */ ({ kind, difficulty });
}

const CHOICES = [
  ...["level", "daily"].flatMap((kind) => [kind, ...DIFFICULTIES.map((tier) => `${kind} ${tier}`)]),
  "soloPuzzle",
  "teamPuzzle",
];

/** What an activity's id suggests. */
const GUESSES = new Map([
  ...DIFFICULTIES.map((tier) => /** @type {const} */ ([tier, `level ${tier}`])),
  ...Object.entries({ daily: "daily", today: "daily", solo: "soloPuzzle", team: "teamPuzzle" }),
]);

/** A snapshot's keys may be in any case. @param {unknown} object @param {string} key In lower case. */
const member = (object, key) =>
  Object.entries(object ?? {}).find(([name]) => name.toLowerCase() === key)?.[1];

/**
 * A select for each activity, named `bindings.ID`.
 * @param {string} snapshot
 * @param {Record<string, string>} chosen Earlier choices, by name.
 */
export function bindingFields(snapshot, chosen) {
  const options = {
    "": say("Nothing", "Hiçbiri"),
    ...Object.fromEntries(CHOICES.map((choice) => [choice, playInWords(bindingOf(choice))])),
  };
  return Object.entries(member(JSON.parse(snapshot), "activitiesbyid") ?? {}).map(([id, activity]) => {
    const [name, key] = [`bindings.${id}`, member(activity, "key")];
    const label = typeof key === "string" && key !== id ? `${key} (${id})` : id;
    return field(
      label,
      select(name, options, chosen[name] ?? GUESSES.get(id.toLowerCase()), { "data-activity": id }),
    );
  });
}

/** @param {HTMLElement} within */
export function readBindings(within) {
  const bound = [...within.querySelectorAll("select")].filter(({ value }) => value);
  return Object.fromEntries(bound.map(({ dataset, value }) => [dataset.activity, bindingOf(value)]));
}
