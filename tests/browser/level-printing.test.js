// "Print now" prints the server's page, and nothing of the console.

import { readFile } from "node:fs/promises";
import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";

/** The PDF's pages and their size, and every element that is on paper, with its place and type. */
async function onPaper(page) {
  await page.emulateMedia({ media: "print" });
  const elements = await page.locator("body *").evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility() && !element.matches(".printout"))
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { font, color, backgroundColor } = getComputedStyle(element);
        const box = [x + scrollX, y + scrollY, width, height].map(Math.round);
        return [element.localName, element.firstChild?.nodeValue, box, font, color, backgroundColor].join(
          " ",
        );
      }),
  );
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  await page.emulateMedia({ media: null });
  return { elements, pages: pdf.match(/\/Type \/Page\b/g).length, size: /\/MediaBox \[.+?\]/.exec(pdf)[0] };
}

for (const [layout, size, choices] of [
  [
    "kare",
    "15",
    [
      ["a4", false, "cells"],
      ["a5", true, "lines"],
    ],
  ],
  ["cengel", "8x11", [["a5", false]]],
]) {
  test(`a ${size} ${layout} prints as the saved page does, on one sheet`, async ({
    page,
    context,
    kare,
    open,
  }) => {
    await kare.queueOf(0);
    await kare.run("tick", "--difficulty", "easy", "--layout", layout, "--size", size);
    const [level] = (await kare.api("GET", "/levels?review_status=pending")).levels;
    const question = `Wq style="x" <style>`;
    await kare.api("PATCH", `/levels/${level.id}/clues/${level.clues_json.across[0].number}A`, { question });
    const saved = await context.newPage();
    await page.emulateMedia({ colorScheme: "dark" });
    await open();
    await expectLevel(page, level);
    await page.keyboard.press("e");
    await page.keyboard.press("Control+p");
    for (const [paper, hasSolution, numbering] of choices) {
      await labelled(page, "Paper").selectOption(paper);
      await labelled(page, "With the solution").setChecked(hasSolution);
      if (numbering) await labelled(page, "Numbers").selectOption(numbering);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Printable page").click(),
      ]);
      const html = await readFile(await download.path(), "utf8");
      expect(html).toContain(`size:${paper}`);
      await saved.setContent(html);

      await page.evaluate(() => {
        window.printed = new Promise((resolve) => (window.print = resolve));
      });
      await button(page, "Print now").click();
      await page.evaluate(() => window.printed);
      await expect(page.locator(".printout")).toBeHidden();
      await expect(page.locator('.printout text[font-size="22"]').first()).toHaveCount(Number(hasSolution));
      await expect(page.locator('.printout text[y="-7"]').first()).toHaveCount(Number(numbering === "lines"));
      expect(await onPaper(page)).toEqual({ ...(await onPaper(saved)), pages: 1 });
    }

    await page.keyboard.press("Escape");
    await expect(page.locator(".printout")).toHaveCount(0);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("h1")).toBeVisible();
    await expect(page.locator(".top-bar")).toBeHidden();
  });
}
