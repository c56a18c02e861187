// An editor reads a clue once. New clues are like "Wq 1", as in review.test.js.

import { firstEntry, selectFirstClue } from "./desk-steps.js";
import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { loseReply } from "./support/link.js";

const inspect = (kare, { id }) => kare.api("GET", `/levels/${id}/inspection`);
const shownKeys = (page) =>
  page.locator(".clue:visible").evaluateAll((rows) => rows.map(({ dataset }) => dataset.key));

async function check(kare, entries) {
  for (const { clue_id } of entries) await kare.api("PATCH", `/clues/${clue_id}`, { status: "checked" });
}

/** Changes what the page is told of each level, for what no level is sure to have. */
function amendInspections(page, amend) {
  return page.route("**/admin/levels/*/inspection", async (route) => {
    const json = await (await route.fetch()).json();
    amend(json);
    await route.fulfill({ json });
  });
}

/** Three pending levels, of which one, never the oldest, has nothing to read. */
async function readyAndUnread(kare) {
  for (let queues = 0; queues < 10; queues++) {
    const levels = await kare.queueOf(3);
    for (const ready of levels.slice(1)) {
      const { warnings, entries } = await inspect(kare, ready);
      if (warnings.length > 0) continue;
      await check(kare, entries);
      return { ready, levels };
    }
  }
  throw new Error("Every level has a warning.");
}

test("the desk shows what is left to read, and C shows the rest", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { entries } = await inspect(kare, level);
  const unread = entries.filter(({ needs_reading }) => needs_reading).slice(-2);
  await check(
    kare,
    entries.filter((entry) => !unread.includes(entry)),
  );
  const warned = entries[1].key;
  await amendInspections(page, (inspection) => {
    inspection.warnings = [{ key: warned, code: "recent_word", message: "Seen lately." }];
  });
  const left = [warned, ...unread.map(({ key }) => key)];
  await open();
  await expectLevel(page, level);
  await expect(page.getByText(`Unchecked clues: 2 of ${entries.length}`)).toBeVisible();
  expect(await shownKeys(page)).toEqual(left);
  await expect(page.locator(".clue.unread")).toHaveCount(2);
  for (const key of [...left, warned, left[1]]) {
    await expect(page.locator(".clue[aria-current]")).toHaveAttribute("data-key", key);
    await page.keyboard.press("Enter");
  }

  await page.keyboard.press("e");
  await page.keyboard.type("Wq 1");
  await page.keyboard.press("Enter");
  await expect(page.getByText(`Unchecked clues: 1 of ${entries.length}`)).toBeVisible();
  expect(await shownKeys(page)).toEqual(left);
  await expectLevel(page, level);
  await page.keyboard.press("c");
  await expect(page.locator(".clue:visible")).toHaveCount(entries.length);
});

test("a level that needs no reading says so, comes first, and is approved alone in bulk", async ({
  page,
  kare,
  open,
}) => {
  const { ready, levels } = await readyAndUnread(kare);
  await open("#/review?order=unchecked");
  await expectLevel(page, ready);
  await expect(page.getByText("Nothing needs reading")).toBeVisible();
  await expect(page.locator(".clue:visible")).toHaveCount(0);
  await page.keyboard.press("e");
  await expect(labelled(page, "Clue")).toBeFocused();

  await page.getByRole("link", { name: "Levels" }).click();
  await expect(page.locator("h1")).toHaveText("Levels");
  await labelled(page, "Order").selectOption("unchecked");
  await expect(page.locator("td a").first()).toHaveText(ready.id.slice(0, 8));
  const { unchecked_clues } = await kare.api("GET", "/levels?review_status=pending");
  await expect(page.locator('td[data-title="Unchecked"]')).toHaveText(
    Object.values(unchecked_clues)
      .sort((a, b) => a - b)
      .map(String),
  );
  await button(page, "Select").click();
  await button(page, "Approve selected (3)").click();
  await expect(page.getByRole("dialog")).toContainText("Bulk approval checks no clue.");
  await page.getByLabel("Only those with no unchecked clue").check();
  await button(page, "Approve").click();
  await expect(page.getByText("Levels that still need reading, and stay pending: 2")).toBeVisible();
  for (const { id } of levels) expect((await kare.level(id)).audience).toBe(id === ready.id ? "solo" : null);
});

test("O offers the word's other clues, and a digit takes one that suits", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const [own, other] = level.clues_json.across;
  const { banked_text } = await firstEntry(kare, level);
  await kare.api("PATCH", `/levels/${level.id}/clues/${other.number}A`, { question: "Wq 92" });
  for (const text of ["Wq 91", "Wq 92"]) await kare.api("POST", "/clues", { word: own.answer, text });
  await open();
  await selectFirstClue(page, level);
  await page.keyboard.press("o");
  await expect(button(page, "Wq 92 Does not suit")).toBeDisabled();
  await loseReply(page, "**/admin/levels/*/clues/*");
  await page.keyboard.press(await button(page, "Wq 91 Checked").getAttribute("aria-keyshortcuts"));
  await button(page, "Try again").click();
  await expect(page.locator(".clue:focus")).toContainText("Wq 91");
  expect((await kare.level(level.id)).clues_json.across[0].question).toBe("Wq 91");
  await expectLevel(page, level);
  await page.keyboard.press("o");
  await expect(page.locator(".other-clue").getByText(banked_text, { exact: true })).toBeVisible();
});

test("saving for the word rewrites the clue that the level took, and no other", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const { number, answer } = level.clues_json.across[0];
  await kare.api("POST", "/clues", { word: answer, text: "Wq 93" });
  await kare.api("PATCH", `/levels/${level.id}/clues/${number}A`, { question: "Wq 93" });
  const bank = async () =>
    (await kare.api("GET", `/clues?word=${answer}`)).clues.map(({ text }) => text).sort();
  const before = await bank();
  await open();
  await selectFirstClue(page, level);
  await page.keyboard.press("e");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 93");
  await labelled(page, "Clue").fill("Wq 94");
  await page.getByLabel("Also change it in the bank").check();
  await button(page, "Save").click();
  await page.getByText("The clue was saved.").waitFor();
  expect(await bank()).toEqual(before.map((text) => text.replace("Wq 93", "Wq 94")));
});

test("locking a word names its live levels, and the list finds them by the word", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const { answer } = level.clues_json.across[0];
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved" });
  await open(`#/review/${level.id}`);
  await expectLevel(page, level);
  await page.keyboard.press("l");
  const link = page.getByRole("link", { name: level.id.slice(0, 8) });
  await expect(page.getByText(`Live levels that still hold ${answer}`).locator(link)).toBeVisible();
  await page.getByRole("link", { name: "List them" }).click();
  await expect(labelled(page, "Word")).toHaveValue(answer);
  await expect(link).toBeVisible();

  await page.goto(`${kare.consoleUrl}#/levels?word=${answer}`);
  await expect(page.getByRole("row").filter({ has: link })).toContainText("Approved");
  await labelled(page, "Word").fill("ĞĞĞ");
  await expect(page.getByText("No levels")).toBeVisible();
});
