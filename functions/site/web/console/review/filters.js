// The filters that the desk and the level list share.

import { say } from "../core/language.js";
import { named, shortId } from "../core/names.js";
import { difficultyFilter, field, filterField, input, select } from "../ui/controls.js";
import { filters } from "../ui/form.js";
import { ANY_STATUS, fetchPack, filterOf } from "./queue.js";

/** @typedef {import("./queue.js").Filter} Filter */

const STATUSES = { ...named(["pending", "approved", "rejected"]), [ANY_STATUS]: say("All", "Tümü") };

/** @param {string} pack */
const usualOrder = (pack) => (pack ? say("Play order", "Oyun sırası") : say("Oldest", "En eski"));

/**
 * @param {Filter} filter
 * @param {(filter: Filter) => void} apply
 * @param {{ offersWord?: boolean }} options Otherwise a word shows only if the address gave one.
 */
export function levelFilters(
  { status, difficulty, audience, word, pack, order },
  apply,
  { offersWord } = {},
) {
  const audiences = filterField(
    say("Audience", "Kitle"),
    "audience",
    named(["solo", "team", "daily", "pack"]),
    audience,
  );
  audiences.hidden = status !== "approved";
  const orders = select(
    "order",
    { "": usualOrder(pack), unchecked: say("Fewest unchecked", "En az okunacak") },
    order,
  );
  return filters(
    (values) => {
      audiences.hidden = values.status !== "approved";
      orders.options[0].text = usualOrder(values.pack);
      apply(filterOf(new URLSearchParams(values)));
    },
    field(say("Status", "Durum"), select("status", STATUSES, status)),
    difficultyFilter(difficulty),
    audiences,
    field(say("Order", "Sıra"), orders),
    Boolean(offersWord || word) &&
      field(say("Word", "Sözcük"), input("word", word, { type: "search", lang: "tr", class: "word-filter" })),
    Boolean(pack) && packFilter(pack),
  );
}

/** @param {string} id */
function packFilter(id) {
  const choices = select("pack", { "": say("All", "Tümü"), [id]: shortId(id) }, id, { class: "pack-filter" });
  // The filter works without the name, and the levels' own request reports a failure.
  fetchPack(id).then(
    ({ name }) => (choices.options[1].text = name),
    () => {},
  );
  return field(say("Pack", "Paket"), choices);
}
