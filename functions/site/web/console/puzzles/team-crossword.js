import { send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { checkbox, field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { levelPicker } from "../ui/level-picker.js";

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
      (id) => send("DELETE", `/puzzles/${id}`),
      (earlier) => earlier.title,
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
