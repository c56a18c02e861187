// A pack's difficulty scores in play order, as bars.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { card } from "../ui/controls.js";

/** @param {PackPlace[]} places */
export function climbChart(places) {
  const scores = places.flatMap((place) => place.computed_difficulty_score ?? []);
  if (scores.length === 0) return undefined;
  const highest = Math.max(...scores, 1);
  /** @param {PackPlace} place */
  function bar({ position, difficulty, computed_difficulty_score: score }) {
    const element = h("span", { class: score !== null && difficulty, title: `${position}: ${score ?? "–"}` });
    element.style.height = `${(100 * (score ?? 0)) / highest}%`;
    return element;
  }
  const [first, last] = [scores[0], scores.at(-1)];
  const summary = scores.every((score) => score <= Math.max(first, last ?? 0))
    ? say(`Scores go from ${first} to ${last}.`, `İlk puan ${first}, son puan ${last}.`)
    : say(
        `Scores go from ${first} to ${last}; the highest is ${highest}.`,
        `İlk puan ${first}, son puan ${last}; en yükseği ${highest}.`,
      );
  return card(
    say("Climb", "Zorluk eğrisi"),
    h("div", { class: "climb", role: "img", "aria-label": summary }, places.map(bar)),
    h("small", { "aria-hidden": "true" }, summary),
  );
}
