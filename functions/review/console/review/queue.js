// The levels that match a filter, in order, fetched a page at a time as the reviewer gets there.

import { get } from "../core/api.js";
import { claimOrRival, release } from "./claims.js";
import { loadLevelDetails } from "./level-requests.js";

/** A level comes whole, so pages are kept small. */
const PAGE_ROWS = 25;

/** @typedef {{ status: string, difficulty: string, audience: string }} Filter */

/**
 * Pending levels, unless the address says otherwise.
 * @param {URLSearchParams} query
 * @returns {Filter}
 */
export const filterOf = (query) => ({
  status: query.get("status") ?? "pending",
  difficulty: query.get("difficulty") ?? "",
  audience: (query.get("status") === "approved" && query.get("audience")) || "",
});

/**
 * @param {Filter} filter
 * @param {Record<string, unknown>} page
 * @returns {Promise<LevelPage>}
 */
export const fetchLevels = ({ status, difficulty, audience }, page) =>
  get("/levels", { review_status: status, difficulty, audience, ...page });

export class Queue {
  /** @type {string[]} */
  #ids = [];
  /**
   * Null after the last page.
   * @type {string | null | undefined}
   */
  #cursor;
  /**
   * The levels that were passed over because a colleague has them.
   * @type {Map<string, Claim>}
   */
  taken = new Map();

  /** @param {Filter} filter */
  constructor(filter) {
    this.filter = filter;
  }

  async count() {
    return (await fetchLevels(this.filter, { limit: 1 })).total;
  }

  /**
   * The nearest level that still matches: those that anyone has decided or claimed are passed over.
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
      const details = await this.#take(this.#ids[index]);
      if (details) return details;
    }
    return undefined;
  }

  /** Starts over, which finds the levels that were skipped or have been made since. */
  first() {
    this.#ids = [];
    this.taken.clear();
    this.#cursor = undefined;
    return this.neighbour(undefined, 1);
  }

  /** @param {string} id */
  async #take(id) {
    const needsClaim = this.filter.status === "pending";
    const rival = needsClaim && (await claimOrRival(id));
    if (rival) return void this.taken.set(id, rival);
    const details = await loadLevelDetails(id);
    if (details.level.review_status === this.filter.status) return details;
    if (needsClaim) release(id);
    return undefined;
  }

  async #grow() {
    if (this.#cursor === null) return;
    const page = await fetchLevels(this.filter, { limit: PAGE_ROWS, cursor: this.#cursor });
    this.#ids.push(...page.levels.map(({ id }) => id));
    this.#cursor = page.next_cursor ?? null;
  }
}
