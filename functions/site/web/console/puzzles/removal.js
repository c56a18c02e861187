// Unpublishing and deleting. Both read the puzzle again, and first name what depends on it by now.

import { send } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { go, refresh } from "../core/router.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { afterReply } from "../ui/feedback.js";
import { CHANGED, agreement } from "../ui/refusals.js";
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
  const puzzle = await PUZZLES.read(id);
  const affected = dependents(puzzle);
  /** @param {Puzzle} seen */
  const write = ({ version }) => send("PATCH", `/puzzles/${id}`, { published: false, version });
  if (affected.length === 0) return afterReply(write(puzzle), refresh);
  const requireAgreed = agreement(CHANGED, say("Unpublish it anyway", "Yine de yayından kaldır"), affected);
  async function submit() {
    const now = await PUZZLES.read(id);
    if (dependents(now).length > 0) requireAgreed(dependents(now));
    await write(now);
  }
  formDialog(
    say("Unpublish this puzzle?", "Bu bilmece yayından kaldırılsın mı?"),
    { label: UNPUBLISH, isDangerous: true, submit, done: refresh },
    h("p", { class: "prose" }, `“${puzzle.title}”`),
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
  /** @param {Puzzle} one */
  const stateOf = (one) => [one.version, dependents(one)];
  const requireAgreed = agreement(CHANGED, say("Delete it anyway", "Yine de sil"), stateOf(puzzle));
  async function submit() {
    const now = await PUZZLES.read(id).catch(unlessAbsent);
    if (!now) return;
    const about = say(
      `“${now.title}”, parts: ${now.parts.length}`,
      `“${now.title}”, ${now.parts.length} bölüm`,
    );
    requireAgreed([about, ...dependents(now)], stateOf(now));
    await send("DELETE", `/puzzles/${id}`);
  }
  formDialog(
    say("Delete this puzzle?", "Bu bilmece silinsin mi?"),
    {
      label: say("Delete", "Sil"),
      isDangerous: true,
      submit,
      done: () => go("#/puzzles"),
    },
    warning(dependents(puzzle)),
    h("p", {}, say(`“${puzzle.title}” cannot be brought back.`, `“${puzzle.title}” geri getirilemez.`)),
  );
}
