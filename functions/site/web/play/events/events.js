// The list of events: running ones first.

import { getAll } from "../core/api.js";
import { eventTime } from "../core/text.js";
import { empty, icon, list, page, row } from "../ui/parts.js";

const ORDER = ["running", "upcoming", "finished"];

/** @type {Play.Screen} */
export async function events() {
  /** @type {Play.Event[]} */
  const all = await getAll("/events", "events");
  const rows = all
    .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
    .map((event) =>
      row({
        mark: icon("flag"),
        title: event.name,
        note: `${eventTime(event)}${event.myTeamId ? " · Katıldın" : ""}`,
        href: `#/etkinlik/${event.id}`,
      }),
    );
  return page(
    { title: "Etkinlikler", lead: "Çözdüğün her bulmaca, takımının tahtasını doldurur." },
    rows.length > 0 ? list(rows) : empty("flag", "Şu an bir etkinlik yok. Yenisi başlayınca burada görünür."),
  );
}
