// A pack that is kept up to date while ticks fill it and colleagues edit it.

import { get, isStale, mayHaveLanded, send } from "../core/api.js";
import { fill, focusOn, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { isSame } from "../core/merge.js";
import { problem, reporting } from "../ui/feedback.js";

const POLL_MS = 3000;
const IDLE_POLL_MS = 15_000;

export class LivePack {
  #draw;
  #signal;
  /** Tells a poll that a write has overtaken it. */
  #writes = 0;
  #timer = 0;
  #nextAction = async () => {};
  /** Why the last action failed. */
  failure = h("div");
  /** Why the pack could not be read again. */
  staleness = h("div");
  #runNext = reporting(this.failure, () => this.#nextAction());

  /** @param {Pack} pack @param {() => void} draw @param {AbortSignal} signal */
  constructor(pack, draw, signal) {
    this.pack = pack;
    this.#draw = draw;
    this.#signal = signal;
    this.#pollLater();
  }

  /** Runs one action at a time. @param {() => Promise<any>} action */
  attempt(action) {
    this.#nextAction = action;
    return this.#runNext();
  }

  /** @param {Pack} seen The change is refused if the pack is another by now. @param {object} change */
  async change(seen, change) {
    try {
      this.saved(await send("PATCH", `/packs/${seen.id}`, { ...change, version: seen.version }));
    } catch (error) {
      if (mayHaveLanded(error)) {
        // If this fails too, the first failure says enough.
        await this.#read().catch(() => {});
        if ("published" in change && change.published === this.pack.published) return;
      }
      if (!isStale(error)) throw error;
      await this.#read();
      throw new Error(
        say(
          "Not saved: the pack has changed since you saw it. It is now shown as it stands.",
          "Kaydedilmedi: paket siz gördükten sonra değişti. Şimdi son durumu gösteriliyor.",
        ),
        { cause: error },
      );
    }
  }

  /** @param {Pack} pack */
  saved(pack) {
    this.#writes++;
    fill(this.failure);
    this.#show(pack);
  }

  /** @param {string} control Its `data-control`, which outlives a redraw. */
  focus(control) {
    focusOn(document, `[data-control="${control}"]`);
  }

  /** @param {Pack} pack */
  #show(pack) {
    if (isSame(pack, this.pack)) return;
    this.pack = pack;
    this.#draw();
  }

  async #read() {
    const writes = this.#writes;
    const pack = await get(`/packs/${this.pack.id}`);
    if (writes === this.#writes) this.#show(pack);
  }

  #pollLater() {
    const { approved, places } = this.pack;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#poll(), approved < places ? POLL_MS : IDLE_POLL_MS);
  }

  async #poll() {
    if (this.#signal.aborted) return;
    try {
      if (!document.hidden) await this.#read();
      fill(this.staleness);
    } catch (error) {
      fill(
        this.staleness,
        problem(error, () => (fill(this.staleness), this.#poll())),
      );
      // A refusal, such as an expired sign-in, would only come again.
      if (!mayHaveLanded(error)) return;
    }
    this.#pollLater();
  }
}
