// Claims keep two reviewers off one level. They are advice, so a request that fails stops nothing.

import { sendQuietly } from "../core/api.js";

/** A claim lasts two minutes. */
const RENEW_MS = 45_000;

/**
 * Releases on their way, which must not overtake a new claim on the same level.
 * @type {Map<string, Promise<unknown>>}
 */
const releases = new Map();

/**
 * Claims a level, or else gives the claim of whoever has it.
 * @param {string} id
 * @returns {Promise<Claim | undefined>}
 */
export async function claimOrRival(id) {
  await releases.get(id);
  /** @type {Claim | undefined} */
  const claim = await sendQuietly("PUT", `/levels/${id}/claim`);
  return claim?.mine ? undefined : claim;
}

/** @param {string} id */
export function release(id) {
  releases.set(
    id,
    sendQuietly("DELETE", `/levels/${id}/claim`).then(() => releases.delete(id)),
  );
}

/** The claim on the level that is shown. */
export class HeldClaim {
  /** @type {string | undefined} */
  #id;

  /** @param {AbortSignal} signal @param {(rival: Claim | undefined) => void} showRival */
  constructor(signal, showRival) {
    this.showRival = showRival;
    // A tab that nobody looks at lets its claim run out.
    const renewIfSeen = () => void (document.hidden || this.#renew());
    const timer = setInterval(renewIfSeen, RENEW_MS);
    document.addEventListener("visibilitychange", renewIfSeen, { signal });
    addEventListener("pagehide", () => this.#id && release(this.#id), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.moveTo(undefined);
    });
  }

  /** @param {string | undefined} id */
  moveTo(id) {
    if (id === this.#id) return;
    if (this.#id) release(this.#id);
    this.#id = id;
    this.showRival(undefined);
    void this.#renew();
  }

  async #renew() {
    const id = this.#id;
    if (!id) return;
    const rival = await claimOrRival(id);
    if (id === this.#id) this.showRival(rival);
    else release(id);
  }
}
