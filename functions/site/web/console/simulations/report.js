// The server's own report, so that the charts are those of `kare simulate`.

import { get, getFile } from "../core/api.js";
import { download, h } from "../../shared/dom.js";
import { say } from "../core/language.js";

export const KINDS = {
  runs: say("Plain runs", "Düz koşu"),
  compare: say("Comparison", "Karşılaştırma"),
  sweep: say("Sweep", "Tarama"),
  balance: say("Balance", "Dengeleme"),
  forecast: say("Forecast", "Tahmin"),
};

/** @param {string} id */
const fetchReport = (id) => getFile(`/simulations/${id}/report`);

/** @param {string} id */
export async function downloadReport(id) {
  download(await fetchReport(id), `kare-simulation-${id}.html`);
}

/** @param {string} id A balance's. */
export async function downloadSnapshot(id) {
  const { snapshot } = (await get(`/simulations/${id}`)).report;
  download(new Blob([snapshot], { type: "application/json" }), `kare-balanced-${id}.json`);
}

/** @param {string} id */
export async function report(id) {
  const page = await (await fetchReport(id)).text();
  // Only <main> is parsed: the page's <style> would break the Content-Security-Policy.
  const main = page.slice(page.indexOf("<main"), page.lastIndexOf("</main>"));
  const content = new DOMParser().parseFromString(main, "text/html").querySelector("main");
  // The console's page has this heading already.
  content?.querySelector("h1")?.remove();
  for (const wide of content?.querySelectorAll("table, svg") ?? []) {
    const scroller = h("div", { class: "scroller" });
    wide.replaceWith(scroller);
    scroller.append(wide);
  }
  const lang = /<html lang="(\w+)"/.exec(page)?.[1];
  return h("div", { class: "card report", lang }, ...(content?.childNodes ?? []));
}
