// The reviewer's desk: which level is open, and what can be done with it.

import { isStale, send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { formatNumber, say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { noteAddress, withQuery } from "../core/router.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { empty, loading, problem, toast } from "../ui/feedback.js";
import { decide, loadLevelDetails, saveClue } from "./level-requests.js";
import { levelView } from "./level.js";
import { Queue } from "./queue.js";

/** @typedef {import("./level-requests.js").LevelDetails} LevelDetails */

export class Desk {
  element = h("div", { class: "stack" }, loading());
  notice = h("div");
  count = h("span", { class: "muted count" });
  isSolving = false;
  /** @type {LevelDetails | undefined} */
  details;
  /** @type {import("./level.js").LevelView | undefined} */
  view;
  /**
   * This visit's decisions, latest last.
   * @type {Level[]}
   */
  #decided = [];
  #isBusy = false;

  /** @param {import("./queue.js").Filter} filter @param {AbortSignal} signal */
  constructor(filter, signal) {
    this.queue = new Queue(filter);
    this.signal = signal;
  }

  /**
   * Runs one action at a time, so that a second key press cannot decide a level that nobody has seen.
   * @param {() => Promise<unknown>} action
   */
  async run(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.element.ariaBusy = "true";
    fill(this.notice);
    try {
      await action();
    } catch (error) {
      if (!isStale(error)) this.#report(error, () => this.run(action));
    } finally {
      this.#isBusy = false;
      this.element.ariaBusy = null;
    }
  }

  /** @param {string} [id] The first of the queue, unless given. */
  async open(id) {
    this.#show(id ? await loadLevelDetails(id) : await this.queue.first());
  }

  /** @param {import("./queue.js").Filter} filter */
  async applyFilter(filter) {
    const queue = new Queue(filter);
    this.queue = queue;
    try {
      const first = await queue.first();
      if (this.queue === queue) this.#show(first);
    } catch (error) {
      this.#report(error, () => this.run(() => this.open()));
    }
  }

  /** @param {1 | -1} step */
  async step(step) {
    if (!this.details) return this.open();
    const neighbour = await this.queue.neighbour(this.details.level.id, step);
    if (neighbour) this.#show(neighbour);
    else toast(say("No more levels that way.", "O yönde başka bulmaca yok."));
  }

  /**
   * Decides, and shows the next level.
   * @param {Level} level
   * @param {import("./level-requests.js").Decision} decision
   */
  async decide(level, decision) {
    this.#decided.push(await this.guard(level, decide(level, decision)));
    toast(
      `${NAMES[decision.review_status]}: ${shortId(level.id)}`,
      button(say("Undo", "Geri al"), () => this.run(() => this.undo()), { key: "U" }),
    );
    const advance = async () =>
      this.#show((await this.queue.neighbour(level.id, 1)) ?? (await this.queue.first()));
    // The decision stands even if the next level does not load.
    await advance().catch((error) => this.#report(error, () => this.run(advance)));
  }

  async undo() {
    const last = this.#decided.at(-1);
    if (last) await this.takeBack(last);
    else toast(say("There is no decision to undo.", "Geri alınacak karar yok."));
  }

  /** @param {Level} level */
  async takeBack(level) {
    await this.guard(level, decide(level, { review_status: "pending" }));
    this.#forget(level);
    toast(say("The decision was taken back.", "Karar geri alındı."));
    await this.open(level.id);
  }

  /**
   * @param {Level} level
   * @param {string} key
   * @param {string} question
   * @param {"level" | "word"} scope
   */
  async saveClue(level, key, question, scope) {
    try {
      await this.guard(level, saveClue(level, key, question, scope));
    } catch (error) {
      // The editor opens again from its draft, under the clue as it is now.
      if (isStale(error)) this.view?.editClue();
      throw error;
    }
    fill(this.notice);
    await this.open(level.id);
    this.view?.focusClue();
    toast(say("The clue was saved.", "İpucu kaydedildi."));
  }

  /** @param {Level} level @param {InspectedEntry} word */
  async toggleLock(level, { word_id, locked }) {
    await send("PATCH", `/words/${word_id}`, { locked: !locked });
    await this.open(level.id);
    toast(
      locked
        ? say("The word was unlocked.", "Sözcüğün kilidi açıldı.")
        : say(
            "The word was locked. No new level will use it.",
            "Sözcük kilitlendi. Yeni bulmacalarda kullanılmayacak.",
          ),
    );
  }

  toggleSolving() {
    this.isSolving = !this.isSolving;
    this.#show(this.details);
    this.view?.focusGrid();
  }

  /**
   * Awaits a change. If someone else was first, it shows their version and says so.
   * @template T
   * @param {Level} level
   * @param {Promise<T>} change
   */
  async guard(level, change) {
    try {
      return await change;
    } catch (error) {
      if (isStale(error)) {
        closeDialogs();
        this.#forget(level);
        await this.open(level.id);
        this.#report(error);
      }
      throw error;
    }
  }

  /** @param {Level} level */
  #forget(level) {
    this.#decided = this.#decided.filter(({ id }) => id !== level.id);
  }

  /** @param {unknown} error @param {() => unknown} [retry] */
  #report(error, retry) {
    if (!this.details) fill(this.element);
    fill(this.notice, problem(error, retry));
    this.notice.scrollIntoView({ block: "nearest" });
  }

  /** @param {LevelDetails | undefined} details */
  #show(details) {
    if (this.signal.aborted) return;
    const isSameLevel = details?.level.id === this.details?.level.id;
    const hadFocus =
      this.element.contains(document.activeElement) ||
      document.activeElement?.closest("dialog, form") === null;
    if (!isSameLevel) this.isSolving = false;
    this.details = details;
    this.view = details && levelView(this, details, isSameLevel ? this.view?.cursor.entry.key : undefined);
    fill(this.element, this.view?.element ?? emptyQueue());
    if (!isSameLevel) scrollTo(0, 0);
    if (hadFocus) this.view?.focusGrid();
    noteAddress(withQuery(details ? `#/review/${details.level.id}` : "#/review", this.queue.filter));
    this.queue
      .count()
      .then(formatNumber)
      .then(
        (count) => fill(this.count, say(`${count} in this queue`, `Bu sırada ${count} bulmaca`)),
        () => fill(this.count),
      );
  }
}

function emptyQueue() {
  return empty(
    say("Nothing to review", "İncelenecek bulmaca yok"),
    say("No level matches these filters.", "Bu süzgeçlere uyan bulmaca yok."),
    h("a", { href: "#/jobs" }, say("Ask for a new level", "Yeni bulmaca iste")),
  );
}
