// A decision is for the level that was read, is reported truly, and can be undone.

import { firstEntry, selectFirstClue } from "./desk-steps.js";
import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { holdReply, loseReply, loseRequest } from "./support/link.js";

const REVIEW = "**/admin/levels/*/review";
const COLLEAGUE = "Editör 2";

const statusOf = async (kare, { id }) => (await kare.level(id)).review_status;

async function pressOn(page, level, key) {
  await expectLevel(page, level);
  await page.keyboard.press(key);
}

/** Another admin's tab, with a name. */
async function colleague(context, kare) {
  const other = await context.newPage();
  await other.goto(`${kare.consoleUrl}#token=${await kare.token("--admin")}`);
  await button(other, "Your name").click();
  await labelled(other, "Name").fill(COLLEAGUE);
  await button(other, "Save").click();
  await button(other, COLLEAGUE).waitFor();
  return other;
}

test("two reviewers are handed different levels, and one that is left is free again", async ({
  page,
  context,
  kare,
  open,
}) => {
  const [first, second] = await kare.queueOf(2);
  const other = await colleague(context, kare);
  await expectLevel(other, first);
  await open();
  await pressOn(page, second, "a");
  await expect(page.getByText("Others are reviewing the rest")).toBeVisible();
  await page.getByRole("link", { name: COLLEAGUE }).click();
  await expect(page.getByText(`${COLLEAGUE} is reviewing this level.`)).toBeVisible();

  const released = other.waitForResponse((response) => response.request().method() === "DELETE");
  await other.getByRole("link", { name: "Stock" }).click();
  await released;
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await expect(page.getByText(`${COLLEAGUE} is reviewing this level.`)).toHaveCount(0);
  await expectLevel(page, first);
});

for (const [key, audience] of [
  ["a", "solo"],
  ["t", "team"],
]) {
  test(`after a colleague's ${audience} approval, A says who decided and U leaves it`, async ({
    page,
    context,
    kare,
    open,
  }) => {
    const [level] = await kare.queueOf(1);
    const other = await colleague(context, kare);
    await expectLevel(other, level);
    await open(`#/review/${level.id}`);
    await expectLevel(page, level);
    await pressOn(other, level, key);
    await other.getByText("Nothing to review").waitFor();
    await page.keyboard.press("a");
    await expect(page.getByRole("alert")).toHaveText(
      `${COLLEAGUE} has approved this level. This change was not saved.`,
    );
    await expect(labelled(page, "History")).toContainText(COLLEAGUE);
    await page.keyboard.press("u");
    await expect(page.getByText("You have no decision to undo.")).toBeVisible();
    expect(await kare.level(level.id)).toMatchObject({ review_status: "approved", audience });
  });
}

test("U leaves a level that a colleague has decided since", async ({ page, kare }) => {
  const [first, second] = await kare.queueOf(2);
  await page.goto(`${kare.consoleUrl}#token=${await kare.token("--admin")}`);
  await pressOn(page, first, "a");
  await expectLevel(page, second);
  await kare.api("POST", `/levels/${first.id}/review`, { review_status: "rejected", review_notes: "Dull" });
  await page.keyboard.press("u");
  await expect(page.getByRole("alert")).toContainText("has rejected this level. Nothing was undone.");
  expect(await statusOf(kare, first)).toBe("rejected");
});

test("a click that lands just after the next level appears decides nothing", async ({ page, kare, open }) => {
  const [first, second] = await kare.queueOf(2);
  await page.clock.install();
  await open();
  await expectLevel(page, first);
  await page.clock.pauseAt(Date.now() + 10_000);
  await button(page, "Approve").click();
  await page.locator(`[data-level="${second.id}"]`).waitFor();
  await button(page, "Approve").click({ force: true });
  await page.keyboard.press("a");
  await page.clock.resume();
  await expectLevel(page, second);
  expect([await statusOf(kare, first), await statusOf(kare, second)]).toEqual(["approved", "pending"]);
});

test("on a slow link, R after A opens no dialog, and U waits for the approval", async ({
  page,
  kare,
  open,
}) => {
  const [first] = await kare.queueOf(2);
  await open();
  const reply = await holdReply(page, REVIEW);
  await pressOn(page, first, "a");
  await reply.made;
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("u");
  reply.release();
  await expect(page.getByText("The decision was taken back.")).toBeVisible();
  expect(await statusOf(kare, first)).toBe("pending");
});

test("after a lost reply or request, U is about that decision and not the one before", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await kare.queueOf(2);
  await open();
  await pressOn(page, first, "a");
  await expectLevel(page, second);
  for (const [lose, outcome] of [
    [loseReply, "The decision was taken back."],
    [loseRequest, "That decision was never saved."],
  ]) {
    await lose(page, REVIEW);
    await pressOn(page, second, "t");
    await expect(page.getByRole("alert")).toContainText("may or may not be saved");
    await page.keyboard.press("u");
    await expect(page.getByText(outcome)).toBeVisible();
    expect(await kare.level(second.id)).toMatchObject({ review_status: "pending", audience: null });
    expect(await statusOf(kare, first)).toBe("approved");
  }
  await loseReply(page, REVIEW);
  await pressOn(page, second, "a");
  await button(page, "Try again").click();
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("a mistaken T is undone whole, by U after a reload or by the level's button", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await pressOn(page, level, "t");
  await page.getByText("Nothing to review").waitFor();
  await page.reload();
  await page.getByText("Nothing to review").waitFor();
  await page.keyboard.press("u");
  await button(page, "Undo it").click();
  await pressOn(page, level, "t");
  await page.getByText("Nothing to review").waitFor();
  await page.goto(`${kare.consoleUrl}#/review/${level.id}`);
  await button(page, "Take the decision back").click();
  await button(page, "Approve").click();
  await page.getByText("Nothing to review").waitFor();
  expect(await kare.level(level.id)).toMatchObject({ review_status: "approved", audience: "solo" });
});

test("U after a repair restores the original, drops the repair and leaves the level before", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await kare.queueOf(2);
  await open();
  await pressOn(page, first, "a");
  await pressOn(page, second, "p");
  await button(page, "Reject and repair").click();
  await labelled(page, "What the repair changed").waitFor({ timeout: 30_000 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("u");
  await expectLevel(page, second);
  const { levels } = await kare.api("GET", "/levels?review_status=pending");
  expect(levels).toMatchObject([{ id: second.id, review_notes: null }]);
  expect(await statusOf(kare, first)).toBe("approved");
});

test("U after something that is no decision asks before it undoes an earlier one", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await kare.queueOf(2);
  await open();
  await pressOn(page, first, "a");
  await pressOn(page, second, "l");
  await page.getByText("The word was locked.").waitFor();
  await page.keyboard.press("u");
  await expect(page.getByRole("dialog")).toContainText(`Approved: ${first.id.slice(0, 8)}`);
  await page.keyboard.press("Enter");
  await expectLevel(page, second);
  expect(await statusOf(kare, first)).toBe("approved");
});

test("approving with a clue that is not saved asks first, and Cancel leads back to it", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await pressOn(page, level, "e");
  await labelled(page, "Clue").fill("Wq 1");
  await button(page, "Approve").click();
  await expect(page.getByRole("dialog")).toContainText("“Wq 1”, is not saved");
  await button(page.getByRole("dialog"), "Cancel").click();
  await expect(labelled(page, "Clue")).toHaveValue("Wq 1");

  await page.getByRole("link", { name: "Levels" }).click();
  await page.getByRole("checkbox", { name: level.id.slice(0, 8) }).check();
  await button(page, "Approve selected (1)").click();
  await button(page, "Approve").click();
  await expect(page.getByRole("alert")).toContainText("did not save it");
  expect(await statusOf(kare, level)).toBe("pending");
});

test("approving with a word that was locked meanwhile asks first", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { answer } = level.clues_json.across[0];
  await open();
  await expectLevel(page, level);
  await kare.api("PATCH", `/words/${answer}`, { locked: true });
  await page.keyboard.press("a");
  await expect(page.getByRole("dialog")).toContainText(`${answer} is locked`);
  expect(await statusOf(kare, level)).toBe("pending");
  await button(page, "Approve anyway").click();
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("a word's clue that a colleague has changed is not overwritten", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { clue_id } = await firstEntry(kare, level);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved" });
  await open(`#/review/${level.id}`);
  await pressOn(page, level, "e");
  await kare.api("PATCH", `/clues/${clue_id}`, { text: "Wq 71" });
  await labelled(page, "Clue").fill("Wq 72");
  await page.getByLabel("Also change it in the bank").check();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Wq 71");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 72");
  expect((await firstEntry(kare, level)).banked_text).toBe("Wq 71");
});

test("undoing the approval of today's daily level warns first", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open();
  await pressOn(page, level, "a");
  await page.getByText("Nothing to review").waitFor();
  const { today } = await kare.api("GET", "/daily");
  await kare.api("PUT", `/daily/${today}`, { level_id: level.id });
  await page.keyboard.press("u");
  await expect(page.getByRole("dialog")).toContainText("today’s daily level");
  await button(page, "Cancel").click();
  await expectLevel(page, level);
  expect(await statusOf(kare, level)).toBe("approved");
  await button(page, "Take the decision back").click();
  await button(page, "Withdraw it").click();
  await expect(button(page, "Approve")).toBeVisible();
});

test("withdrawing a team crossword's level names the crossword first", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "team" });
  await kare.api("POST", "/puzzles", {
    title: "Ortak kare",
    levelId: level.id,
    partCount: 2,
    published: true,
  });
  await open(`#/review/${level.id}`);
  await button(page, "Take the decision back").click();
  await expect(page.getByRole("dialog")).toContainText("“Ortak kare” would be hidden");
  expect(await statusOf(kare, level)).toBe("approved");
});

async function submitUnanswered(page, label) {
  await button(page.locator("form"), label).click();
  await expect(page.getByRole("alert")).toContainText("could not be reached", { timeout: 30_000 });
}

/** Answers for the generator, which may find no repair, with a level that exists. */
async function standInRepair(page, kare, { id }) {
  const asked = [];
  await page.route("**/admin/levels/*/repair", async (route) => {
    const request = route.request().postDataJSON();
    asked.push(request);
    await page.route(`**/admin/levels/${request.id}{,/*}`, (read) =>
      read.continue({ url: read.request().url().replace(request.id, id) }),
    );
    await route.fulfill({ json: { level: await kare.level(id) } });
  });
  return asked;
}

const tickAnotherWord = (page) => page.locator("dialog input:enabled:not(:checked)").first().click();

test("a repair with other words after a lost reply offers the one that was made", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open();
  await pressOn(page, level, "p");
  await loseReply(page, "**/admin/levels/*/repair");
  await submitUnanswered(page, "Reject and repair");
  await tickAnotherWord(page);
  await button(page, "Reject and repair").click();
  await button(page, "Open it").click();
  await labelled(page, "What the repair changed").waitFor();
  expect((await kare.api("GET", "/levels?review_status=pending")).levels).toHaveLength(1);
});

for (const [what, lose, url] of [
  ["a lost rejection reply", loseReply, REVIEW],
  ["a lost repair request", loseRequest, "**/admin/levels/*/repair"],
]) {
  test(`a repair with other words goes ahead after ${what}`, async ({ page, kare, open }) => {
    const [level, repaired] = await kare.queueOf(2);
    const asked = await standInRepair(page, kare, repaired);
    await open();
    await pressOn(page, level, "p");
    await lose(page, url);
    await submitUnanswered(page, "Reject and repair");
    const ticked = await page.locator("dialog input:checked").count();
    await tickAnotherWord(page);
    await button(page, "Reject and repair").click();
    await expectLevel(page, repaired);
    expect(asked.map(({ replace }) => replace.length)).toEqual([ticked + 1]);
  });
}

test("a note that is corrected after a lost reply is saved", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open();
  await pressOn(page, level, "r");
  await page.getByLabel("Why?").fill("too stael ");
  await loseReply(page, REVIEW);
  await submitUnanswered(page, "Reject");
  await page.getByLabel("Why?").fill("too stale");
  await page.keyboard.press("Control+Enter");
  await page.getByText("Nothing to review").waitFor();
  expect((await kare.level(level.id)).review_notes).toBe("too stale");
});

for (const isOvertaken of [false, true]) {
  const outcome = isOvertaken ? "yields to a newer one" : "is saved";
  test(`a word's clue that is corrected after a lost reply ${outcome}`, async ({ page, kare, open }) => {
    const [level] = await kare.queueOf(1);
    const { clue_id } = await firstEntry(kare, level);
    await open();
    await selectFirstClue(page, level);
    await pressOn(page, level, "e");
    await labelled(page, "Clue").fill("Wq 81");
    await page.getByLabel("Also change it in the bank").check();
    await loseReply(page, "**/admin/levels/*/clues/*");
    await submitUnanswered(page, "Save");
    if (isOvertaken) await kare.api("PATCH", `/clues/${clue_id}`, { text: "Wq 83" });
    await labelled(page, "Clue").fill("Wq 82");
    await button(page, "Save").click();
    await page.getByText(isOvertaken ? "Yours was not saved." : "The clue was saved.").waitFor();
    expect((await firstEntry(kare, level)).banked_text).toBe(isOvertaken ? "Wq 83" : "Wq 82");
  });
}

test("a stray key after a declined approval leaves the draft, which reopens unselected", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await open(`#/review/${level.id}`);
  await pressOn(page, level, "e");
  await labelled(page, "Clue").fill("Wq 81");
  await page.keyboard.press("Escape");
  await pressOn(page, level, "a");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await pressOn(page, level, "j");
  await expect(page.getByText("No more levels that way.")).toBeVisible();
  await pressOn(page, level, "e");
  await page.keyboard.press("2");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 812");
});
