// The levels that match a filter, in order, fetched a page at a time as the reviewer gets there.

import { get } from "../core/api.js";
import { loadLevelDetails } from "./level-requests.js";

/** A level comes whole, so pages are kept small. */
const PAGE_ROWS = 25;

/** @typedef {{ status: string, difficulty: string }} Filter */

/**
 * Pending levels, unless the address says otherwise.
 * @param {URLSearchParams} query
 * @returns {Filter}
 */
export const filterOf = (query) => ({
  status: query.get("status") ?? "pending",
  difficulty: query.get("difficulty") ?? "",
});

/**
 * @param {Filter} filter
 * @param {Record<string, unknown>} page
 * @returns {Promise<LevelPage>}
 */
export const fetchLevels = ({ status, difficulty }, page) =>
  get("/levels", { review_status: status, difficulty, ...page });

export class Queue {
  /** @type {string[]} */
  #ids = [];
  /**
   * Null after the last page.
   * @type {string | null | undefined}
   */
  #cursor;

  /** @param {Filter} filter */
  constructor(filter) {
    this.filter = filter;
  }

  async count() {
    return (await fetchLevels(this.filter, { limit: 1 })).total;
  }

  /**
   * The nearest level that still matches: those that anyone has decided since are passed over.
   * From a level that is not in the queue, that is the first.
   * @param {string | undefined} id
   * @param {1 | -1} step
   */
  async neighbour(id, step) {
    if (this.#ids.length === 0) await this.#grow();
    for (let index = this.#ids.indexOf(id ?? "") + step; index >= 0; index += step) {
      if (index >= this.#ids.length) await this.#grow();
      if (index >= this.#ids.length) return undefined;
      if (this.#ids[index] === id) continue;
      const details = await loadLevelDetails(this.#ids[index]);
      if (details.level.review_status === this.filter.status) return details;
    }
    return undefined;
  }

  /** Starts over, which finds the levels that were skipped or have been made since. */
  first() {
    this.#ids = [];
    this.#cursor = undefined;
    return this.neighbour(undefined, 1);
  }

  async #grow() {
    if (this.#cursor === null) return;
    const page = await fetchLevels(this.filter, { limit: PAGE_ROWS, cursor: this.#cursor });
    this.#ids.push(...page.levels.map(({ id }) => id));
    this.#cursor = page.next_cursor ?? null;
  }
}
