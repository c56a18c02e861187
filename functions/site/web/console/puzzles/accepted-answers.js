// Accepting one more answer to a part, and removing one, even after players have begun.

import { send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { refresh } from "../core/router.js";
import { button, checkbox, field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { toast } from "../ui/feedback.js";
import { PATTERN_HINT, readAnswer, writeAnswer } from "./answers.js";
import { origins } from "./merge-parts.js";
import { PUZZLES } from "./resource.js";

export const ACCEPT = say("Accept another answer", "Başka bir yanıtı da kabul et");

/** @param {Puzzle} puzzle @param {number} index Of the part. */
export function answerList(puzzle, index) {
  const { answers } = puzzle.parts[index];
  /** @param {Answer} answer */
  const item = (answer) => {
    const text = writeAnswer(answer);
    const remove = button(say("Remove", "Kaldır"), () => removeDialog(puzzle, index, answer), {
      class: "link",
      "aria-label": say(`Remove ${text}`, `Kaldır: ${text}`),
    });
    return h("li", {}, h("span", {}, text), answers.length > 1 && remove);
  };
  return answers.length > 0 && h("ul", { class: "lines answers" }, answers.map(item));
}

/** @param {Puzzle} puzzle @param {number} index */
export function acceptDialog(puzzle, index) {
  const part = puzzle.parts[index];
  const draftName = `answer.${part.id}`;
  let rejudged = 0;

  /** @param {Answer} answer @param {boolean} rejudge */
  async function accept(answer, rejudge) {
    const { latest, place } = await locate(puzzle, index);
    const path = `/puzzles/${puzzle.id}/parts/${latest.parts[place].id}/answers`;
    let reply;
    do {
      reply = await send("POST", path, { answer, rejudge });
      rejudged += reply.rejudged ?? 0;
    } while (reply.moreToRejudge);
  }

  /** @param {import("../ui/form.js").Values} values */
  function submit(values) {
    const answer = readAnswer(values.answer.trim());
    const isNew = !part.answers.some((other) => isSame(other, answer));
    return createOnce(
      draftName,
      { answer, isNew },
      () => accept(answer, Boolean(values.rejudge)),
      async (_, earlier) => {
        if (!earlier.isNew || isSame(earlier.answer, answer)) return undefined;
        const { latest, place } = await locate(puzzle, index);
        if (!latest.parts[place].answers.some((other) => isSame(other, earlier.answer))) return undefined;
        return {
          name: writeAnswer(earlier.answer),
          points: [
            say(
              "If you replace it, it will no longer be right.",
              "Yerine bunu koyarsanız artık doğru sayılmaz.",
            ),
          ],
          withdraw: () => remove(puzzle, index, earlier.answer),
        };
      },
    );
  }

  function done() {
    refresh();
    if (rejudged > 0)
      toast(say(`Earlier guesses that now count: ${rejudged}`, `Önceki ${rejudged} tahmin doğru sayıldı.`));
  }
  formDialog(
    ACCEPT,
    { label: say("Add", "Ekle"), draftName, submit, done },
    field(say("Answer", "Yanıt"), input("answer", "", { required: true }), PATTERN_HINT),
    puzzle.begun &&
      checkbox(
        say(
          "Judge earlier guesses again. Points that this gives cannot be taken back.",
          "Önceki tahminleri yeniden değerlendir. Verilen puanlar geri alınamaz.",
        ),
        "rejudge",
      ),
  );
}

/** @param {Puzzle} puzzle @param {number} index @param {Answer} answer */
function removeDialog(puzzle, index, answer) {
  const text = writeAnswer(answer);
  formDialog(
    say("Remove this answer?", "Bu yanıt kaldırılsın mı?"),
    {
      label: say("Remove", "Kaldır"),
      isDangerous: true,
      submit: () => remove(puzzle, index, answer),
      done: refresh,
    },
    h(
      "p",
      {},
      say(
        `“${text}” will no longer be right. Whoever has solved the part keeps the points.`,
        `“${text}” artık doğru sayılmaz. Bölümü çözmüş olanların puanı kalır.`,
      ),
    ),
  );
}

/** @param {Puzzle} puzzle @param {number} index @param {Answer} answer */
async function remove(puzzle, index, answer) {
  const { latest, place } = await locate(puzzle, index);
  const { parts } = PUZZLES.fieldsOf(latest);
  parts[place].answers = latest.parts[place].answers.filter((other) => !isSame(other, answer));
  await PUZZLES.update(latest, { parts });
}

/**
 * Finds a part in the puzzle as it is now, since someone may have edited that after the page was drawn.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
async function locate(puzzle, index) {
  const latest = await PUZZLES.read(puzzle.id);
  const byId = latest.parts.findIndex(({ id }) => id === puzzle.parts[index].id);
  const place = byId >= 0 ? byId : origins(puzzle.parts, latest.parts).indexOf(index);
  if (place < 0)
    throw new Error(
      say(
        "Someone has removed this part. Reload the page.",
        "Bu bölümü başkası kaldırmış. Sayfayı yenileyin.",
      ),
    );
  return { latest, place };
}
