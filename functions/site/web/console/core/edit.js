// One admin's edit of a stored thing, or of one that is yet to be created.
// It remembers what it began from, so a save writes only this admin's changes, over the latest version.

import { isStale, mayHaveLanded } from "./api.js";
import { EarlierAttempt, unlessAbsent } from "./attempts.js";
import { draft } from "./drafts.js";
import { byField, changes, isSame } from "./merge.js";

/** @typedef {import("./merge.js").Fields} Fields */
/** @typedef {{ path: string, theirs: unknown }} Clash */
/**
 * @template Stored
 * @typedef {object} Resource
 * @property {(stored: Stored) => Fields} fieldsOf What can be edited.
 * @property {(id: string, unanswered?: Fields[]) => Promise<Stored>} read
 * @property {(stored: Stored, changed: Fields) => Promise<Stored>} update Names the version of `stored`.
 * @property {(id: string, fields: Fields) => Promise<Stored>} [create]
 * @property {boolean} [savesUnchanged] For an update that does more than store the fields. It acts on
 *   all that the form shows, so any change by someone else is a clash.
 * @property {string} [identity] The field that tells one from another, such as a title.
 * @property {string[]} [unstored] Fields that only say how to save.
 * @property {Fields} [blank] The fields of a new one.
 * @property {Record<string, import("./merge.js").Rule>} [rules]
 */
/**
 * @typedef {object} EditState
 * @property {string} id
 * @property {boolean} isNew
 * @property {Fields | null} base Null until the thing is known to exist.
 * @property {Fields} mine
 * @property {Fields[]} unanswered What was sent, and may or may not have been stored.
 * @property {Fields} [replaced] What was stored when the last update left.
 */

/** Each further try takes another save by someone else between a read and a write. */
const MAX_TRIES = 3;

/** The edit that last opened each draft. @type {Map<string, unknown>} */
const owners = new Map();

/** Both admins changed the same fields. */
export class Clashes extends Error {
  /** @param {Clash[]} clashes @param {Fields} theirs */
  constructor(clashes, theirs) {
    super();
    this.clashes = clashes;
    this.theirs = theirs;
  }
}

/** An unanswered save is not there. Versions cannot tell whether it never arrived or was taken back. */
export class NotInEffect extends Clashes {}

/** Someone has deleted what is being edited. */
export class Deleted extends Error {
  /** @param {string} [what] */
  constructor(what) {
    super();
    this.what = what;
  }
}

/** @template Stored */
export class Edit {
  #resource;
  #kept;
  #draftName;
  /** Whether an unanswered save may have landed, and been taken back by someone since. */
  #isInDoubt;
  /** The identities, stored and typed, of which the admin agreed that one replaces the other. @type {unknown} */
  #replacing;
  /** @type {EditState} */
  #state;

  /**
   * @param {Resource<Stored>} resource
   * @param {string} draftName
   * @param {{ id: string, stored: Stored }} [existing]
   */
  constructor(resource, draftName, existing) {
    this.#resource = resource;
    this.#kept = draft(`edit.${draftName}`);
    this.#draftName = draftName;
    owners.set(draftName, this);
    const base = existing ? resource.fieldsOf(existing.stored) : null;
    const restored = this.#kept.read();
    const id = existing?.id ?? crypto.randomUUID();
    this.#state = restored ?? { id, isNew: !existing, base, mine: base ?? resource.blank, unanswered: [] };
    this.#isInDoubt = this.isUnanswered;
    this.isRestored = Boolean(restored);
    this.isOutdated = Boolean(base) && !isSame(base, this.#state.base);
    if (base && this.#clashesWith(base).length === 0) this.rebase(base, "mine");
  }

  get fields() {
    return this.#state.mine;
  }

  get isUnanswered() {
    return this.#state.unanswered.length > 0;
  }

  get mayExistAlready() {
    return this.#state.isNew && (Boolean(this.#state.base) || this.isUnanswered);
  }

  /** @param {Fields} mine */
  type(mine) {
    this.#keep({ mine });
  }

  discard() {
    this.#kept.discard();
  }

  /**
   * Takes in what is stored by now.
   * @param {Fields} theirs
   * @param {"mine" | "theirs"} winner Of the clashes.
   */
  rebase(theirs, winner) {
    const mine = this.#merge(theirs, (_, mine, theirs) => ({ mine, theirs })[winner]);
    const update = { base: theirs, mine };
    if (this.#kept.read()) this.#keep(update);
    else Object.assign(this.#state, update);
  }

  /**
   * Answers `NotInEffect`. What was typed after the unanswered save stays either way.
   * @param {Fields} theirs
   * @param {"mine" | "theirs"} winner
   */
  settleDoubt(theirs, winner) {
    this.#isInDoubt = false;
    if (winner === "theirs")
      this.#keep({ base: theirs, mine: this.#replay(this.#lastSent, this.fields, theirs), unanswered: [] });
  }

  /** The next save creates it. @param {string} id */
  createAnew(id = this.#state.id) {
    this.#isInDoubt = false;
    this.#keep({ id, base: null, unanswered: [], replaced: undefined });
  }

  /** @returns {Promise<Stored>} */
  async save() {
    const saved = this.#state.base ? await this.#update() : await this.#create();
    // On a slow link the form may have been opened again meanwhile, and typed in.
    if (isSame(this.#kept.read()?.mine, this.fields)) this.discard();
    return saved;
  }

  async #update() {
    const { read, update, fieldsOf, identity, savesUnchanged } = this.#resource;
    for (let tries = 1; ; tries++) {
      const stored = await read(this.#state.id, this.#state.unanswered).catch(unlessAbsent);
      if (!stored) throw new Deleted(identity && this.#state.base?.[identity]);
      const theirs = fieldsOf(stored);
      this.#askIfAnother(theirs);
      const clashes = this.#clashesWith(theirs);
      if (clashes.length > 0) throw new Clashes(clashes, theirs);
      this.rebase(theirs, "mine");
      this.#askIfTakenBack(theirs);
      const changed = changes(theirs, this.fields);
      if (Object.keys(changed).length === 0 && !savesUnchanged) return stored;
      try {
        return await this.#noting(() => update(stored, changed), theirs);
      } catch (error) {
        if (!isStale(error) || tries === MAX_TRIES) throw error;
      }
    }
  }

  async #create() {
    const { read, create, fieldsOf, rules } = this.#resource;
    const { id, unanswered, mine } = this.#state;
    if (!create) throw new TypeError("The resource cannot be created.");
    const found = unanswered.length > 0 ? await read(id).catch(unlessAbsent) : undefined;
    if (!found && this.#isInDoubt) throw new NotInEffect([], {});
    const stored = found ?? (await this.#noting(() => create(id, mine)));
    if (unanswered.every((sent) => isSame(sent, mine))) return stored;

    // The corrections follow as an edit. Someone may have changed what was found, which then clashes.
    if (found) {
      this.#keep({ base: unanswered[0] });
      return this.#update();
    }
    // A repeated id gives the first result, should that have arrived only just now.
    const base = fieldsOf(stored);
    const corrected = unanswered.reduce(
      (theirs, sent) => byField(rules)(sent, mine, theirs, "", (_, own) => own),
      base,
    );
    this.#keep({ base, mine: corrected, unanswered: [] });
    return this.#update();
  }

  /** A new one under another name need not be a correction of the first. @param {Fields} theirs */
  #askIfAnother(theirs) {
    const [{ identity }, { isNew, base, unanswered, mine }] = [this.#resource, this.#state];
    if (!isNew || !identity) return;
    const [first, typed] = [theirs[identity], mine[identity]];
    const isRetyped = [base, ...unanswered].some((sent) => sent?.[identity] !== typed);
    if (!isRetyped || first === typed || isSame(this.#replacing, [first, typed])) return;
    /** @param {boolean} replaces */
    const choose = (replaces) =>
      replaces ? (this.#replacing = [first, typed]) : this.createAnew(crypto.randomUUID());
    throw new EarlierAttempt({ name: first, points: [], amend: () => this.save() }, choose, false);
  }

  /** @param {Fields} theirs */
  #askIfTakenBack(theirs) {
    const { replaced } = this.#state;
    if (!this.#isInDoubt || !replaced) return;
    const missing = Object.keys(changes(theirs, this.#replay(replaced, this.#lastSent, theirs)))
      .filter((path) => !this.#resource.unstored?.includes(path) && !isSame(this.fields[path], theirs[path]))
      .map((path) => ({ path, theirs: theirs[path] }));
    if (missing.length > 0) throw new NotInEffect(missing, theirs);
    this.#isInDoubt = false;
  }

  get #lastSent() {
    return this.#state.unanswered.at(-1) ?? this.fields;
  }

  /**
   * Makes a change to what is stored, except where that has changed too.
   * @param {Fields} before
   * @param {Fields} after
   * @param {Fields} stored
   * @returns {Fields}
   */
  #replay(before, after, stored) {
    return byField(this.#resource.rules)(before, after, stored, "", (_path, _mine, other) => other);
  }

  /** @param {() => Promise<Stored>} write @param {Fields} [stored] What it replaces. */
  async #noting(write, stored) {
    const { unanswered, replaced, mine } = this.#state;
    this.#keep({ unanswered: [...unanswered, mine], replaced: stored });
    try {
      return await write();
    } catch (error) {
      if (!mayHaveLanded(error)) this.#keep({ unanswered, replaced });
      else if (stored) this.#isInDoubt = true;
      throw error;
    }
  }

  /** @param {Fields} theirs */
  #clashesWith(theirs) {
    /** @type {Clash[]} */
    const clashes = [];
    this.#merge(theirs, (path, mine, theirs) => (clashes.push({ path, theirs }), mine));
    return clashes;
  }

  /** @param {Fields} theirs @param {import("./merge.js").Settle} settle @returns {Fields} */
  #merge(theirs, settle) {
    const base = { ...this.#state.base };
    // One's own save, whose reply was lost, is not someone else's change.
    for (const sent of this.#state.unanswered) {
      for (const name of Object.keys(base)) if (isSame(sent[name], theirs[name])) base[name] = theirs[name];
    }
    if (this.#resource.savesUnchanged)
      for (const name of Object.keys(changes(base, theirs))) base[name] = undefined;
    // Where someone has edited on top of such a save, the corrections made since still apply to it.
    const corrected = this.#state.unanswered.reduce(
      (stored, sent) => this.#replay(sent, this.fields, stored),
      theirs,
    );
    return byField(this.#resource.rules)(base, this.fields, corrected, "", settle);
  }

  /** @param {Partial<EditState>} update */
  #keep(update) {
    Object.assign(this.#state, update);
    // A slow save must not write over what a later form has typed.
    if (owners.get(this.#draftName) === this) this.#kept.write(this.#state);
  }
}
