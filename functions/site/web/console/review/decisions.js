// Deciding a level, and taking a decision back.

import { entriesOf } from "../../shared/crossword.js";
import { currentAdmin } from "../core/admin.js";
import { get, hasCode, isStale } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/feedback.js";
import { unsavedClues } from "./clue-drafts.js";
import {
  approvalStands,
  approvedByMe,
  audienceIsFixed,
  earlierApprovalSaved,
  isForOthers,
  whoChanged,
} from "./conflict.js";
import { DecisionLog } from "./decision-log.js";
import { decide, loadDependents, loadLevel, undoDecision } from "./level-requests.js";
import { askToApprove, askToUndoEarlier, askToWithdraw } from "./questions.js";

/** @typedef {import("./level-requests.js").Decision} Decision */

/** @param {Level} level As it is now. */
const takenBack = ({ id, review_status: status }) =>
  `${say("The decision was taken back.", "Karar geri alındı.")} ${NAMES[status]}: ${shortId(id)}`;

/** @param {Level} level @param {Inspection} inspection */
const lockedIn = (level, { entries }) =>
  entriesOf(level).filter(({ key }) => entries.some((word) => word.key === key && word.locked));

export class Decisions {
  log = new DecisionLog();
  #isUndoing = false;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /**
   * @param {import("./level-requests.js").LevelDetails} details
   * @param {Audience} [audience]
   * @returns {Promise<void>}
   */
  async approve({ level, inspection }, audience) {
    const earlier = this.log.isUnanswered(level.id) && (await approvedByMe(level));
    if (earlier && isForOthers(earlier, audience)) return this.#showEarlierApproval(earlier);
    const unsaved = unsavedClues(level);
    const seenLocked = lockedIn(level, inspection);
    const doubtful = unsaved[0]?.entry ?? seenLocked[0];
    const readLocked = async () => lockedIn(level, await get(`/levels/${level.id}/inspection`));
    const locked = doubtful ? await askToApprove(unsaved, readLocked) : [];
    if (!locked) {
      this.log.isLastAction = false;
      this.desk.view?.cursor.selectKey(doubtful.key);
      return;
    }
    try {
      await this.decide(level, { review_status: "approved", audience, accept_locked: locked.length > 0 });
    } catch (error) {
      if (hasCode(error, "audience_fixed")) return this.#explainFixedAudience(level);
      if (!hasCode(error, "locked_word")) throw error;
      // A word was locked after the level was loaded.
      const fresh = await this.desk.reopen(level.id);
      if (!fresh.inspection.entries.some((word) => word.locked)) throw error;
      await this.approve({ ...fresh, level }, audience);
    }
  }

  /** @param {Level} approved @param {string} [message] */
  async #showEarlierApproval(approved, message = earlierApprovalSaved([approved])) {
    this.log.confirm(approved);
    await this.desk.reopen(approved.id);
    const undo = button(say("Undo", "Geri al"), () => this.undo(), { key: "U" });
    fill(this.desk.notice, h("div", { class: "notice", role: "status" }, message, undo));
  }

  /** Trying again cannot help, so it is not offered. @param {Level} seen */
  async #explainFixedAudience(seen) {
    const earlier = await approvedByMe(seen);
    if (earlier) return this.#showEarlierApproval(earlier);
    const { level, history } = await this.desk.reopen(seen.id);
    const who = await whoChanged(history, seen.version);
    this.desk.report(new Error([who, audienceIsFixed(level.audience)].filter(Boolean).join(" ")));
  }

  /**
   * Decides, and shows the next level.
   * @param {Level} level
   * @param {Decision} decision
   */
  async decide(level, decision) {
    const decided = await this.save(level, decision);
    toast(
      `${NAMES[decided.review_status]}: ${shortId(level.id)}`,
      !this.desk.signal.aborted && button(say("Undo", "Geri al"), () => this.undo(), { key: "U" }),
    );
    await this.desk.advanceFrom(decided);
  }

  /** @param {Level} level @param {Decision} decision @returns {Promise<Level>} */
  async save(level, decision) {
    this.desk.turns.settle();
    try {
      return await this.desk.guard(level, this.#send(level, decision));
    } catch (error) {
      const isAfterLostReply =
        isStale(error) && decision.review_status === "rejected" && this.log.isUnanswered(level.id);
      // If this fails too, the guard's sentence stays.
      const earlier = isAfterLostReply && (await approvedByMe(level).catch(() => undefined));
      if (earlier) await this.#showEarlierApproval(earlier, approvalStands(earlier));
      throw error;
    }
  }

  /** @param {Level} level @param {Decision} decision @returns {Promise<Level>} */
  #send(level, decision) {
    const { review_status, review_notes = "" } = decision;
    /** @param {Level} from */
    const record = (from) => this.log.record(from, review_status, decide(from, decision));
    if (review_status !== "rejected") return record(level);
    return this.desk.unanswered.send(
      {
        level,
        part: "rejection",
        text: review_notes,
        isOwn: ({ level: now }, wasSent) => now.review_status === "rejected" && wasSent(now.review_notes),
      },
      (now) => record(now?.level ?? level),
    );
  }

  /** Waits for a decision that is on its way, which is the one that the reviewer regrets. */
  async undo() {
    if (this.#isUndoing || this.desk.signal.aborted) return;
    this.#isUndoing = true;
    await this.desk.runNext(() => this.#undoLatest());
    this.#isUndoing = false;
  }

  async #undoLatest() {
    const { latest } = this.log;
    if (!latest) return toast(say("You have no decision to undo.", "Geri alınacak bir kararınız yok."));
    if (!this.log.isLastAction && !(await askToUndoEarlier(latest))) return;
    const { id, status, isConfirmed } = latest;
    let { version } = latest;
    this.desk.turns.settle();
    const stored = isConfirmed ? undefined : await loadLevel(id);
    if (stored && stored.version < version) {
      if (stored.review_status !== status) {
        this.log.forget(id);
        this.log.isLastAction = false;
        return toast(say("That decision was never saved.", "O karar zaten kaydedilmemişti."));
      }
      // Only the correction of its note was never saved.
      version = stored.version;
    }
    let undone;
    try {
      undone = await undoDecision(id, version);
    } catch (error) {
      if (!hasCode(error, "level_in_use", "not_undoable")) throw error;
      return this.#explainRefusedUndo(latest, error);
    }
    // A rejection whose note was corrected is stored as two, and the server undoes only the later.
    if (status === "rejected" && undone.review_status === "rejected")
      undone = await this.desk.guard(undone, decide(undone, { review_status: "pending" }));
    await this.#showUndone(undone);
  }

  /** @param {Level} level */
  async #showUndone(level) {
    this.log.forget(level.id);
    this.log.isLastAction = true;
    toast(takenBack(level));
    await this.desk.openAfterChange(level.id);
  }

  /** @param {import("./decision-log.js").LoggedDecision} decision @param {unknown} error */
  async #explainRefusedUndo({ id, version, status, isConfirmed }, error) {
    const { level, history } = await this.desk.reopen(id);
    if (hasCode(error, "level_in_use") && level.version === version && level.review_status === "approved")
      return this.takeBack(level);
    const [last, admin] = [history.at(-1), await currentAdmin()];
    const isUndoneAlready =
      status === "rejected" &&
      level.review_status === "pending" &&
      !last?.earlier_clues &&
      last?.changed_by === admin?.id;
    if (isUndoneAlready) return this.#showUndone(level);
    this.log.forget(id);
    this.log.isLastAction = false;
    const who = await whoChanged(history, isConfirmed ? version : version - 1);
    this.desk.report(
      who ? new Error(`${who} ${say("Nothing was undone.", "Hiçbir şey geri alınmadı.")}`) : error,
    );
  }

  /**
   * Makes a level pending again, whoever decided it.
   * @param {Level} level
   */
  async takeBack(level) {
    this.desk.turns.settle();
    const isApproved = level.review_status === "approved";
    if (isApproved && !(await askToWithdraw(() => loadDependents(level.id)))) return;
    const current = isApproved ? await this.#undoIfOwn(level) : level;
    if (current.review_status !== "pending") await this.save(current, { review_status: "pending" });
    toast(takenBack({ ...level, review_status: "pending" }));
    await this.desk.openAfterChange(level.id);
  }

  /**
   * Only an undo frees the audience, so it is tried first.
   * @param {Level} level
   */
  async #undoIfOwn(level) {
    this.log.isLastAction = false;
    const { history = [] } = this.desk.details ?? {};
    if (history.at(-1)?.earlier_clues) return level;
    try {
      const undone = await undoDecision(level.id, level.version);
      this.log.forget(level.id);
      return undone;
    } catch (error) {
      if (hasCode(error, "level_in_use", "not_undoable")) return level;
      throw error;
    }
  }
}
