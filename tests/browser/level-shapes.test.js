// Grids that are not large squares, and arrow-words.

import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";

async function onlyLevel(kare, layout, size) {
  await kare.queueOf(0);
  await kare.run("tick", "--difficulty", "easy", "--layout", layout, "--size", size);
  return (await kare.api("GET", "/levels?review_status=pending")).levels[0];
}

const cluesOf = ({ clues_json: { across, down } }) => [
  ...across.map((clue) => ({ ...clue, key: `${clue.number}A` })),
  ...down.map((clue) => ({ ...clue, key: `${clue.number}D` })),
];

for (const [layout, size] of [
  ["kare", "5x5"],
  ["kare", "7x11"],
  ["cengel", "8x11"],
]) {
  test(`a ${size} ${layout} is listed, fits a phone and is solved`, async ({ page, kare, open }) => {
    const level = await onlyLevel(kare, layout, size);
    const { cols, rows } = level.grid_json;
    await page.setViewportSize({ width: 360, height: 740 });
    await open("#/levels");
    await expect(page.locator('td[data-title="Size"]')).toContainText(size.replace("x", "×"));
    expect(await page.locator(".thumbnail").evaluate(({ width, height }) => width / height)).toBe(
      cols / rows,
    );
    await page.locator("td a").click();
    await expectLevel(page, level);
    await expect(labelled(page, "About this level")).toContainText(size.replace("x", "×"));
    const { width, height } = await page.getByRole("application").boundingBox();
    expect(width / height).toBeCloseTo(cols / rows, 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.keyboard.press("s");
    await expect(page.locator(".letter:not(:empty), svg > text")).toHaveCount(0);
    await page.locator(".clue").first().click();
    await page.keyboard.type(
      cluesOf(level)
        .map(({ answer }) => answer.toLocaleLowerCase("tr"))
        .join(""),
    );
    await expect(page.getByText("Solved!")).toBeVisible();
  });
}

test("an arrow-word's picture lines up, selects entries and follows an edit", async ({
  page,
  kare,
  open,
}) => {
  const level = await onlyLevel(kare, "cengel", "8x11");
  await open();
  await expectLevel(page, level);
  const cellOf = ({ row, col }) => page.locator(".cell").nth(row * level.grid_json.cols + col);
  for (const { key, answer } of cluesOf(level)) {
    const line = await page.locator(`[data-entry="${key}"] text`).first().boundingBox();
    const cell = await cellOf(level.arrows.find(({ entry }) => entry === key)).boundingBox();
    const [x, y] = [line.x + line.width / 2, line.y + line.height / 2];
    expect(x).toBeCloseTo(cell.x + cell.width / 2, -0.5);
    expect(Math.abs(y - cell.y - cell.height / 2)).toBeLessThan(cell.height / 2);
    await page.mouse.click(x, y);
    await expect(page.locator(".cell.selected .letter")).toHaveText([...answer]);
  }

  await page.keyboard.press("e");
  await labelled(page, "Clue").fill(`Wq ${"1".repeat(22)}`);
  await expect(page.locator(".clue-length.over")).toHaveText("25 / 24 characters");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("24");
  await expect(labelled(page, "Clue")).toHaveAttribute("aria-invalid", "true");
  await labelled(page, "Clue").fill("<b>Wq");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-entry].selected")).toHaveText("<b>Wq");
});

test("an arrow-word's repair shows both pictures", async ({ page, kare, open }) => {
  const level = await onlyLevel(kare, "cengel", "8x11");
  await open();
  await expectLevel(page, level);
  await page.keyboard.press("p");
  await button(page, "Reject and repair").click();
  await labelled(page, "What the repair changed").waitFor({ timeout: 30_000 });
  await expect(page.locator(".earlier [data-entry]")).toHaveCount(level.word_count);
  await expect(page.locator(".grid-pane .arrow-word .cell.changed").first()).toBeVisible();
});

test("nothing in a picture but shapes and text reaches the page", async ({ page, kare, open }) => {
  const level = await onlyLevel(kare, "cengel", "8x8");
  const extras = `<script>f()</script><foreignObject><p>x</p></foreignObject><g href="#x"/></svg>`;
  await page.route("**/export?*", async (route) =>
    route.fulfill({ body: (await (await route.fetch()).text()).replace("</svg>", extras) }),
  );
  await open();
  await expectLevel(page, level);
  await expect(page.locator("[data-entry]")).toHaveCount(level.word_count);
  await expect(page.locator("main :is(script, foreignObject, svg [href])")).toHaveCount(0);
});
