// One player's play of one level: its letters, its clock, and when it is finished. It draws nothing.

import { entriesOf } from "../../shared/crossword.js";
import { get, sendSurely } from "../core/api.js";
import { device, isGuest } from "../core/device.js";
import { absorb, edit, editAloud, hasLetters, merge, putLetter, sheetOf } from "../core/sheets.js";
import { sync, syncSoon } from "../core/sync.js";
import { refereeFor } from "./referee.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

const PULL_MS = 20_000;

/** Sends `change` when its letters or its `state` may have changed, and `tick` each second. */
export class Attempt extends EventTarget {
  /** What is known of a full grid that is not yet found right. @type {"judging" | "wrong" | "unjudged"} */
  #verdict = "judging";
  #judged = "";
  /** Whether the server's clock is known to run for a first finish. Without it a solve has no rank. */
  isTimed = false;

  /** @param {Play.Level} level @param {string | undefined} pack @param {AbortSignal} signal */
  constructor(level, pack, signal) {
    super();
    this.level = level;
    this.entries = entriesOf(level);
    this.referee = refereeFor(level);
    this.sheet = sheetOf(level.id);
    this.pack = pack;
    this.seconds = this.sheet.seconds;
    if (signal.aborted) return;

    const resume = () => {
      if (document.hidden) return this.#keepTime();
      if (this.#verdict === "unjudged") this.#judged = "";
      this.#changed();
      this.pull().catch(() => {});
    };
    const timers = [setInterval(() => this.#tick(), 1000), setInterval(resume, PULL_MS)];
    device.addEventListener("sheet", () => this.#reread(), { signal });
    document.addEventListener("visibilitychange", resume, { signal });
    addEventListener("online", resume, { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    signal.addEventListener("abort", () => {
      timers.forEach(clearInterval);
      this.#keepTime();
      sync();
    });
  }

  get isSolved() {
    return this.sheet.final !== undefined || (this.sheet.finished === true && this.sheet.round === 0);
  }

  get state() {
    if (this.isSolved) return "solved";
    return this.#grid.includes(".") ? "open" : this.#verdict;
  }

  /** A character a cell. */
  get #grid() {
    return this.level.grid_json.cells
      .map(({ type }, cell) => (type === "black" ? "#" : this.letterAt(cell) || "."))
      .join("");
  }

  /** @param {number} cell */
  letterAt = (cell) =>
    this.sheet.final?.[cell] ?? this.sheet.revealed[cell] ?? this.sheet.letters[cell]?.[0] ?? "";

  /** @param {number} cell */
  isFixed = (cell) => this.isSolved || cell in this.sheet.revealed;

  /** @param {Entry} entry */
  wordIn = (entry) => entry.cells.map(this.letterAt).join("");

  /** @param {number} cell @param {string} letter */
  put = (cell, letter) => {
    if (this.isFixed(cell)) return;
    this.#edit((sheet) => putLetter(sheet, cell, letter));
    syncSoon();
    this.#changed();
  };

  /** Fetches other devices' letters, and starts the server's clock if nothing was typed before it. */
  async begin() {
    const wasBlank = !hasLetters(this.sheet);
    this.#changed();
    const progress = await this.pull();
    const isBlankThere =
      !progress?.state_json?.letters || Object.keys(progress.state_json.letters).length === 0;
    if (progress && wasBlank && isBlankThere && !progress.completed_at) {
      await sendSurely("POST", `/levels/${this.level.id}/start`);
      this.isTimed = true;
    }
  }

  async pull() {
    if (isGuest()) return undefined;
    /** @type {Play.Progress} */
    const progress = await get(`/levels/${this.level.id}/progress`);
    this.isTimed = Boolean(progress.clock_started_at) && !progress.completed_at;
    editAloud(this.level.id, (sheet) => {
      absorb(sheet, progress);
      for (const { row, col, letter } of progress.revealed)
        sheet.revealed[row * this.level.grid_json.cols + col] = letter;
    });
    if (!progress.completed_at) this.#handInAgain();
    if (this.sheet.unsaved) syncSoon();
    return progress;
  }

  /** A finish that met a withdrawn level was dropped unjudged, and is owed once the level is back. */
  #handInAgain() {
    const { final, handIn, wrong, score } = this.sheet;
    if (!final || handIn || wrong === final || score !== undefined) return;
    this.#edit((sheet) => (sheet.handIn = this.#handInOf(final)));
    sync();
  }

  /** @param {string} grid The one that is shown. */
  #handInOf(grid) {
    return {
      grid,
      answers: Object.fromEntries(this.entries.map((entry) => [entry.key, this.wordIn(entry)])),
    };
  }

  /** @param {number} cell */
  async reveal(cell) {
    const { cols } = this.level.grid_json;
    const { letter } = await sendSurely("POST", `/levels/${this.level.id}/hint`, {
      row: Math.floor(cell / cols),
      col: cell % cols,
    });
    this.#edit((sheet) => {
      putLetter(sheet, cell, letter);
      sheet.revealed[cell] = letter;
    });
    syncSoon();
    this.#changed();
  }

  /** Empties a finished grid, on every device. */
  restart() {
    this.seconds = 0;
    this.#judged = "";
    this.#edit((sheet) =>
      Object.assign(sheet, {
        round: sheet.round + 1,
        letters: {},
        final: undefined,
        seconds: 0,
        unsaved: true,
      }),
    );
    syncSoon();
    this.#changed();
  }

  /** @param {[string, number]} place */
  keepCursor(place) {
    if (hasLetters(this.sheet)) this.#edit((sheet) => (sheet.cursor = place));
  }

  /** Two tabs can write in the same instant, so each brings its own letters to every write. @param {(sheet: Play.Sheet) => void} change */
  #edit(change) {
    this.sheet = edit(this.level.id, (sheet) => {
      if (merge(sheet, this.sheet)) sheet.unsaved = true;
      if (!this.isSolved) sheet.seconds = Math.max(sheet.seconds, this.seconds);
      sheet.pack = this.pack ?? sheet.pack;
      change(sheet);
    });
  }

  #reread() {
    const stored = sheetOf(this.level.id);
    if (stored.round > this.sheet.round) [this.seconds, this.#judged] = [stored.seconds, ""];
    if (merge(stored, this.sheet)) this.#edit(() => {});
    else this.sheet = stored;
    this.seconds = this.isSolved ? this.sheet.seconds : Math.max(this.seconds, this.sheet.seconds);
    this.#changed();
  }

  #tick() {
    if (document.hidden || this.isSolved) return;
    this.seconds++;
    this.dispatchEvent(new Event("tick"));
  }

  #keepTime() {
    if (hasLetters(this.sheet) && !this.isSolved) this.#edit(() => {});
  }

  #changed() {
    const grid = this.#grid;
    if (this.sheet.wrong === grid) [this.#verdict, this.#judged] = ["wrong", grid];
    else if (!this.isSolved && !grid.includes(".") && grid !== this.#judged) this.#judge(grid);
    this.dispatchEvent(new Event("change"));
  }

  /** A guest's right grid waits in `handIn` for a sign-in, as an offline player's waits for the network. @param {string} grid */
  async #judge(grid) {
    [this.#verdict, this.#judged] = ["judging", grid];
    const words = this.entries.map((entry) => /** @type {[Entry, string]} */ ([entry, this.wordIn(entry)]));
    const handIn = this.#handInOf(grid);
    if (isGuest() || this.level.solution) {
      const isRight = await this.referee.isSolved(words).catch(() => undefined);
      if (isRight)
        this.#edit((sheet) => Object.assign(sheet, { final: grid, finished: true, unsaved: true, handIn }));
      else if (isRight === false) this.#edit((sheet) => (sheet.wrong = grid));
      if (isRight) sync();
    } else {
      this.#edit((sheet) => (sheet.handIn = handIn));
      await sync();
    }
    if (this.#judged !== grid) return;
    this.#verdict = "unjudged";
    this.#changed();
  }
}
