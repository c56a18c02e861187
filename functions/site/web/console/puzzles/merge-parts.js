// Merging two admins' parts. Saving gives parts new ids, so a part is known by what it says.

import { asSet, byField, isSame } from "../core/merge.js";

const mergePart = byField({ answers: asSet });

/** @type {(keyof Part)[]} */
const TELLING_FIELDS = ["title", "content", "answers"];

/**
 * For each part, its place in `base`, or -1 if it is new. The closest likenesses pair up first.
 * @param {(Part | undefined)[]} base
 * @param {Part[]} parts
 * @param {number} least How many of the telling fields a pair must share.
 */
export function origins(base, parts, least = 1) {
  const pairs = parts.flatMap((part, to) =>
    base.map((old, from) => {
      const likeness = TELLING_FIELDS.filter((name) => isSame(old?.[name], part[name])).length;
      return { from, to, likeness, distance: Math.abs(from - to) };
    }),
  );
  pairs.sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  const found = parts.map(() => -1);
  for (const { from, to, likeness } of pairs) {
    if (likeness >= least && found[to] < 0 && !found.includes(from)) found[to] = from;
  }
  return found;
}

/**
 * Both sides may add, edit, remove and move parts. If they give different orders, or one removes what
 * the other edited, the lists clash, and the answer decides only that.
 * @param {Part[]} base
 * @param {Part[]} mine
 * @param {Part[]} theirs
 * @param {string} path
 * @param {import("../core/merge.js").Settle} settle
 */
export function mergeParts(base, mine, theirs, path, settle) {
  const [myKeys, theirKeys] = keysOf(base, mine, theirs);
  const myOrder = myKeys.filter((key) => base[key] && theirKeys.includes(key));
  const theirOrder = theirKeys.filter((key) => myOrder.includes(key));
  const oldOrder = myOrder.toSorted((a, b) => a - b);
  const [haveIMoved, haveTheyMoved] = [myOrder, theirOrder].map((order) => !isSame(order, oldOrder));

  /** @type {boolean | undefined} */
  let answer;
  const doIWin = () => (answer ??= settle(path, mine, theirs) === mine);
  const isMyOrder =
    haveIMoved && haveTheyMoved
      ? isSame(myOrder, theirOrder) || doIWin()
      : !haveTheyMoved && !isSame(myKeys, [...base.keys()]);

  const order = new Set(isMyOrder ? [...myKeys, ...theirKeys] : [...theirKeys, ...myKeys]);
  return [...order].flatMap((key) => {
    const place = myKeys.indexOf(key);
    const [old, own, other] = [base[key], mine[place], theirs[theirKeys.indexOf(key)]];
    if (own && other)
      return [(old ? mergePart : byField())(old ?? {}, own, other, `${path}[${place}]`, settle)];
    const stays = !old || (!isSame(old, own ?? other) && doIWin() === Boolean(own));
    return stays ? [own ?? other] : [];
  });
}

/**
 * A number for each part, which is the same on both sides: its place in `base`, or one beyond.
 * @param {Part[]} base
 * @param {Part[]} mine
 * @param {Part[]} theirs
 */
function keysOf(base, mine, theirs) {
  const theirKeys = origins(base, theirs).map((from, to) => (from < 0 ? base.length + to : from));
  // One's own new part is stored already, if a save's reply was lost. Another's may share a title by chance.
  const known = [...base, ...theirs.map((part, to) => (base[theirKeys[to]] ? undefined : part))];
  const added = origins(known, mine, 2);
  const myKeys = origins(base, mine).map((from, to) => {
    if (from >= 0) return from;
    return added[to] >= base.length ? added[to] : known.length + to;
  });
  return [myKeys, theirKeys];
}
