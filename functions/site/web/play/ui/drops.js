// What a solve dropped on an event's board, in words.

import { h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { myId } from "../core/device.js";
import { icon, list, row } from "./parts.js";

/** @param {Play.Attempt} attempt @param {Play.Tile[]} tiles */
export function dropped({ outcome, isVoid }, tiles) {
  if (isVoid) return "Geçersiz sayıldı";
  if (!outcome.tile) return "Açık karolardan hiçbirine uymadı";
  const nameOf = (/** @type {string} */ key) => `“${tiles.find((tile) => tile.key === key)?.name ?? key}”`;
  /** @type {Map<string, number>} */
  const gains = new Map();
  for (const { tile, units } of outcome.drops) if (tile) gains.set(tile, (gains.get(tile) ?? 0) + units);
  const news = [
    ...[...gains].map(([tile, units]) => `${nameOf(tile)} karosuna +${units}`),
    ...outcome.finishedTiles.map((tile) => `${nameOf(tile)} doldu`),
    ...(outcome.openedRow === null ? [] : [`${outcome.openedRow + 1}. satır açıldı`]),
  ];
  return (
    news.join(" · ") ||
    (outcome.drops.length > 0 ? "Düşenler açık bir karoya uymadı" : "Bu kez bir şey düşmedi")
  );
}

/** A card for each running event in which the player's solve of this level or puzzle counted. @param {string} subject */
export async function dropsFrom(subject) {
  try {
    /** @type {{ events: Play.Event[] }} */
    const { events } = await get("/events");
    const cards = [];
    for (const { id, name } of events.filter(({ status, myTeamId }) => status === "running" && myTeamId)) {
      /** @type {Play.EventBoard} */
      const { feed, tiles } = await get(`/events/${id}/board`);
      const own = feed.find((attempt) => attempt.subject === subject && attempt.players.includes(myId()));
      if (own)
        cards.push(
          h(
            "div",
            { class: "drop" },
            list(
              row({ mark: icon("flag"), title: dropped(own, tiles), note: name, href: `#/etkinlik/${id}` }),
            ),
          ),
        );
    }
    return cards;
  } catch {
    // The event's own screen has the same news.
    return [];
  }
}
