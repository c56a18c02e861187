// A pack's levels, and downloading it.

import { h } from "../../shared/dom.js";
import { refresh } from "../core/device.js";
import { discard, download, downloaded, packOf } from "../core/library.js";
import { DIFFICULTIES } from "../core/text.js";
import { button, empty, icon, link, list, meter, page, row } from "../ui/parts.js";

/** @type {Play.Screen} */
export async function pack({ params: [id] }) {
  const [{ name, levels, lock, offline }, bundle] = await Promise.all([packOf(id), downloaded(id)]);
  if (lock) return page({ title: name, back: "#/" }, empty("lock", `Bu paketi açmak için ${lock}.`));
  // Brings mended clues and added levels.
  if (bundle) download(id, { isUpdate: true }).catch(() => {});

  const done = levels.filter(({ finished }) => finished).length;
  const next = levels.find(({ finished }) => !finished);
  const tiles = levels.map(({ id: level, difficulty, begun, finished }, index) => {
    const [state, words] = finished
      ? ["finished", "Çözüldü"]
      : begun
        ? ["begun", "Başlandı"]
        : ["fresh", DIFFICULTIES[difficulty]];
    return h(
      "li",
      {},
      h(
        "a",
        { class: `place ${state}`, href: `#/bolum/${id}/${level}` },
        h("strong", {}, index + 1),
        " ",
        h("span", {}, words),
      ),
    );
  });
  return page(
    { title: name, lead: `${done} / ${levels.length} çözüldü`, back: "#/" },
    meter(done, levels.length),
    h("ol", { class: "places" }, tiles),
    next && link(done || next.begun ? "Devam et" : "Başla", `#/bolum/${id}/${next.id}`, "primary"),
    offline && list(downloadRow(id, bundle !== undefined)),
  );
}

/** @param {string} id @param {boolean} isKept */
function downloadRow(id, isKept) {
  const toggle = async () => {
    await (isKept ? discard(id) : download(id));
    refresh();
  };
  return row({
    mark: icon(isKept ? "check" : "download"),
    title: isKept ? "Bu cihaza indirildi" : "Çevrimdışı oyna",
    note: "İnternetsiz oynanır, sıralamaya girmez.",
    end: button(isKept ? "Kaldır" : "İndir", toggle, "", { "data-key": "download" }),
  });
}
