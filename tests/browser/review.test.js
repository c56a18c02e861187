import { readFile } from "node:fs/promises";
import { firstEntry, selectFirstClue } from "./desk-steps.js";
import { MARKUP, button, expect, expectLevel, labelled, test } from "./support/fixtures.js";

// Levels change with the generator, so new clues are like "Wq 1", which can give no Turkish answer away.
// A word's clue outlives its test and may not repeat within a level, so each of those has its own number.

const firstClue = (level) => level.clues_json.across[0];

test("the keyboard alone approves, rejects with a note, and undoes", async ({ page, kare, open }) => {
  const [first, second, third] = await kare.queueOf(3);
  await open();
  await expectLevel(page, first);
  await page.keyboard.press("a");
  await expectLevel(page, second);
  expect(await kare.level(first.id)).toMatchObject({ review_status: "approved", audience: "solo" });

  await page.keyboard.press("r");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.type("too stale");
  await page.keyboard.press("Control+Enter");
  await expectLevel(page, third);
  await expect(page.getByRole("application")).toBeFocused();
  expect(await kare.level(second.id)).toMatchObject({ review_status: "rejected", review_notes: "too stale" });

  await page.keyboard.press("u");
  await expectLevel(page, second);
  expect((await kare.level(second.id)).review_status).toBe("pending");
  await page.keyboard.press("j");
  await expectLevel(page, third);
  await page.keyboard.press("t");
  await expectLevel(page, second);
  expect((await kare.level(third.id)).audience).toBe("team");
  await page.keyboard.press("a");
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("a held key approves one level only", async ({ page, kare, open }) => {
  const [first, second] = await kare.queueOf(2);
  await open();
  await expectLevel(page, first);
  await page.keyboard.down("a");
  await expectLevel(page, second);
  await page.keyboard.down("a");
  await expectLevel(page, second);
  expect((await kare.level(second.id)).review_status).toBe("pending");
});

test("the grid and the clues highlight each other", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open();
  await selectFirstClue(page, level);
  const down = level.clues_json.down.at(-1);
  await page.locator(`[data-key="${down.number}D"]`).click();
  await expect(page.locator(".cell.selected .letter")).toHaveText([...down.answer]);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".cell.selected .letter")).toHaveText([...level.clues_json.down.at(-2).answer]);

  const { start, answer } = level.clues_json.across.at(-1);
  await page
    .locator(".cell")
    .nth(start.row * level.grid_size + start.col)
    .click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".clue[aria-current] b")).toHaveText(answer);
});

test("a level shows its scores and warnings, and the queue follows its filter", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const key = `${level.clues_json.down.at(-1).number}D`;
  await kare.api("PATCH", `/levels/${level.id}/clues/${key}`, { question: "Wq 1 2 3 4 5 6 7 8" });
  const { quality_score, computed_difficulty_score } = await kare.level(level.id);
  await open();
  await expect(page.locator(".score strong")).toHaveText(
    [quality_score, computed_difficulty_score].map(String),
  );
  await labelled(page, "Warnings")
    .getByRole("button", { name: new RegExp(`^${key} `) })
    .first()
    .click();
  await expect(page.locator(".grid-pane")).toContainText("The clue has over eight words.");
  await labelled(page, "Difficulty").selectOption("expert");
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("a clue is edited for the level or for the word, and a bad one is kept to mend", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const { answer } = firstClue(level);
  const wordClue = async () => (await firstEntry(kare, level)).banked_text;
  const banked = await wordClue();
  await open();
  await selectFirstClue(page, level);
  await page.keyboard.press("e");
  await labelled(page, "Clue").fill(answer);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("The clue gives its answer away.");
  await expect(labelled(page, "Clue")).toHaveValue(answer);

  await labelled(page, "Clue").fill("Wq 1");
  await page.keyboard.press("Escape");
  await page.keyboard.press("e");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".clue:focus")).toContainText("Wq 1");
  expect(await wordClue()).toBe(banked);

  await page.keyboard.press("e");
  await page.keyboard.type("Wq 3");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  await expect(page.locator(".clue:focus")).toContainText("Wq 3");
  expect(await wordClue()).toBe("Wq 3");
});

test("a locked word is flagged, and a repair replaces it and shows the change", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const { answer } = firstClue(level);
  await open();
  await selectFirstClue(page, level);
  await page.keyboard.press("l");
  await expect(labelled(page, "Warnings")).toContainText("The word is locked.");
  await page.keyboard.press("p");
  await expect(labelled(page, answer)).toBeChecked();
  await button(page, "Reject and repair").click();

  const changes = labelled(page, "What the repair changed");
  await changes.waitFor({ timeout: 30_000 });
  await expect(changes.locator("del").getByText(answer, { exact: true })).toBeVisible();
  await expect(changes.locator("ins").first()).toBeVisible();
  const repaired = await kare.level(await page.locator("[data-level]").getAttribute("data-level"));
  expect(repaired).toMatchObject({ repaired_from: level.id, review_status: "pending" });
  await page.getByRole("link", { name: "Open the original" }).click();
  await expect(page.getByRole("link", { name: "Repaired as" })).toBeVisible();
});

test("a level is solved by typing, with Turkish letters, and no letter decides it", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await expectLevel(page, level);
  await page.keyboard.press("s");
  await expect(page.locator(".letter:not(:empty), .clue b")).toHaveCount(0);
  await page.keyboard.type("iı");
  await expect(page.locator(".letter:not(:empty)")).toHaveText(["İ", "I"]);
  await button(page, "Check").click();
  await expect(page.locator(".cell.wrong").first()).toBeVisible();
  await button(page, "Clear").click();

  await page.locator(".clue").first().click();
  const answers = [...level.clues_json.across, ...level.clues_json.down].map(({ answer }) => answer);
  await page.keyboard.type(answers.join("").toLocaleLowerCase("tr"));
  await expect(page.getByText("Solved!")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Approve")).toBeVisible();
  expect((await kare.level(level.id)).version).toBe(level.version);
});

test("two reviewers never silently overwrite each other", async ({ page, context, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const other = await context.newPage();
  await other.goto(`${kare.consoleUrl}#token=${await kare.token("--admin")}`);
  await expectLevel(other, level);
  await open(`#/review/${level.id}`);
  await expectLevel(page, level);
  for (const [reviewer, text] of [
    [other, "Wq 1"],
    [page, "Wq 2"],
  ]) {
    await reviewer.bringToFront();
    await selectFirstClue(reviewer, level);
    await button(reviewer, "Edit clue").click();
    await labelled(reviewer, "Clue").fill(text);
    await button(reviewer, "Save").click();
    await expect(reviewer.locator(".clue").first()).toContainText("Wq 1");
  }
  await expect(page.getByRole("alert")).toContainText("has edited a clue of this level");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 2");

  await other.bringToFront();
  await button(other, "Reject").click();
  await labelled(other, "Why?").fill("Dull corner");
  await button(other.getByRole("dialog"), "Reject").click();
  await expect(other.getByText("Nothing to review")).toBeVisible();
  await page.bringToFront();
  await button(page, "Approve").click();
  await button(page, "Approve anyway").click();
  await expect(page.getByText("Note: Dull corner")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("has rejected this level");
  expect((await kare.level(level.id)).review_status).toBe("rejected");

  await button(page, "Take the decision back").click();
  await expect(button(page, "Approve")).toBeVisible();
});

test("many levels are approved at once, and one that changed meanwhile is named", async ({
  page,
  kare,
  open,
}) => {
  const [changed] = await kare.queueOf(3);
  await open("#/levels");
  await expect(page.getByRole("checkbox")).toHaveCount(3);
  await kare.api("PATCH", `/levels/${changed.id}/clues/${firstClue(changed).number}A`, { question: "Wq" });
  await button(page, "Select").click();
  await button(page, "Approve selected (3)").click();
  await button(page, "Approve").click();
  await expect(page.getByRole("alert")).toContainText(changed.id.slice(0, 8));
  await expect(page.getByRole("checkbox")).toHaveCount(1);
});

test("markup in a clue or a note shows as text", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await kare.api("PATCH", `/levels/${level.id}/clues/${firstClue(level).number}A`, { question: MARKUP });
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "rejected", review_notes: MARKUP });
  await open(`#/review/${level.id}`);
  await expect(page.locator(".question").first()).toHaveText(MARKUP);
  await expect(page.locator(".verdict")).toContainText(MARKUP);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a level is saved as ipuz, as SVG and as a page, with or without its solution", async ({
  page,
  kare,
  open,
}) => {
  await kare.queueOf(1);
  await open();
  await button(page, "Export").click();
  async function saved(name) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFile(await download.path(), "utf8");
  }
  expect(JSON.parse(await saved("ipuz")).version).toContain("ipuz.org");
  expect(await saved("SVG")).toContain("<svg");
  const blank = await saved("Printable page");
  await labelled(page, "With the solution").check();
  expect((await saved("Printable page")).length).toBeGreaterThan(blank.length);
});

test("the filters keep their labels on a phone", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await page.setViewportSize({ width: 360, height: 740 });
  await open();
  await expectLevel(page, level);
  for (const label of ["Status", "Difficulty"])
    await expect(page.getByRole("search").getByText(label, { exact: true })).toBeVisible();
});
