// What the desk says above a level, or in its place.

import { adminName } from "../core/admin.js";
import { h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { withQuery } from "../core/router.js";
import { empty } from "../ui/feedback.js";

const MAX_LINKS = 5;

/** @param {Claim} rival */
export function rivalNotice({ by, by_name }) {
  const name = adminName(by, by_name);
  return h(
    "p",
    { class: "notice" },
    say(`${name} is reviewing this level.`, `${name} bu bulmacayı inceliyor.`),
  );
}

/** @param {import("./queue.js").Queue} queue */
export function emptyQueue({ taken, filter }) {
  if (taken.size > 0)
    return empty(
      say("Others are reviewing the rest", "Kalanları başkaları inceliyor"),
      ...[...taken].map(([id, { by, by_name }]) =>
        h("a", { href: `#/review/${id}` }, `${shortId(id)} · ${adminName(by, by_name)}`),
      ),
    );
  return empty(
    say("Nothing to review", "İncelenecek bulmaca yok"),
    say("No level matches these filters.", "Bu süzgeçlere uyan bulmaca yok."),
    filter.pack
      ? h(
          "a",
          { href: `#/packs/${encodeURIComponent(filter.pack)}` },
          say("See how far the pack is", "Paketin durumuna bak"),
        )
      : h("a", { href: "#/jobs" }, say("Ask for a new level", "Yeni bulmaca iste")),
  );
}

/** @param {string} word One that was just locked. @param {string[]} ids */
export function liveLevelsNotice(word, ids) {
  const count = formatNumber(ids.length);
  return h(
    "div",
    { class: "notice", role: "status" },
    say(`Live levels that still hold ${word}: ${count}`, `${word} yayındaki ${count} bulmacada hâlâ var.`),
    h(
      "div",
      { class: "row" },
      ids.slice(0, MAX_LINKS).map((id) => h("a", { href: `#/review/${id}`, class: "id" }, shortId(id))),
      h(
        "a",
        { href: withQuery("#/levels", { status: "approved", word }) },
        say("List them", "Hepsini listele"),
      ),
    ),
  );
}
