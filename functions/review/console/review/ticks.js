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
  /** @type {Set<string>} */
  #ids;

  /** @param {import("./queue.js").Filter} filter */
  constructor(filter) {
    this.#kept = draft(withQuery("ticks", filter));
    const { ids = [], until = "" } = this.#kept.read() ?? {};
    this.#ids = new Set(ids);
    /** When the newest ticked level was made. The list is oldest first. */
    this.until = until;
  }

  get chosen() {
    return this.levels.filter((level) => this.has(level));
  }

  /** Whether a ticked level may be on a page that is not loaded yet. */
  get reachFurther() {
    const last = this.levels.at(-1);
    if (!last || this.chosen.length === this.#ids.size) return false;
    return Date.parse(last.created_at) <= Date.parse(this.until);
  }

  /** @param {Level} level */
  has({ id }) {
    return this.#ids.has(id);
  }

  /** @param {(level: Level) => boolean} isWanted */
  choose(isWanted) {
    const chosen = this.levels.filter(isWanted);
    this.#ids = new Set(chosen.map(({ id }) => id));
    this.#kept.write({ ids: [...this.#ids], until: chosen.at(-1)?.created_at });
  }
}
