// A team's work on one puzzle: who holds which part, and answering.

import { follow, sendSurely } from "../core/api.js";
import { myId } from "../core/device.js";
import { isAdminOf } from "./admin.js";

/** Sends `change` as teammates solve. */
export class Work extends EventTarget {
  /** @param {Play.Team} team @param {Play.OpenPuzzle} puzzle @param {Play.TeamState} state @param {AbortSignal} signal */
  constructor(team, puzzle, state, signal) {
    super();
    this.team = team;
    this.puzzle = puzzle;
    this.state = state;
    this.ids = { teamId: team.id, puzzleId: puzzle.id };
    this.isAdmin = isAdminOf(team);
    const changed = (/** @type {Play.TeamState} */ latest) => {
      this.state = latest;
      this.dispatchEvent(new Event("change"));
    };
    this.look = follow(`/team/puzzles/submit-part?${new URLSearchParams(this.ids)}`, signal, changed, state);
  }

  /** @param {Play.Part} part */
  assignmentOf = (part) => this.state.assignments.find(({ partId }) => partId === part.id);

  /** @param {Play.Part} part */
  isMine = (part) => this.assignmentOf(part)?.assignedToUserId === myId();

  /** @param {Play.Part} part */
  isSolved = (part) => Boolean(this.assignmentOf(part)?.solvedAt);

  /** @param {Play.Part} part */
  holderOf = (part) =>
    this.isMine(part) ? "Sen" : (this.assignmentOf(part)?.assignedToUser?.name ?? "Kimsede değil");

  get needsDealing() {
    return this.puzzle.parts.some(
      (part) => !this.isSolved(part) && !this.assignmentOf(part)?.assignedToUserId,
    );
  }

  /** @param {Play.Part} part @param {string} answer @param {string} [entry] */
  async answer(part, answer, entry) {
    try {
      await sendSurely("POST", "/team/puzzles/submit-part", { ...this.ids, partId: part.id, answer, entry });
    } finally {
      await this.look();
    }
  }
}
