// Requests that run in order while the editor reads on. One that fails holds up the rest until it is tried again.

export class Outbox {
  /** @type {(() => Promise<void>)[]} */
  #tasks = [];
  #changed;
  #isLeft = false;
  /** @type {unknown} */
  failure;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {() => Promise<void>} task It must be safe to repeat. */
  add(task) {
    if (this.#tasks.push(task) === 1) void this.#work();
  }

  /** Nobody is left to press "Try again", so from now on one that fails holds up nothing. */
  leave() {
    this.#isLeft = true;
    this.retry();
  }

  retry() {
    if (!this.failure) return;
    this.failure = undefined;
    this.#changed();
    void this.#work();
  }

  async #work() {
    try {
      await this.#tasks[0]();
    } catch (error) {
      this.failure = error;
    }
    if (!this.failure || this.#isLeft) {
      this.#tasks.shift();
      if (this.#tasks.length > 0) void this.#work();
    }
    this.#changed();
  }
}
