// The levels that match a filter, in order, fetched a page at a time as the reviewer gets there.

import { get } from "../core/api.js";
import { claimOrRival, release } from "./claims.js";
import { loadLevelDetails } from "./level-requests.js";

/** A level comes whole, so pages are kept small. */
const PAGE_ROWS = 25;
const MAX_PAGE_ROWS = 100;

export const ANY_STATUS = "any";

/** @typedef {Record<"status" | "difficulty" | "audience" | "word" | "pack" | "order", string>} Filter */

/**
 * Pending levels, unless the address says otherwise or asks for an audience or a word.
 * @param {URLSearchParams} query
 * @returns {Filter}
 */
export function filterOf(query) {
  const given = (/** @type {string} */ name) => query.get(name)?.trim() ?? "";
  const implied = given("audience") ? "approved" : given("word") ? ANY_STATUS : "pending";
  const status = given("status") || implied;
  return {
    status,
    difficulty: given("difficulty"),
    audience: status === "approved" ? given("audience") : "",
    word: given("word"),
    pack: given("pack"),
    order: given("order") === "unchecked" ? "unchecked" : "",
  };
}

/**
 * @param {Filter} filter
 * @param {Record<string, unknown>} page
 * @returns {Promise<LevelPage>}
 */
export const fetchLevels = ({ status, ...others }, page) =>
  get("/levels", { review_status: status === ANY_STATUS ? "" : status, ...others, ...page });

/** @param {string} id @returns {Promise<PackPlaces>} */
export const fetchPack = (id) => get(`/packs/${encodeURIComponent(id)}`);

/** @param {Filter} filter */
export const isInPlayOrder = ({ pack, order }) => Boolean(pack) && !order;

/**
 * All of a pack's levels that match, as one page. The server lists them by age, which puts a refill last.
 * @param {Filter} filter
 * @returns {Promise<LevelPage>}
 */
export async function fetchInPlayOrder(filter) {
  const [pack, all] = await Promise.all([
    fetchPack(filter.pack),
    fetchLevels(filter, { limit: MAX_PAGE_ROWS }),
  ]);
  while (all.next_cursor) {
    const page = await fetchLevels(filter, { limit: MAX_PAGE_ROWS, cursor: all.next_cursor });
    all.levels.push(...page.levels);
    Object.assign(all.unchecked_clues, page.unchecked_clues);
    all.next_cursor = page.next_cursor;
  }
  const positions = new Map(pack.levels.map(({ id, position }) => [id, position]));
  const positionOf = (/** @type {Level} */ { id }) => positions.get(id) ?? pack.levels.length + 1;
  all.levels.sort((a, b) => positionOf(a) - positionOf(b));
  return all;
}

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
    if (this.#hasStatus(details.level.review_status)) return details;
    if (needsClaim) release(id);
    return undefined;
  }

  async #grow() {
    if (this.#cursor === null) return;
    const { levels, next_cursor } = await this.#nextPage();
    // A level whose count of unchecked clues has risen comes a second time.
    this.#ids = [...new Set([...this.#ids, ...levels.flatMap(({ id }) => id ?? [])])];
    this.#cursor = next_cursor ?? null;
  }

  /** @returns {Promise<{ levels: { id: string | null }[], next_cursor?: string | null }>} */
  async #nextPage() {
    const { filter } = this;
    if (!isInPlayOrder(filter)) return fetchLevels(filter, { limit: PAGE_ROWS, cursor: this.#cursor });
    if (filter.word || filter.audience) return fetchInPlayOrder(filter);
    // The pack's own places say enough, and are far smaller than its levels.
    const { levels } = await fetchPack(filter.pack);
    return {
      levels: levels.filter(
        ({ review_status, difficulty }) =>
          this.#hasStatus(review_status) && (!filter.difficulty || difficulty === filter.difficulty),
      ),
    };
  }

  /** @param {ReviewStatus | null} status */
  #hasStatus(status) {
    return this.filter.status === ANY_STATUS || this.filter.status === status;
  }
}
