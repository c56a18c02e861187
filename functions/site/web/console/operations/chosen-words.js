// The words that a job is to put in its grid.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { field, input } from "../ui/controls.js";
import { FieldError } from "../ui/refusals.js";

const NUMBERS = [1, 2, 3];

export function chosenWordFields() {
  const title = say("Words to put in the grid", "Bulmacaya konacak sözcükler");
  const controls = NUMBERS.flatMap((number) => [
    field(say(`Word ${number}`, `${number}. sözcük`), input(`word${number}`, "", { lang: "tr" })),
    field(say(`Clue ${number}`, `${number}. ipucu`), input(`clue${number}`, "", { lang: "tr" })),
  ]);
  return h(
    "fieldset",
    { "data-field": "with", "aria-label": title },
    h("legend", {}, title),
    h("div", { class: "chosen-words" }, controls),
    h(
      "small",
      {},
      say(
        "All optional. A word that is not listed needs its clue.",
        "Hepsi isteğe bağlı. Listede olmayan sözcüğe ipucu gerekir.",
      ),
    ),
  );
}

/** Each as `WORD` or `WORD=its clue`. @param {import("../ui/form.js").Values} values */
export const readChosenWords = (values) =>
  NUMBERS.flatMap((number) => {
    const [word, clue] = [values[`word${number}`].trim(), values[`clue${number}`].trim()];
    if (clue && !word)
      throw new FieldError(`word${number}`, say("The clue needs its word.", "İpucunun sözcüğünü de yazın."));
    return clue ? `${word}=${clue}` : word || [];
  });
