// Three-way merges: what an editor began from (`base`), what they typed (`mine`), and what is stored
// by now (`theirs`). A side that left a value alone yields to the other. Anything else is a clash.

/** @typedef {Record<string, any>} Fields */
/** @typedef {(path: string, mine: any, theirs: any) => any} Settle Gives the value that a clash leaves. */
/** @typedef {(base: any, mine: any, theirs: any, path: string, settle: Settle) => any} Rule */

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The fields of `after` that differ.
 * @param {Fields} before
 * @param {Fields} after
 * @returns {Fields}
 */
export const changes = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([name, value]) => !isSame(value, before[name])));

/**
 * Merges an object field by field.
 * @param {Record<string, Rule>} rules For the fields that both sides can change without a clash.
 * @returns {Rule}
 */
export function byField(rules = {}) {
  return (base, mine, theirs, path, settle) => {
    /** @param {string} name */
    const merge = (name) => {
      if (isSame(mine[name], base[name])) return theirs[name];
      if (isSame(theirs[name], base[name]) || isSame(theirs[name], mine[name])) return mine[name];
      const inner = path ? `${path}.${name}` : name;
      return rules[name]
        ? rules[name](base[name], mine[name], theirs[name], inner, settle)
        : settle(inner, mine[name], theirs[name]);
    };
    return Object.fromEntries(Object.keys(theirs).map((name) => [name, merge(name)]));
  };
}

/**
 * Keeps what either side added, and drops what either removed.
 * @param {unknown[]} base
 * @param {unknown[]} mine
 * @param {unknown[]} theirs
 */
export function asSet(base, mine, theirs) {
  /** @param {unknown[]} list @param {unknown} item */
  const has = (list, item) => list.some((other) => isSame(other, item));
  return [
    ...mine.filter((item) => has(theirs, item) || !has(base, item)),
    ...theirs.filter((item) => !has(mine, item) && !has(base, item)),
  ];
}
