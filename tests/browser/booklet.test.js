import { MARKUP, expect, test } from "./support/fixtures.js";
import { printed } from "./support/printing.js";

const PAPERS = {
  a4: { millimetres: [210, 297], solutionsAPage: 12 },
  a5: { millimetres: [148, 210], solutionsAPage: 6 },
};

/** Far wider than Arial, and what many Linux machines put in its place. */
const WIDE_FONT = `"DejaVu Sans", Verdana, sans-serif`;

const MINIS = ["5", "5", "6", "5x6"];
const KARE = "7 8 9 10 10 11 12 13 14 15 15 8x11 10x14 15x8 7x12 12x9".split(" ");
const CENGEL = "7 7 8 9 10 10 10 11 12 13 8x11 8x11 8x11 8x11 10x14 10x14 10x14 10x14 9x12 12x9".split(" ");

const generate = (kare, ...flags) => kare.run("generate", "--format", "booklet", "--seed", "1", ...flags);

/** `puzzles` says how many levels each page after the title holds. */
function expectBook(book, paper, puzzles) {
  const { millimetres, solutionsAPage } = PAPERS[paper];
  const levels = puzzles.reduce((sum, count) => sum + count);
  const solutions = Array.from({ length: Math.ceil(levels / solutionsAPage) }, (_, index) =>
    Math.min(solutionsAPage, levels - index * solutionsAPage),
  );
  const pages = [
    ...puzzles.map((puzzles) => ({ puzzles, solutions: 0 })),
    ...solutions.map((solutions) => ({ puzzles: 0, solutions })),
  ];
  expect(book.sheets.slice(1)).toEqual(pages.map((page, index) => ({ ...page, folio: String(index + 2) })));
  expect(book).toMatchObject({ pages: 1 + pages.length, millimetres, strays: [] });
  if (paper === "a4") {
    expect(
      book.arrowWords.filter(({ cols, rows, points }) => cols <= 10 && rows <= 14 && points < 6),
    ).toEqual([]);
  }
}

/** Makes a level of each layout and size, approves it for packs, and gives the ids in order. */
async function approvedLevels(kare, kinds) {
  await kare.queueOf(0);
  const ids = [];
  for (const [layout, size] of kinds) {
    await kare.api("POST", "/jobs", { target_difficulty: "easy", layout, size });
    await kare.run("tick");
    const [{ id }] = (await kare.api("GET", "/levels?review_status=pending")).levels;
    await kare.api("POST", `/levels/${id}/review`, { review_status: "approved", audience: "pack" });
    ids.push(id);
  }
  return ids;
}

async function exported(kare, path) {
  const { origin, hash } = new URL(kare.link);
  const headers = { Authorization: `Bearer ${hash.replace("#token=", "")}` };
  const response = await fetch(`${origin}/admin${path}`, { headers });
  expect(response.status).toBe(200);
  return response.text();
}

test("a pack of 40 mixed levels prints on A4 and A5 with everything in its place", async ({ page, kare }) => {
  test.setTimeout(600_000);
  const ids = await approvedLevels(kare, [
    ...[...MINIS, ...KARE].map((size) => ["kare", size]),
    ...CENGEL.map((size) => ["cengel", size]),
  ]);
  const pack = await kare.api("POST", "/packs", { name: "Pazar eki", count: 0, from: "easy", to: "easy" });
  await kare.api("PATCH", `/packs/${pack.id}`, { add: ids });

  for (const [paper, numbering, font] of [
    ["a4", "cells"],
    ["a4", "lines", WIDE_FONT],
    ["a5", "cells", WIDE_FONT],
    ["a5", "lines"],
  ]) {
    const html = await exported(kare, `/packs/${pack.id}/export?paper=${paper}&numbering=${numbering}`);
    const book = await printed(page, html, font);
    expectBook(book, paper, [MINIS.length, ...[...KARE, ...CENGEL].map(() => 1)]);
    expect(book.arrowWords).toHaveLength(CENGEL.length);
    expect([pack.id, ...ids].filter((id) => html.includes(id))).toEqual([]);
  }
});

test("minis print four a page, under a title whose markup is text", async ({ page, kare }) => {
  const html = await generate(kare, "--count", "9", "--size", "5", "--title", MARKUP);
  expectBook(await printed(page, html), "a4", [4, 4, 1]);
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expect(page.locator("script, link, img, b")).toHaveCount(0);
});

test("the largest grid keeps to its page on A5, numbered by lines", async ({ page, kare }) => {
  const html = await generate(kare, "--count", "2", "--size", "15", "--paper", "a5", "--numbering", "lines");
  expectBook(await printed(page, html), "a5", [1, 1]);
  const numbers = await page.locator("li span").allTextContents();
  expect(Math.max(...numbers.map(Number))).toBeLessThanOrEqual(15);
});

test("an arrow-word of 10×14 has its clues in their cells at 6 pt or more", async ({ page, kare }) => {
  const book = await printed(
    page,
    await generate(kare, "--count", "3", "--layout", "cengel", "--size", "10x14"),
  );
  expectBook(book, "a4", [1, 1, 1]);
  expect(book.arrowWords).toMatchObject(Array(3).fill({ cols: 10, rows: 14 }));
});
