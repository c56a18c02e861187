import { get, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { checkbox, field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { levelPicker } from "../ui/level-picker.js";
import { dependents } from "./state.js";

/** @param {string} id @returns {Promise<import("../core/attempts.js").Made>} */
async function earlierCrossword(id) {
  const path = `/puzzles/${id}`;
  /** @type {Puzzle} */
  const puzzle = await get(path);
  const isFixed = puzzle.begun || puzzle.requiredBy.length > 0;
  const consequence = isFixed
    ? say("It is in use, so it cannot be replaced.", "Kullanımda olduğu için yerine başkası konamaz.")
    : say(
        "Replacing it deletes it, with any changes made since.",
        "Yerine bunu koyarsanız, sonradan yapılan değişikliklerle birlikte silinir.",
      );
  return {
    name: puzzle.title,
    address: `#${path}`,
    version: puzzle.version,
    points: [...dependents(puzzle), consequence],
    withdraw: isFixed ? undefined : () => send("DELETE", path),
  };
}

/**
 * Splits a level that is approved for teams into parts.
 * @param {Level} [level]
 */
export function teamCrosswordDialog(level) {
  const draftName = `team-crossword.${level?.id ?? "any"}`;
  let id = "";
  /** @param {import("../ui/form.js").Values} values */
  async function submit({ title, level, partCount, published }) {
    const fields = { title, levelId: level, partCount: Number(partCount), published: Boolean(published) };
    ({ id } = await createOnce(
      draftName,
      fields,
      (id) => send("POST", "/puzzles", { id, ...fields }),
      earlierCrossword,
    ));
  }
  formDialog(
    say("Make a team crossword", "Takım bulmacası yap"),
    {
      label: say("Make it", "Oluştur"),
      draftName,
      submit,
      done: () => go(`#/puzzles/${id}`),
    },
    field(say("Title", "Başlık"), input("title", "", { required: true, maxlength: 200 })),
    levelPicker(["team"], level),
    field(
      say("Parts", "Bölüm sayısı"),
      input("partCount", 4, { type: "number", min: 2, max: 8, required: true }),
      say("A team can have at most this many members.", "Bir takımda en çok bu kadar üye olabilir."),
    ),
    checkbox(say("Published", "Yayında"), "published", true),
  );
}
