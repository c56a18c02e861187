// Merging two admins' parts. Saving gives parts new ids, so a part is known by what it says.

import { asSet, byField, isSame } from "../core/merge.js";

const mergePart = byField({ answers: asSet });

/** @type {(keyof Part)[]} */
const TELLING_FIELDS = ["title", "content", "answers"];

/**
 * For each part, its place in `base`, or -1 if it is new. The closest likenesses pair up first.
 * @param {Part[]} base
 * @param {Part[]} parts
 */
export function origins(base, parts) {
  const pairs = parts.flatMap((part, to) =>
    base.map((old, from) => {
      const likeness = TELLING_FIELDS.filter((name) => isSame(old[name], part[name])).length;
      return { from, to, likeness, distance: Math.abs(from - to) };
    }),
  );
  pairs.sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  const found = parts.map(() => -1);
  for (const { from, to, likeness } of pairs) {
    if (likeness > 0 && found[to] < 0 && !found.includes(from)) found[to] = from;
  }
  return found;
}

/**
 * One side may add, remove and move parts while the other edits them. If both rearrange, or one
 * removes what the other edited, the lists clash as wholes.
 * @param {Part[]} base
 * @param {Part[]} mine
 * @param {Part[]} theirs
 * @param {string} path
 * @param {import("../core/merge.js").Settle} settle
 */
export function mergeParts(base, mine, theirs, path, settle) {
  const [myOrigins, theirOrigins] = [origins(base, mine), origins(base, theirs)];
  const inPlace = [...base.keys()];
  const haveRearranged = !isSame(theirOrigins, inPlace);
  if (haveRearranged && !isSame(myOrigins, inPlace)) return settle(path, mine, theirs);

  const [order, arranged, edited] = haveRearranged ? [theirOrigins, theirs, mine] : [myOrigins, mine, theirs];
  const dropsAnEdit = base.some((part, from) => !order.includes(from) && !isSame(part, edited[from]));
  if (dropsAnEdit) return settle(path, mine, theirs);
  return order.map((from, to) => {
    if (from < 0) return arranged[to];
    const own = myOrigins.indexOf(from);
    return mergePart(base[from], mine[own], theirs[theirOrigins.indexOf(from)], `${path}[${own}]`, settle);
  });
}
