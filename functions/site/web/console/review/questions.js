// What the reviewer is asked before a decision that may do more than was meant.

import { h } from "../../shared/dom.js";
import { formatDay, formatNumber, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { ask, askAsItStands } from "../ui/dialog.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

/** @param {string[]} lines */
const listOf = (lines) =>
  h(
    "ul",
    { class: "lines" },
    lines.map((line) => h("li", { class: "notice" }, line)),
  );

/** @param {import("./clue-drafts.js").UnsavedClue[]} unsaved @param {() => Promise<Entry[]>} readLocked */
export const askToApprove = (unsaved, readLocked) =>
  askAsItStands(
    readLocked,
    (locked) =>
      unsaved.length + locked.length > 0 && {
        title: say("Approve it as it is?", "Bu haliyle onaylansın mı?"),
        label: say("Approve anyway", "Yine de onayla"),
        body: listOf([
          ...unsaved.map(({ entry: { answer, question }, typed }) =>
            say(
              `Your clue for ${answer}, “${typed}”, is not saved. Players would see “${question}”.`,
              `${answer} için yazdığınız “${typed}” ipucu kaydedilmedi. Oyuncular şunu görecek: “${question}”.`,
            ),
          ),
          ...locked.map(({ answer }) =>
            say(
              `${answer} is locked, and is still in this level. Repair replaces it.`,
              `${answer} kilitli, ama hâlâ bu bulmacada. Onar ile değiştirebilirsiniz.`,
            ),
          ),
        ]),
      },
  );

/**
 * Asks only if something depends on the level.
 * @param {() => Promise<Dependents>} read
 */
export const askToWithdraw = (read) => askAsItStands(read, withdrawal);

/** @param {Dependents} dependents */
function withdrawal({ today, daily_days, puzzles, packs, players }) {
  const consequences = [
    ...daily_days.map((day) =>
      day === today
        ? say(
            "It is today’s daily level, which players would lose.",
            "Bugünün bulmacası bu; oyuncular artık açamayacak.",
          )
        : say(`It is the daily level for ${formatDay(day)}.`, `${formatDay(day)} gününün bulmacası bu.`),
    ),
    ...puzzles.map(({ title, tournament }) => {
      const name = tournament ? `“${title}” (${tournament})` : `“${title}”`;
      return say(`The team crossword ${name} would be hidden.`, `${name} takım bulmacası gizlenecek.`);
    }),
    ...packs.map(({ name, position, published }) =>
      published
        ? say(
            `It is level ${position} of the published pack “${name}”. Players would go on without it.`,
            `Yayındaki “${name}” paketinin ${position}. bulmacası bu; oyuncular onu atlayarak devam edecek.`,
          )
        : say(
            `It is level ${position} of the pack “${name}”, which cannot be published without it.`,
            `“${name}” paketinin ${position}. bulmacası bu; onaylanana dek paket yayımlanamaz.`,
          ),
    ),
  ];
  const count = formatNumber(players);
  if (players > 0)
    consequences.push(say(`Players who have begun it: ${count}.`, `${count} oyuncu bu bulmacaya başladı.`));
  if (consequences.length === 0) return false;
  return {
    title: say("Withdraw a level that is in use?", "Kullanımdaki bulmaca geri çekilsin mi?"),
    label: say("Withdraw it", "Geri çek"),
    body: listOf(consequences),
  };
}

/** @param {import("./decision-log.js").LoggedDecision} decision */
export function askToUndoEarlier({ id, status }) {
  const decision = `${NAMES[status]}: ${shortId(id)}`;
  return ask(
    say("Undo an earlier decision?", "Daha önceki bir karar geri alınsın mı?"),
    say("Undo it", "Kararı geri al"),
    h(
      "p",
      {},
      say(
        `Undo takes back decisions only, and your last one was “${decision}”. What you did since stays.`,
        `Yalnızca kararlar geri alınır; son kararınız “${decision}”. Sonrasında yaptıklarınız değişmez.`,
      ),
    ),
  );
}
