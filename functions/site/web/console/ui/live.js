// A view that is read again and again while its page is open.

import { fill, focusOn, h } from "../../shared/dom.js";
import { gotNoReply, mayHaveLanded } from "../core/api.js";
import { say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { singleClickButton } from "./controls.js";
import { problem, reporting } from "./feedback.js";

const PAUSE_MS = 5000;
const PAGE_ROWS = 50;

/** @template State */
export class LiveView {
  #options;
  #content = h("div", { class: "stack" });
  #failure = h("div");
  #staleness = h("div");
  /** @type {State | undefined} */
  #shown;
  #reads = 0;
  #timer = 0;
  #pages = 1;
  /** @type {() => Promise<unknown>} */
  #nextAction = () => Promise.resolve();
  #runNext = reporting(this.#failure, () => this.#act());

  /**
   * @param {object} options
   * @param {() => Promise<State>} options.read
   * @param {(state: State) => import("../../shared/dom.js").Child} options.draw
   * @param {(state: State) => number | undefined} [options.pauseMs]
   * @param {AbortSignal} options.signal
   */
  constructor(options) {
    this.#options = options;
  }

  /** Reads it for the first time, and leaves a failure to the caller. */
  async open() {
    const state = await this.#options.read();
    this.#draw(state);
    this.#readLater();
    return h("div", { class: "stack narrow" }, this.#failure, this.#staleness, this.#content);
  }

  async #act() {
    try {
      await this.#nextAction().finally(() => this.reload());
    } catch (error) {
      if (!gotNoReply(error) || this.#staleness.hasChildNodes() || this.#options.signal.aborted) throw error;
      throw new Error(
        say(
          "Kare could not be reached for a moment. The page has been read again, and shows what is saved.",
          "Kare’ye bir an ulaşılamadı. Sayfa yeniden okundu; kayıtlı olanı gösteriyor.",
        ),
        { cause: error },
      );
    }
  }

  async reload() {
    if (this.#options.signal.aborted) return;
    clearTimeout(this.#timer);
    const turn = ++this.#reads;
    try {
      const state = await this.#options.read();
      if (turn !== this.#reads) return;
      fill(this.#staleness);
      if (!isSame(state, this.#shown)) this.#draw(state);
    } catch (error) {
      if (turn !== this.#reads) return;
      fill(
        this.#staleness,
        problem(error, () => this.reload()),
      );
      // A refusal, such as an expired sign-in, would only come again.
      if (!mayHaveLanded(error)) return;
    }
    this.#readLater();
  }

  /**
   * Actions run one at a time. The view is then read again, which also shows what a lost reply saved.
   * @param {string} label
   * @param {() => unknown} action
   * @param {import("../../shared/dom.js").Attributes} [attributes]
   */
  button(label, action, attributes) {
    const run = () => {
      this.#nextAction = async () => action();
      return this.#runNext();
    };
    return singleClickButton(label, run, { "data-control": label, ...attributes });
  }

  /**
   * As many pages of a board as have been asked for.
   * @template Row
   * @param {(query: Record<string, unknown>) => Promise<{ entries: Row[], nextCursor: string | null }>} readPage
   */
  async readBoard(readPage) {
    let { entries: rows, nextCursor: cursor } = await readPage({ limit: PAGE_ROWS });
    for (let pages = 1; cursor && pages < this.#pages; pages++) {
      const page = await readPage({ limit: PAGE_ROWS, cursor });
      [rows, cursor] = [[...rows, ...page.entries], page.nextCursor];
    }
    return { rows, hasMore: Boolean(cursor) };
  }

  moreButton() {
    return h(
      "div",
      {},
      this.button(say("Show more", "Daha fazla göster"), () => this.#pages++),
    );
  }

  /** @param {State} state */
  #draw(state) {
    const focused = this.#content.querySelector(":focus");
    this.#shown = state;
    fill(this.#content, this.#options.draw(state));
    for (const name of ["data-control", "href"]) {
      const value = focused?.getAttribute(name);
      if (value) focusOn(this.#content, `[${name}="${CSS.escape(value)}"]`);
    }
  }

  #readLater() {
    clearTimeout(this.#timer);
    const pause = (this.#shown && this.#options.pauseMs?.(this.#shown)) || PAUSE_MS;
    this.#timer = setTimeout(() => (document.hidden ? this.#readLater() : this.reload()), pause);
  }
}
