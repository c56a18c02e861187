// Importing an ipuz file, and reviewing a level that was made by hand.

import { writeFile } from "node:fs/promises";
import { button, expect, labelled, test } from "./support/fixtures.js";
import { loseReply } from "./support/link.js";

/** A poor grid of two words, which cross at their first letter. */
function ipuz(across, down) {
  const solution = [[...across], ...[...down].slice(1).map((letter) => [letter, ..."#######"])];
  return JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: 8, height: 5 },
    puzzle: solution.map((line, row) =>
      line.map((cell, col) => (cell === "#" ? cell : Number(row + col === 0))),
    ),
    solution,
    clues: { Across: [[1, "Wq 1"]], Down: [[1, "Wq 2"]] },
  });
}

const choose = (page, content) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "a.ipuz", mimeType: "text/plain", buffer: Buffer.from(content) });

test("an import whose reply is lost makes one level, which opens as made by hand", async ({
  page,
  kare,
  open,
}) => {
  await kare.queueOf(0);
  await open("#/levels");
  await button(page, "Import ipuz").click();
  await choose(page, ipuz("ĞĞŞŞİİÖÖ", "ĞÜÜÇÇ"));
  await labelled(page.getByRole("dialog"), "Difficulty").selectOption("hard");
  await loseReply(page, "**/admin/levels?id=*");
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("may or may not be saved");
  await page.reload();
  await button(page, "Import ipuz").click();
  await choose(page, ipuz("ĞĞŞŞİİÖÖ", "ĞÜÜÇÇ"));
  await button(page, "Import").click();
  await expect(page.locator("h1")).toHaveText("Hard · 8×5");
  expect((await kare.api("GET", "/levels?review_status=pending")).total).toBe(1);

  await expect(labelled(page, "About this level")).toContainText("Made by hand");
  await expect(labelled(page, "Warnings")).toContainText("Whole grid Too few cells are letters.");
  await expect(page.locator(".flag, .grid-pane .notice")).toHaveCount(0);
  await button(page, "Edit clue").click();
  await expect(labelled(page, "Clue")).toHaveValue("Wq 1");
  await expect(page.getByLabel("Also change it in the bank")).toHaveCount(0);
});

test("the count of an answer's words is left to the server", async ({ page, kare, open }) => {
  const list = test.info().outputPath("words.tsv");
  await writeFile(list, "word\tdifficulty\tdefinition\ttags\tspelling\nĞÖĞÖŞÖĞÖ\teasy\tWq 61\t\tĞÖĞ ÖŞÖĞÖ\n");
  await kare.run("words", "import", list);
  await open("#/levels");
  await button(page, "Import ipuz").click();
  await choose(page, ipuz("ĞÖĞÖŞÖĞÖ", "ĞÜÜÇÇ"));
  await button(page, "Import").click();
  await button(page, "Edit clue").click();
  await labelled(page, "Clue").fill("Wq 62");
  await button(page, "Save").click();
  await expect(page.locator(".question").first()).toHaveText("Wq 62 (2 kelime)");
  await button(page, "Edit clue").click();
  await expect(labelled(page, "Clue")).toHaveValue("Wq 62");
});

test.describe("in Turkish", () => {
  test.use({ locale: "tr-TR" });

  test("a bad file is refused at its field", async ({ page, open }) => {
    await open("#/levels");
    await button(page, "ipuz içe aktar").click();
    for (const [content, refusal] of [
      [[0x7b, 0xf0, 0xfe, 0x7d], "Dosya UTF-8 değil"],
      ["{}", "ipuz dosyası okunamıyor"],
      [" ".repeat(300_000), "Dosya en çok 256 KB olabilir."],
      ["", "ipuz dosyası okunamıyor"],
    ]) {
      await choose(page, content);
      await button(page, "İçe aktar").click();
      await expect(page.getByRole("alert")).toContainText(refusal);
      await expect(labelled(page, "Dosya")).toHaveAttribute("aria-invalid", "true");
    }
  });
});

test("another difficulty after a lost reply leads to the first import", async ({ page, open }) => {
  await open("#/levels");
  await button(page, "Import ipuz").click();
  await choose(page, ipuz("ŞŞĞĞÖÖİİ", "ŞÇÇÜÜ"));
  const difficulty = labelled(page.getByRole("dialog"), "Difficulty");
  await difficulty.selectOption("easy");
  await loseReply(page, "**/admin/levels?id=*");
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("may or may not be saved");
  await difficulty.selectOption("hard");
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("Your first import of this grid was saved, as Easy.");
  await page.getByRole("link", { name: "Open level" }).click();
  await expect(page.locator("h1")).toHaveText("Easy · 8×5");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
