// This tab's decisions, which Undo takes back from the latest.

import { mayHaveLanded } from "../core/api.js";

const KEY = "kare.decisions";
const MAX_KEPT = 100;

/**
 * @typedef {object} LoggedDecision
 * @property {string} id The level's.
 * @property {number} version The version that the decision made.
 * @property {ReviewStatus} status
 * @property {boolean} isConfirmed False if no reply said whether it was saved.
 */

export class DecisionLog {
  /** Whether the latest decision is also the last thing that the reviewer did. */
  isLastAction = false;

  /** @returns {LoggedDecision[]} */
  get #entries() {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  }

  set #entries(entries) {
    sessionStorage.setItem(KEY, JSON.stringify(entries.slice(-MAX_KEPT)));
  }

  get latest() {
    return this.#entries.at(-1);
  }

  /**
   * Notes a decision before it is answered, since one whose reply is lost may stand all the same.
   * @param {Level} level
   * @param {ReviewStatus} status
   * @param {Promise<Level>} request
   */
  async record({ id, version }, status, request) {
    const before = this.#entries;
    const others = before.filter((entry) => entry.id !== id);
    this.#entries = [...others, { id, version: version + 1, status, isConfirmed: false }];
    this.isLastAction = true;
    try {
      const decided = await request;
      this.#entries = [...others, { id, version: decided.version, status, isConfirmed: true }];
      return decided;
    } catch (error) {
      if (!mayHaveLanded(error)) {
        this.#entries = before;
        this.isLastAction = false;
      }
      throw error;
    }
  }

  /** @param {string} id */
  isUnanswered(id) {
    return this.#entries.some((entry) => entry.id === id && !entry.isConfirmed);
  }

  /** Notes a decision that turned out to be saved. @param {Level} decided */
  confirm({ id, version, review_status: status }) {
    this.forget(id);
    this.#entries = [...this.#entries, { id, version, status, isConfirmed: true }];
    this.isLastAction = true;
  }

  /** @param {string} id */
  forget(id) {
    this.#entries = this.#entries.filter((entry) => entry.id !== id);
  }
}
