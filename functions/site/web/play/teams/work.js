// A team's work on one puzzle: who holds which part, dealing the parts, and answering.

import { h } from "../../shared/dom.js";
import { follow, get, sendSurely } from "../core/api.js";
import { myId } from "../core/device.js";
import { form, openDialog } from "../ui/dialog.js";
import { button } from "../ui/parts.js";

/** Sends `change` as teammates solve. */
export class Work extends EventTarget {
  /** @param {Play.Team} team @param {Play.OpenPuzzle} puzzle @param {Play.TeamState} state @param {AbortSignal} signal */
  constructor(team, puzzle, state, signal) {
    super();
    this.team = team;
    this.puzzle = puzzle;
    this.state = state;
    this.ids = { teamId: team.id, puzzleId: puzzle.id };
    this.isAdmin = team.members.some(({ userId, role }) => userId === myId() && role === "admin");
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

  /** What stands in the way of play until every part has a holder. */
  dealing() {
    if (!this.isAdmin) return [h("p", {}, "Takım yöneticisinin bölümleri dağıtması bekleniyor.")];
    return [
      h("p", {}, "Başlamak için bölümleri üyelere dağıt."),
      button("Bölümleri dağıt", () => this.deal(), "primary"),
    ];
  }

  async deal() {
    /** @type {Play.Team} */
    const { members } = await get(`/teams/${this.team.id}`);
    const open = this.puzzle.parts.filter((part) => !this.isSolved(part));
    const assign = async (/** @type {object} */ how) => {
      await sendSurely("POST", "/team/puzzles/assign-parts", { ...this.ids, ...how });
      dialog.close();
      await this.look();
    };
    const choices = open.map((part, index) => {
      const holder = this.assignmentOf(part)?.assignedToUserId ?? members[index % members.length].userId;
      const options = members.map(({ userId, name }) =>
        h("option", { value: userId, selected: userId === holder }, name),
      );
      return h(
        "label",
        { class: "field" },
        part.requiredRole ? `${part.title} (${part.requiredRole})` : part.title,
        h("select", { name: part.id }, options),
      );
    });
    const byHand = form(choices, "Dağıt", (holders) =>
      assign({ assignments: open.map(({ id }) => ({ partId: id, assignedToUserId: holders[id] })) }),
    );
    const dialog = openDialog(
      "Bölümleri dağıt",
      byHand,
      button("Kare benim yerime dağıtsın", () => assign({ auto: true }), "quiet"),
    );
  }
}
