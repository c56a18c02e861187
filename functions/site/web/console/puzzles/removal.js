// Unpublishing and deleting. Both read the puzzle again, and first name what depends on it by now.

import { send } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { go, refresh } from "../core/router.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { PUZZLES } from "./resource.js";
import { dependents } from "./state.js";

export const UNPUBLISH = say("Unpublish", "Yayından kaldır");

/** @param {string[]} sentences */
const warning = (sentences) =>
  sentences.length > 0 &&
  h(
    "div",
    { class: "notice" },
    h(
      "ul",
      {},
      sentences.map((sentence) => h("li", {}, sentence)),
    ),
  );

/** @param {string} id */
export async function unpublish(id) {
  const affected = dependents(await PUZZLES.read(id));
  const submit = () => send("PATCH", `/puzzles/${id}`, { published: false });
  if (affected.length === 0) return submit().then(refresh);
  formDialog(
    say("Unpublish this puzzle?", "Bu bilmece yayından kaldırılsın mı?"),
    { label: UNPUBLISH, isDangerous: true, submit, done: refresh },
    warning(affected),
  );
}

/** @param {string} id */
export async function askToDelete(id) {
  const puzzle = await PUZZLES.read(id);
  if (puzzle.requiredBy.length > 0) {
    openDialog(
      say("This puzzle cannot be deleted yet", "Bu bilmece henüz silinemez"),
      warning(dependents(puzzle)),
      h("p", {}, say("First edit the puzzles that need it.", "Önce onu gerektiren bilmeceleri düzenleyin.")),
    );
    return;
  }
  formDialog(
    say("Delete this puzzle?", "Bu bilmece silinsin mi?"),
    {
      label: say("Delete", "Sil"),
      isDangerous: true,
      submit: () => send("DELETE", `/puzzles/${id}`),
      done: () => go("#/puzzles"),
    },
    warning(dependents(puzzle)),
    h("p", {}, say(`“${puzzle.title}” cannot be brought back.`, `“${puzzle.title}” geri getirilemez.`)),
  );
}
