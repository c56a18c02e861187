// Links to levels.

import { h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { shortId } from "../core/names.js";

/** A common word is in a thousand levels. */
const SHOWN_AT_FIRST = 12;

/** @param {{ id: string, entry?: string }[]} levels */
export function levelLinks(levels) {
  const links = levels.map(({ id, entry }) =>
    h("a", { href: `#/review/${id}`, class: "id" }, shortId(id), entry && ` · ${entry}`),
  );
  const rest = links.splice(SHOWN_AT_FIRST);
  const count = formatNumber(rest.length);
  return h(
    "div",
    {},
    h("div", { class: "links" }, links),
    rest.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, say(`${count} more`, `${count} tane daha`)),
        h("div", { class: "links" }, rest),
      ),
  );
}
