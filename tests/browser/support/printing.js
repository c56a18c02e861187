// Measures a booklet as Chromium prints it.

const POINTS_A_MILLIMETRE = 72 / 25.4;

/**
 * Prints the HTML, in `font` if one is given, and gives the PDF's pages and their size, what each sheet
 * holds, whatever stands outside its place, and the smallest type in each arrow-word.
 */
export async function printed(page, html, font) {
  await page.emulateMedia({ media: "print" });
  await page.setContent(html);
  if (font) await page.addStyleTag({ content: `* { font-family: ${font} !important }` });
  const measures = await page.evaluate(measure);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  const source = pdf.toString("latin1");
  const [, ...sides] = /\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/.exec(source);
  return {
    ...measures,
    pdf,
    pages: source.match(/\/Type \/Page\b/g).length,
    millimetres: sides.map((points) => Math.round(points / POINTS_A_MILLIMETRE)),
  };
}

/** Runs in the page. */
function measure() {
  const POINTS_A_PIXEL = 0.75;
  const ROUNDING_PIXELS = 1;
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const contents = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return box(range);
  };
  const isInside = (inner, outer, allowance = ROUNDING_PIXELS) =>
    inner.left >= outer.left - allowance &&
    inner.right <= outer.right + allowance &&
    inner.top >= outer.top - allowance &&
    inner.bottom <= outer.bottom + allowance;

  const overflowing = (sheet) =>
    [
      [".body, .credits, footer", ".sheet"],
      [".puzzle, .solution, .cover > *", ".body"],
      ["header > *, figure, h3, li", ".puzzle, .solution, .solutions"],
      ["footer > *", "footer"],
    ].flatMap(([parts, place]) =>
      all(sheet, parts).filter((part) => {
        const outer = box(part.closest(place));
        return !isInside(box(part), outer) || (part.matches("li, h3") && !isInside(contents(part), outer));
      }),
    );

  /** The cell that the clue starts in, cut at the rules that divide it. */
  function placeOf(clue, cells, rules) {
    const first = box(clue.querySelector("text"));
    const [x, y] = [(first.left + first.right) / 2, (first.top + first.bottom) / 2];
    const cell = cells.find((cell) => isInside({ left: x, right: x, top: y, bottom: y }, cell, 0));
    if (!cell) return undefined;
    const cuts = rules.filter((rule) => isInside(rule, cell)).map((rule) => rule.top);
    const top = Math.max(cell.top, ...cuts.filter((cut) => cut < y));
    const bottom = Math.min(cell.bottom, ...cuts.filter((cut) => cut > y));
    return { left: cell.left, right: cell.right, top, bottom };
  }

  const strays = [];
  const arrowWords = [];
  const sheets = all(document, ".sheet").map((sheet, index) => {
    const report = (element) => strays.push(`page ${index + 1}: ${element.outerHTML.slice(0, 120)}`);
    overflowing(sheet).forEach(report);
    for (const svg of all(sheet, "svg:has([data-entry])")) {
      const cells = all(svg, "[data-clue-cell]").map(box);
      const rules = all(svg, "g:not([data-entry]) > path").map(box);
      const clues = all(svg, "[data-entry]");
      for (const clue of clues) {
        const place = placeOf(clue, cells, rules);
        if (!place || all(clue, "text").some((line) => !isInside(box(line), place, 0.5))) report(clue);
      }
      const smallest = Math.min(...clues.map((clue) => Number(clue.getAttribute("font-size"))));
      const [cols, rows] = ["width", "height"].map((side) => Math.floor(svg.viewBox.baseVal[side] / 40));
      arrowWords.push({ cols, rows, points: smallest * svg.getScreenCTM().a * POINTS_A_PIXEL });
    }
    return {
      puzzles: all(sheet, ".puzzle:has(figure)").length,
      solutions: all(sheet, ".solution").length,
      folio: sheet.querySelector(".folio")?.textContent,
    };
  });
  return { sheets, strays, arrowWords };
}
