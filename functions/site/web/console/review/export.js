// Saving a level as a file, and printing it.

import { isArrowWord } from "../../shared/crossword.js";
import { getFile } from "../core/api.js";
import { download, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { NUMBERINGS } from "../core/names.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { reporting } from "../ui/feedback.js";
import { putOnPaper } from "./printout.js";

/** @param {Level} level */
export function exportDialog(level) {
  const lastStyle = draft("print-style");
  const solution = checkbox(say("With the solution", "Çözümüyle birlikte"), "solution");
  const paper = select("paper", { a4: "A4", a5: "A5" }, lastStyle.read()?.paper);
  const numbering = select("numbering", NUMBERINGS, lastStyle.read()?.numbering);
  const failure = h("div");
  /** @type {(() => void) | undefined} */
  let takeOffPaper;

  /** @param {string} format */
  function fetchAs(format) {
    const style = { paper: paper.value, numbering: numbering.value };
    lastStyle.write(style);
    const query = { format, solution: solution.matches(":has(:checked)"), ...style };
    return getFile(`/levels/${level.id}/export`, query);
  }

  /** @param {string} label @param {"ipuz" | "svg" | "html"} format */
  const file = (label, format) =>
    button(
      label,
      reporting(failure, async () => download(await fetchAs(format), `kare-${level.id}.${format}`)),
    );

  async function printLevel() {
    const html = await (await fetchAs("html")).text();
    if (!dialog.open) return;
    takeOffPaper?.();
    takeOffPaper = putOnPaper(html);
    print();
  }

  const dialog = openDialog(
    say("Export", "Dışa aktar"),
    solution,
    h(
      "div",
      { class: "pair" },
      field(say("Paper", "Kâğıt"), paper),
      !isArrowWord(level) && field(say("Numbers", "Numaralar"), numbering),
    ),
    h(
      "div",
      { class: "row" },
      button(say("Print now", "Şimdi yazdır"), reporting(failure, printLevel), { class: "primary" }),
      file(say("Printable page", "Yazdırılabilir sayfa"), "html"),
      file("SVG", "svg"),
      file("ipuz", "ipuz"),
    ),
    h(
      "small",
      {},
      say("An ipuz file always holds the solution.", "ipuz dosyasında çözüm her zaman bulunur."),
    ),
    failure,
  );
  // Not at `afterprint`, which a phone sends before it has drawn the pages.
  dialog.addEventListener("close", () => takeOffPaper?.());
}
