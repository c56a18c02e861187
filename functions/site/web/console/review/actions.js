// The buttons above a level. Only a pending level can be decided, so no key overturns a decision.

import { h } from "../../shared/dom.js";
import { isStale } from "../core/api.js";
import { say } from "../core/language.js";
import { scheduleDialog } from "../operations/schedule.js";
import { teamCrosswordDialog } from "../puzzles/team-crossword.js";
import { button, field, textArea } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { mayBeDaily } from "./crossword.js";
import { exportDialog } from "./export.js";
import { repairDialog } from "./repair.js";

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * @param {Desk} desk
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {import("../../shared/crossword.js").Cursor} cursor
 */
export function levelActions(desk, details, cursor) {
  const { level, inspection } = details;
  const { review_status: status, audience } = level;
  if (desk.isSolving)
    return button(say("Stop solving", "Çözmeyi bırak"), () => desk.toggleSolving(), { key: "Esc" });

  /** @param {Audience} [audience] */
  const approve = (audience) => desk.run(() => desk.decisions.approve(details, audience));
  const isUnassigned = !audience && inspection.packs.length === 0;
  const decisions = [
    button(say("Reject", "Reddet"), () => rejectDialog(desk, details), { key: "R", class: "reject" }),
    isUnassigned &&
      button(say("For teams", "Takımlar için"), () => approve("team"), {
        key: "T",
        "aria-label": say("Approve for teams", "Takımlar için onayla"),
      }),
    isUnassigned &&
      mayBeDaily(level) &&
      button(say("As daily", "Günlük"), () => approve("daily"), {
        key: "D",
        "aria-label": say("Approve as daily", "Günlük olarak onayla"),
      }),
    button(say("Approve", "Onayla"), () => approve(), { key: "A", class: "primary" }),
  ];
  const uses = {
    solo: button(say("Make it a daily level", "Günün bulmacası yap"), () => scheduleDialog(level)),
    team: button(say("Make a team crossword", "Takım bulmacası yap"), () => teamCrosswordDialog(level)),
    daily: button(say("Give it a day", "Gününü seç"), () => scheduleDialog(level)),
    pack: null,
  };
  return h(
    "div",
    { class: "actions" },
    h(
      "div",
      { class: "row" },
      button(say("Test-solve", "Çözerek dene"), () => desk.toggleSolving(), { key: "S" }),
      button(say("Export", "Dışa aktar"), () => exportDialog(level), { key: "X" }),
      status !== "approved" &&
        button(say("Repair", "Onar"), () => repairDialog(desk, details, cursor.entry.key), { key: "P" }),
    ),
    h(
      "div",
      { class: "row decisions" },
      status === "approved" && audience && uses[audience],
      status === "pending"
        ? decisions
        : button(say("Take the decision back", "Kararı geri al"), () =>
            desk.run(() => desk.decisions.takeBack(level)),
          ),
    ),
  );
}

/** @param {Desk} desk @param {import("./level-requests.js").LevelDetails} details */
function rejectDialog(desk, { level, inspection }) {
  formDialog(
    say("Reject this level", "Bu bulmacayı reddet"),
    {
      label: say("Reject", "Reddet"),
      isDangerous: true,
      draftName: `reject.${level.id}`,
      submit: ({ review_notes }) =>
        desk
          .submit(() => desk.decisions.decide(level, { review_status: "rejected", review_notes }))
          .catch((error) => {
            // The dialog has closed to show the colleague's decision.
            if (isStale(error))
              desk.notice.append(
                h("p", { class: "notice prose" }, say("Your note: ", "Notunuz: "), review_notes),
              );
            throw error;
          }),
      done: () => desk.view?.focusGrid(),
    },
    inspection.packs.map(({ name }) =>
      h(
        "p",
        { class: "notice" },
        say(
          `Its place in “${name}” will be refilled with a new level.`,
          `“${name}” paketindeki yeri yeni bir bulmacayla doldurulacak.`,
        ),
      ),
    ),
    field(
      say("Why?", "Neden?"),
      textArea("review_notes", "", { required: true, maxlength: 2000 }),
      say("Ctrl+Enter sends it.", "Ctrl+Enter ile gönderilir."),
    ),
  );
}
