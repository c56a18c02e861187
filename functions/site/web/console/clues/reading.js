// One editor's way through the unchecked clues. A decision moves on at once, and is saved meanwhile.

import { ApiError, get, isStale, mayHaveLanded } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { changeClue, cluesOf, isUntouched, ownChange, readClue } from "./bank.js";
import { Outbox } from "./outbox.js";
import { changedMeanwhile } from "./outcomes.js";

const PAGE_ROWS = 50;
const REFILL_BELOW = 15;
/** For so many clues ahead, the word's other clues are fetched. */
const LOOK_AHEAD = 4;

/**
 * @typedef {object} Decision
 * @property {BankClue} before
 * @property {BankClue} [after] Absent until it is saved, and if a colleague was first.
 * @property {boolean} [isEverywhere]
 */

/** A refusal is final. Any other failure waits in the outbox. @param {unknown} error */
const isWorthRepeating = (error) => error instanceof ApiError && mayHaveLanded(error);

export class Reading {
  /** The first is shown. @type {BankClue[]} */
  #ahead = [];
  #seenIds = new Set();
  /** Null after the last page. @type {string | null | undefined} */
  #cursor;
  #isRefilling = false;
  #unsaved = 0;
  #listener;
  /** By word. Undefined while they are on their way. @type {Map<string, BankClue[] | undefined>} */
  #wordClues = new Map();
  /** @type {Decision[]} */
  #decisions = [];
  isUndoing = false;
  /** How many clues are unchecked. */
  left = 0;

  /** @param {{ changed: () => void, refused: (error: unknown) => void, clashed: (edited: EditedClue) => void }} listener */
  constructor(listener) {
    this.#listener = listener;
    this.outbox = new Outbox(listener.changed);
    this.#lookAhead();
  }

  get current() {
    return this.#ahead.at(0);
  }

  get isOver() {
    return !this.current && this.#cursor === null;
  }

  get hasUnsaved() {
    return this.#unsaved > 0;
  }

  get lastDecided() {
    return this.#decisions.at(-1)?.before;
  }

  /** @param {BankClue} clue */
  othersOf({ id, word }) {
    return this.#wordClues.get(word)?.filter((other) => other.id !== id);
  }

  skip() {
    this.#ahead.shift();
    this.#lookAhead();
    this.#listener.changed();
  }

  /** @param {BankClue} before @param {BankStatus} status */
  decide(before, status) {
    /** @type {Decision} */
    const decision = { before };
    let wasSent = false;
    this.#unsaved++;
    this.outbox.add(async () => {
      const latest = await readClue(before).catch(unlessAbsent);
      const isAgreed = latest?.status === status && latest.text === before.text;
      if (latest && isUntouched(before, latest)) {
        wasSent = true;
        decision.after = await this.#change(latest, { status });
      } else if (isAgreed && wasSent) decision.after = latest;
      else if (latest && !isAgreed) {
        const own = ownChange(latest);
        if (own) Object.assign(decision, { after: latest, isEverywhere: Boolean(own.apply) });
        this.#yieldTo(latest);
      }
      this.#unsaved--;
      if (decision.after) this.#note(decision.after);
    });
    this.#moveOn(decision);
  }

  /** For an edit, which its dialog has saved. @param {Decision & { after: BankClue }} decision */
  edited(decision) {
    this.#note(decision.after);
    this.#moveOn(decision);
  }

  /** @param {(undone: EditedClue) => void} done */
  undo(done) {
    const decision = this.#decisions.at(-1);
    if (!decision || this.isUndoing) return;
    this.isUndoing = true;
    this.outbox.add(async () => {
      const undone = await this.#takeBack(decision).catch((error) => {
        if (isWorthRepeating(error)) throw error;
        this.#listener.refused(error);
      });
      this.#decisions = this.#decisions.filter((other) => other !== decision);
      this.isUndoing = false;
      if (!undone) return;
      this.#ahead = [undone.clue, ...this.#ahead.filter(({ id }) => id !== undone.clue.id)];
      if (undone.clue.status === "unchecked") this.left++;
      this.#note(undone.clue);
      done(undone);
    });
    this.#listener.changed();
  }

  /** @param {Decision} decision */
  async #takeBack({ before, after, isEverywhere }) {
    const latest = await readClue(before);
    const isBack = latest.text === before.text && latest.status === before.status;
    if (isBack) return { clue: latest, mended: 0, clashes: [] };
    if (!after || !isUntouched(after, latest)) throw changedMeanwhile(latest);
    const apply = isEverywhere ? "everywhere" : undefined;
    return changeClue(latest, { text: before.text, status: before.status, apply });
  }

  /** @param {BankClue} clue @param {{ status: BankStatus }} change */
  async #change(clue, change) {
    try {
      const edited = await changeClue(clue, change);
      if (edited.clashes.length > 0) this.#listener.clashed(edited);
      return edited.clue;
    } catch (error) {
      if (isWorthRepeating(error)) throw error;
      if (isStale(error)) this.#yieldTo(await readClue(clue));
      else this.#listener.refused(error);
      return undefined;
    }
  }

  /** A colleague's work stands. If it leaves the clue unread, that comes next. @param {BankClue} latest */
  #yieldTo(latest) {
    this.#note(latest);
    this.#listener.refused(changedMeanwhile(latest));
    if (latest.status !== "unchecked") return;
    this.#ahead.splice(1, 0, latest);
    this.left++;
  }

  /** @param {Decision} decision */
  #moveOn(decision) {
    this.#decisions.push(decision);
    this.left = Math.max(this.left - 1, 0);
    // An edit whose dialog was closed during the save may end after its clue was passed.
    this.#ahead = this.#ahead.filter(({ id }) => id !== decision.before.id);
    this.#lookAhead();
    this.#listener.changed();
  }

  /** @param {BankClue} latest */
  #note(latest) {
    const clues = this.#wordClues.get(latest.word);
    if (clues)
      this.#wordClues.set(
        latest.word,
        clues.map((clue) => (clue.id === latest.id ? latest : clue)),
      );
  }

  #lookAhead() {
    if (this.#ahead.length < REFILL_BELOW && this.#cursor !== null && !this.#isRefilling) {
      this.#isRefilling = true;
      this.outbox.add(() => this.#refill());
    }
    for (const { word } of this.#ahead.slice(0, LOOK_AHEAD)) {
      if (this.#wordClues.has(word)) continue;
      this.#wordClues.set(word, undefined);
      cluesOf(word).then(
        (clues) => this.#takeIn(word, clues),
        () => this.#wordClues.delete(word),
      );
    }
  }

  /** Passes over the waiting clues that a colleague has decided. @param {string} word @param {BankClue[]} clues */
  #takeIn(word, clues) {
    this.#wordClues.set(word, clues);
    const decided = clues.filter(({ status }) => status !== "unchecked").map(({ id }) => id);
    const waiting = this.#ahead.filter(({ id }, index) => index === 0 || !decided.includes(id));
    this.left -= this.#ahead.length - waiting.length;
    this.#ahead = waiting;
    this.#lookAhead();
    this.#listener.changed();
  }

  async #refill() {
    /** @type {BankPage} */
    const page = await get("/clues", { status: "unchecked", limit: PAGE_ROWS, cursor: this.#cursor });
    this.#ahead.push(...page.clues.filter(({ id }) => !this.#seenIds.has(id)));
    for (const { id } of page.clues) this.#seenIds.add(id);
    this.#cursor = page.next_cursor;
    this.left = page.total - this.#unsaved;
    this.#isRefilling = false;
    this.#lookAhead();
  }
}
