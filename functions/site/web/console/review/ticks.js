// The levels that are ticked in one list. They outlive a look at a level, and a reload.

import { draft } from "../core/drafts.js";
import { withQuery } from "../core/router.js";

export class Ticks {
  /**
   * The rows that are loaded. A level that has left the list is not among them, so its tick does not count.
   * @type {Level[]}
   */
  levels = [];
  #kept;
  /**
   * By id, the version that each level had when it was ticked.
   * @type {Map<string, number>}
   */
  #versions;

  /** @param {import("./queue.js").Filter} filter */
  constructor(filter) {
    this.#kept = draft(withQuery("ticks", filter));
    const { versions = [], until = "", depth = 0 } = this.#kept.read() ?? {};
    this.#versions = new Map(versions);
    this.isOldestFirst = !filter.order;
    /** When the last ticked level was made, and how many rows down it stood. */
    this.until = until;
    this.depth = depth;
  }

  /** Each carries the version that was ticked, so that a later change is not approved unseen. */
  get chosen() {
    return this.levels
      .filter((level) => this.has(level))
      .map((level) => ({ ...level, version: this.#tickedVersion(level) }));
  }

  /** Whether a ticked level may be on a page that is not loaded yet. */
  get reachFurther() {
    const last = this.levels.at(-1);
    if (!last || this.chosen.length === this.#versions.size) return false;
    if (!this.isOldestFirst) return this.levels.length < this.depth;
    return Date.parse(last.created_at) <= Date.parse(this.until);
  }

  /** @param {Level} level */
  has({ id }) {
    return this.#versions.has(id);
  }

  /** @param {(level: Level) => boolean} isWanted */
  choose(isWanted) {
    const chosen = this.levels.filter(isWanted);
    this.#versions = new Map(chosen.map((level) => [level.id, this.#tickedVersion(level)]));
    this.#kept.write({
      versions: [...this.#versions],
      until: chosen.at(-1)?.created_at,
      depth: this.levels.findLastIndex(isWanted) + 1,
    });
  }

  /** @param {Level} level */
  #tickedVersion({ id, version }) {
    return this.#versions.get(id) ?? version;
  }
}
