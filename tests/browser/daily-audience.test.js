import { selectFirstClue } from "./desk-steps.js";
import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { playLevel } from "./support/players.js";

// Other tests' days would take these levels first.
test.afterEach(async ({ kare }) => {
  const { levels } = await kare.api("GET", "/levels?review_status=approved&audience=daily");
  for (const { id } of levels)
    await kare.api("POST", `/levels/${id}/review`, { review_status: "rejected", review_notes: "Done with." });
});

test("D approves a hidden daily level, U frees it, and Stock and Daily find it", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await expectLevel(page, level);
  await page.keyboard.press("d");
  await expect(page.getByText("Nothing to review")).toBeVisible();
  expect((await kare.level(level.id)).audience).toBe("daily");
  expect((await playLevel(kare, level.id)).status).toBe(404);
  await page.keyboard.press("u");
  await expectLevel(page, level);
  expect((await kare.level(level.id)).audience).toBeNull();

  await page.getByRole("link", { name: "Levels" }).click();
  await labelled(page, level.id.slice(0, 8)).check();
  await button(page, "Approve selected (1)").click();
  await labelled(page.getByRole("dialog"), "Audience").selectOption("daily");
  await button(page, "Approve").click();
  await expect(page.getByText("Levels approved: 1")).toBeVisible();

  await page.getByRole("link", { name: "Stock" }).click();
  const { daily_days_covered: days } = await kare.api("GET", "/stock");
  await expect(page.getByText(`to stand in: ${days}.`)).toBeVisible();
  await page.locator('a[href*="difficulty=easy&audience=daily"]').filter({ hasText: "1" }).click();
  await expect(page.locator("tbody tr")).toHaveText([new RegExp(level.id.slice(0, 8))]);

  await page.getByRole("link", { name: "Daily" }).click();
  await button(page, "Schedule a day").click();
  await expect(labelled(page, "Level")).toHaveValue(level.id);
  await labelled(page, "Day").fill("2098-03-01");
  await button(page, "Schedule").click();
  await expect(page.getByRole("row").filter({ hasText: "1 March 2098" })).toContainText(level.id.slice(0, 8));
  await page.getByRole("row").filter({ hasText: "1 March 2098" }).getByRole("button").click();
  await expect(page.getByText("1 March 2098")).toHaveCount(0);
});

test("after a lost daily approval, A and R both say what was saved, and the note outlives U", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const loseApproval = async () => {
    await expectLevel(page, level);
    await withLostReply(page, "POST", "levels/*/review", () => page.keyboard.press("d"));
    await expectLevel(page, level);
  };
  await open();
  await loseApproval();
  await page.keyboard.press("a");
  await expect(page.getByText("Your earlier approval was saved, with the audience Daily.")).toBeVisible();
  await page.keyboard.press("u");
  await expect(button(page, "Reject")).toBeVisible();

  await loseApproval();
  await page.keyboard.press("r");
  await labelled(page, "Why?").fill("On second thoughts");
  await page.keyboard.press("Control+Enter");
  await expect(
    page.getByText("Not rejected: your earlier approval was saved, with the audience Daily."),
  ).toBeVisible();
  await page.keyboard.press("u");
  await expect(button(page, "Reject")).toBeVisible();
  await expectLevel(page, level);
  await page.keyboard.press("r");
  await expect(labelled(page, "Why?")).toHaveValue("On second thoughts");
});

test("a clue whose editor was closed on a draft says so until the draft is dropped", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await selectFirstClue(page, level);
  await page.keyboard.press("e");
  await labelled(page, "Clue").fill("Yarım kalan");
  await page.keyboard.press("Escape");
  const marked = page.locator(".clue").filter({ hasText: "Unsaved draft" });
  await expect(marked).toBeVisible();
  await page.reload();
  await marked.click();
  await page.keyboard.press("e");
  await button(page, "Cancel").click();
  await expect(marked).toHaveCount(0);
});
