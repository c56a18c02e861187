// The reviewer's desk: which level is open, and what can be done with it.

import { bareClue, entriesOf } from "../../shared/crossword.js";
import { isStale, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { noteAddress, withQuery } from "../core/router.js";
import { closeDialogs } from "../ui/dialog.js";
import { loading, problem, toast } from "../ui/feedback.js";
import { HeldClaim, release } from "./claims.js";
import { UnansweredSaves, whoChanged } from "./conflict.js";
import { Decisions } from "./decisions.js";
import { emptyQueue, liveLevelsNotice, rivalNotice } from "./desk-notices.js";
import { loadLevelDetails, saveClue } from "./level-requests.js";
import { levelView } from "./level.js";
import { Queue } from "./queue.js";
import { leftToRead } from "./reading.js";
import { Turns } from "./turns.js";

/** @typedef {import("./level-requests.js").LevelDetails} LevelDetails */
/** @typedef {import("./level-requests.js").ClueScope} ClueScope */

export class Desk {
  element = h("div", { class: "stack" }, loading());
  notice = h("div");
  rivalNotice = h("div", { role: "status" });
  count = h("span", { class: "muted count" });
  isSolving = false;
  /** @type {import("./clues.js").Fold} */
  fold = { isOpen: false, keysInView: new Set() };
  /** @type {LevelDetails | undefined} */
  details;
  /** @type {import("./level.js").LevelView | undefined} */
  view;
  turns = new Turns(this.element);
  decisions = new Decisions(this);
  unanswered = new UnansweredSaves();
  #claim;

  /** @param {import("./queue.js").Filter} filter @param {AbortSignal} signal */
  constructor(filter, signal) {
    this.queue = new Queue(filter);
    this.signal = signal;
    this.#claim = new HeldClaim(signal, (rival) => fill(this.rivalNotice, rival && rivalNotice(rival)));
  }

  /**
   * Runs an action now or not at all: later, another level may be shown.
   * @param {() => Promise<unknown>} action
   */
  async run(action) {
    if (this.turns.isFree) await this.runNext(action);
  }

  /**
   * Runs an action after the one that is running, and offers to try again if it fails.
   * @param {() => Promise<unknown>} action
   */
  async runNext(action) {
    await this.submit(action).catch((error) => {
      if (!isStale(error)) this.report(error, () => this.runNext(action));
    });
  }

  /**
   * Runs an action in its turn, and leaves a failure to the caller, such as a form.
   * @template T
   * @param {() => Promise<T>} action
   */
  submit(action) {
    return this.turns.take(() => {
      fill(this.notice);
      return action();
    });
  }

  /** @param {string} [id] The first of the queue, unless given. */
  async open(id) {
    this.#show(id ? await loadLevelDetails(id) : await this.queue.first());
  }

  /**
   * Shows a level as it is now.
   * @param {string} id
   */
  async reopen(id) {
    const details = await loadLevelDetails(id);
    this.#show(details);
    return details;
  }

  /**
   * A change stands even if its level does not load, so only the loading is tried again.
   * @param {string} id
   */
  async openAfterChange(id) {
    await this.open(id).catch((error) => this.report(error, () => this.runNext(() => this.open(id))));
  }

  /** @param {Level} decided */
  async advanceFrom(decided) {
    if (this.signal.aborted) return;
    const advance = async () =>
      this.#show((await this.queue.neighbour(decided.id, 1)) ?? (await this.queue.first()));
    await advance().catch((error) => {
      this.#show(this.details && { ...this.details, level: decided });
      this.report(error, () => this.runNext(advance));
    });
  }

  /** @param {import("./queue.js").Filter} filter */
  async applyFilter(filter) {
    const queue = new Queue(filter);
    this.queue = queue;
    await this.runNext(async () => this.queue === queue && this.open());
  }

  /** @param {1 | -1} step */
  async step(step) {
    if (!this.details) return this.open();
    const neighbour = await this.queue.neighbour(this.details.level.id, step);
    if (neighbour) this.#show(neighbour);
    else toast(say("No more levels that way.", "O yönde başka bulmaca yok."));
  }

  /**
   * @param {LevelDetails} details
   * @param {string} key
   * @param {string} question
   * @param {ClueScope} scope
   */
  async saveClue(details, key, question, scope) {
    this.decisions.log.isLastAction = false;
    try {
      await this.guard(details.level, this.#sendClue(details, key, question, scope));
    } catch (error) {
      // The editor opens again from its draft, under the clue as it is now.
      if (isStale(error)) {
        this.#showWordClueIfChanged(details, key);
        this.view?.editClue();
      }
      throw error;
    }
    await this.#showSavedClue(details.level, key);
  }

  /**
   * Gives an entry another of its word's clues.
   * @param {LevelDetails} details
   * @param {string} key
   * @param {string} text
   */
  async takeClue(details, key, text) {
    this.decisions.log.isLastAction = false;
    await this.guard(details.level, this.#sendClue(details, key, text, "level"));
    await this.#showSavedClue(details.level, key);
  }

  /** @param {Level} level @param {string} key */
  async #showSavedClue({ id }, key) {
    this.fold.keysInView.add(key);
    await this.openAfterChange(id);
    this.view?.focusClue();
    toast(say("The clue was saved.", "İpucu kaydedildi."));
  }

  /**
   * @param {LevelDetails} seen
   * @param {string} key
   * @param {string} question
   * @param {ClueScope} scope
   */
  #sendClue(seen, key, question, scope) {
    /** @param {LevelDetails} details */
    const replaced = ({ level, inspection }) => [
      bareClue(entriesOf(level).find((entry) => entry.key === key)?.question ?? ""),
      scope === "clue" ? inspection.entries.find((entry) => entry.key === key)?.banked_text : undefined,
    ];
    return this.unanswered.send(
      {
        level: seen.level,
        part: key,
        text: bareClue(question),
        isOwn: (now, wasSent) =>
          replaced(now).every((clue, at) => clue === replaced(seen)[at] || wasSent(clue)),
      },
      (now = seen) => saveClue(now, key, question, scope),
    );
  }

  /**
   * A level need not show its word's clue, so the reviewer is told what saving again would replace.
   * @param {LevelDetails} seen
   * @param {string} key
   */
  #showWordClueIfChanged(seen, key) {
    const [before, now] = [seen, this.details].map(
      (details) => details?.inspection.entries.find((entry) => entry.key === key)?.banked_text,
    );
    if (!now || now === before) return;
    const message = say(
      `Someone has changed the word’s clue to “${now}”. Yours was not saved.`,
      `Başka biri sözcüğün ipucunu “${now}” olarak değiştirdi. Sizinki kaydedilmedi.`,
    );
    this.report(new Error(message));
  }

  /** @param {Level} level @param {InspectedEntry} word */
  async toggleLock(level, { word_id, locked }) {
    this.decisions.log.isLastAction = false;
    /** @type {{ word: Word, live_levels?: string[] }} */
    const { word, live_levels = [] } = await send("PATCH", `/words/${word_id}`, { locked: !locked });
    await this.openAfterChange(level.id);
    if (live_levels.length > 0) {
      this.notice.append(liveLevelsNotice(word.word, live_levels));
      this.notice.scrollIntoView({ block: "nearest" });
    }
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
   * Awaits a change. If someone else was first, it shows their version and says who.
   * @template T
   * @param {Level} level
   * @param {Promise<T>} change
   */
  async guard(level, change) {
    try {
      return await change;
    } catch (error) {
      if (isStale(error)) {
        if (!this.signal.aborted) closeDialogs();
        const { history } = await this.reopen(level.id);
        const who = await whoChanged(history, level.version);
        if (who && error instanceof Error)
          error.message = `${who} ${say("This change was not saved.", "Bu değişikliğiniz kaydedilmedi.")}`;
        this.report(error);
      }
      throw error;
    }
  }

  /** @param {unknown} error @param {() => unknown} [retry] */
  report(error, retry) {
    // The reviewer has gone to another page, and must still hear of it.
    if (this.signal.aborted) return toast(error instanceof Error ? error.message : String(error));
    if (!this.details) fill(this.element);
    fill(this.notice, problem(error, retry));
    this.notice.scrollIntoView({ block: "nearest" });
  }

  /** @param {LevelDetails | undefined} details */
  #show(details) {
    if (this.signal.aborted) return details && release(details.level.id);
    this.#claim.moveTo(details?.level.review_status === "pending" ? details.level.id : undefined);
    const isSameLevel = details?.level.id === this.details?.level.id;
    const hadFocus =
      this.element.contains(document.activeElement) ||
      document.activeElement?.closest("dialog, form") === null;
    if (!isSameLevel) this.isSolving = false;
    this.details = details;
    const toRead = details?.level.review_status === "pending" ? leftToRead(details) : [];
    this.fold.keysInView = new Set([...(isSameLevel ? this.fold.keysInView : []), ...toRead]);
    this.view = details && levelView(this, details, isSameLevel ? this.view?.cursor.entry.key : toRead[0]);
    fill(this.element, this.view?.element ?? emptyQueue(this.queue));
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
