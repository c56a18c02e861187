// A leaderboard's table, which every board shares.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { clock, number } from "../core/text.js";
import { button, empty, redraw } from "./parts.js";

/** @param {string} path With a query. @param {string} nobody What to say of an empty board. */
export function standings(path, nobody) {
  const element = h("div", { class: "stack" });
  /** How many pages the player has asked for, and which reading is the latest. */
  let [pages, turns] = [1, 0];

  /** Shows the board with further pages after it. @param {Play.Board} board @param {number} count */
  async function extend(board, count) {
    const turn = ++turns;
    for (let added = 0; added < count && board.nextCursor; added++) {
      const next = await get(
        `${path.replace("around=me", "")}&cursor=${encodeURIComponent(board.nextCursor)}`,
      );
      board = { ...next, entries: [...board.entries, ...next.entries] };
    }
    if (turn === turns) show(board);
  }

  /** Takes a new first page, and reads the other open pages again. @param {Play.Board} first */
  const update = (first) => void extend(first, pages - 1).catch(() => {});

  /** @param {Play.Board} board */
  function show(board) {
    const { entries, me, nextCursor } = board;
    if (entries.length === 0) return redraw(element, empty("bars", nobody));
    const rows =
      me && entries.every(({ id }) => id !== me.id)
        ? [...entries, me].sort((a, b) => a.rank - b.rank)
        : entries;
    const line = (/** @type {Play.Standing} */ { id, rank, name, tag, points, seconds }) =>
      h(
        "tr",
        { "aria-current": id === me?.id && "true" },
        h("td", {}, h("span", { class: `rank rank-${rank}` }, rank)),
        h("th", { scope: "row" }, h("bdi", {}, name), " ", h("span", { class: "muted small" }, `#${tag}`)),
        h("td", {}, seconds == null ? number(points) : clock(seconds)),
      );
    const heads = ["Sıra", "Ad", entries[0].seconds == null ? "Puan" : "Süre"].map((name) =>
      h("th", { scope: "col" }, name),
    );
    const more = () => {
      pages++;
      return extend(board, 1).catch((error) => (pages--, Promise.reject(error)));
    };
    redraw(
      element,
      h(
        "div",
        { class: "card flush" },
        h(
          "table",
          { class: "standings" },
          h("thead", {}, h("tr", {}, heads)),
          h("tbody", {}, rows.map(line)),
        ),
      ),
      nextCursor && button("Daha fazla", more, "", { "data-key": "more" }),
    );
  }
  return { element, show, update };
}
