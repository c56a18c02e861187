// One action at a time, so that a click or a key acts only on the level that was read.

/** Longer than a double click, and shorter than anyone takes to read a level. */
const SETTLE_MS = 500;

export class Turns {
  #waiting = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {number | undefined} */
  #settling;
  #isSettleDue = false;

  /** @param {HTMLElement} element Its buttons rest while an action runs, and while the page settles. */
  constructor(element) {
    this.element = element;
    /** @param {MouseEvent} event */
    const holdBack = (event) => {
      if (this.isFree || !(event.target instanceof Element && event.target.closest("button"))) return;
      event.preventDefault();
      event.stopPropagation();
    };
    element.addEventListener("click", holdBack, { capture: true });
  }

  get isFree() {
    return this.#waiting === 0 && this.#settling === undefined;
  }

  /**
   * Runs an action after those before it.
   * @template T
   * @param {() => Promise<T>} action
   */
  async take(action) {
    this.#waiting++;
    this.#mark();
    const turn = this.#last.then(action);
    this.#last = turn.catch(() => {});
    try {
      return await turn;
    } finally {
      this.#waiting--;
      if (this.#isSettleDue) this.settle();
      this.#mark();
    }
  }

  /** Takes no input until a moment after the running action: what comes sooner was meant for the old page. */
  settle() {
    this.#isSettleDue = this.#waiting > 0;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.#mark();
    }, SETTLE_MS);
    this.#mark();
  }

  #mark() {
    this.element.ariaBusy = this.element.ariaDisabled = this.isFree ? null : "true";
  }
}
