// What happens between a request and its reply, or a question and its answer, is neither lost nor misreported.

import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { holdReply } from "./support/link.js";
import { withLostReply } from "./support/lost-replies.js";
import { newPlayer } from "./support/play.js";
import { liveLevels } from "./support/players.js";

const packsNamed = async (kare, start) =>
  (await kare.api("GET", "/packs")).packs.filter(({ name }) => name.startsWith(start));

async function fillInPack(page, name) {
  await button(page, "Order a pack").click();
  await labelled(page, "Name").fill(name);
  await labelled(page, "Levels").fill("0");
}

test("a correction names the first as it stands, and a refused one leaves it", async ({
  page,
  kare,
  open,
}) => {
  await open("#/packs");
  await fillInPack(page, "Lost");
  await withLostReply(page, "POST", "packs", () => button(page, "Order").click());
  const [{ id }] = await packsNamed(kare, "Lost");
  await labelled(page, "Levels").fill("1");
  await labelled(page, "Name").fill("Long ".repeat(100));
  await button(page, "Order").click();
  await expect(page.getByRole("alert")).toContainText("“Lost” was sent earlier");
  await kare.api("PATCH", `/packs/${id}`, { name: "Lost and edited" });
  await button(page, "Replace it").click();
  await expect(page.getByRole("alert")).toContainText("“Lost and edited”");
  await button(page, "Replace it").click();
  await expect(page.locator(".refusal.problem")).toBeVisible();
  expect(await packsNamed(kare, "Lost")).toMatchObject([{ id }]);

  await labelled(page, "Levels").fill("0");
  await labelled(page, "Name").fill("Lost and found");
  await button(page, "Order").click();
  await button(page, "Replace it").click();
  await expect(page.locator("h1")).toHaveText("Lost and found");
  expect(await packsNamed(kare, "Lost")).toMatchObject([{ id }]);
});

test("a slow reply leaves a later form and its draft alone", async ({ page, open }) => {
  await open("#/packs");
  await fillInPack(page, "Slow");
  const reply = await holdReply(page, "**/admin/packs");
  await button(page, "Order").click();
  await reply.made;
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await fillInPack(page, "Later");
  reply.release();
  await expect(page.getByText("What you sent earlier was saved.")).toBeVisible();
  await expect(labelled(page, "Name")).toHaveValue("Later");
  await page.reload();
  await button(page, "Order a pack").click();
  await expect(labelled(page, "Name")).toHaveValue("Later");
});

test("undo takes back a rejection whose note was corrected", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open(`#/review/${level.id}`);
  await expectLevel(page, level);
  await page.keyboard.press("r");
  const note = page.getByRole("dialog").getByRole("textbox");
  await note.fill("one");
  await withLostReply(page, "POST", "levels/*/review", () => note.press("Control+Enter"));
  await note.fill("two");
  await note.press("Control+Enter");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("u");
  await expect(page.locator(".toast")).toContainText(`taken back. Pending: ${level.id.slice(0, 8)}`);
  expect(await kare.level(level.id)).toMatchObject({ review_status: "pending" });
});

test("a booking made while the question is open is asked about", async ({ page, kare, open }) => {
  const [mine, theirs] = await kare.queueOf(2);
  for (const { id } of [mine, theirs])
    await kare.api("POST", `/levels/${id}/review`, { review_status: "approved" });
  await kare.api("PUT", "/daily/2097-01-01", { level_id: mine.id });
  await open(`#/review/${mine.id}`);
  await button(page, "Make it a daily level").click();
  await labelled(page, "Day").fill("2097-01-02");
  await button(page, "Schedule").click();
  await expect(page.getByRole("alert")).toContainText("1 January 2097");
  await kare.api("PUT", "/daily/2097-01-02", { level_id: theirs.id });
  await button(page, "Schedule it anyway").click();
  await expect(page.getByRole("alert")).toContainText(theirs.id.slice(0, 8));
});

test("a colleague's newer void is neither saved again nor given back unseen", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await newPlayer(kare, "Yıldırım");
  const voidFrom = (from) => kare.api("PUT", `/users/${id}/void`, { from });
  const dialog = page.getByRole("dialog");
  await voidFrom("2020-01-01");
  await open(`#/moderation/${id}`);
  await button(page, "Void awards").click();
  await voidFrom("2020-02-02");
  await button(dialog, "Void awards").click();
  await expect(page.getByRole("alert")).toContainText("2 February 2020");
  await button(page, "Save mine instead").click();
  await expect(page.locator("dialog")).toHaveCount(0);

  await button(page, "Give the awards back").click();
  await expect(dialog).toContainText("1 January 2020");
  await voidFrom("2020-03-03");
  await button(dialog, "Give the awards back").click();
  await expect(dialog).toContainText("3 March 2020");
  expect(await kare.api("GET", `/users/${id}`)).toMatchObject({ voidedFrom: "2020-03-03" });
});

test("another booking after a lost reply does not free the first day unasked", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await liveLevels(kare, 2);
  await open("#/daily");
  await button(page, "Schedule a day").click();
  await labelled(page, "Level").selectOption(first.id);
  await labelled(page, "Day").fill("2096-01-01");
  await withLostReply(page, "PUT", "daily/*", () => button(page, "Schedule").click());
  await labelled(page, "Level").selectOption(second.id);
  await labelled(page, "Day").fill("2096-01-02");
  await button(page, "Schedule").click();
  await expect(page.getByRole("alert")).toContainText("1 January 2096");
  await button(page, "Keep both").click();
  const rows = page.getByRole("row").filter({ hasText: "January 2096" });
  await expect(rows).toHaveCount(2);

  await button(rows.first(), "Remove").dblclick({ delay: 400 });
  await expect(rows).toHaveCount(1);
  await page.reload();
  await expect(rows).toHaveCount(1);
});

test("correcting a new word asks before it replaces a colleague's clue", async ({ page, kare, open }) => {
  await open("#/words");
  await button(page, "Add a word").click();
  await labelled(page, "Word").fill("ZZYENİ");
  await labelled(page, "Clue").fill("Wq first");
  await withLostReply(page, "POST", "words", () => button(page, "Add").click());
  const [{ id }] = (await kare.api("GET", "/words?q=ZZYEN")).words;
  await kare.api("PATCH", `/words/${id}`, { definition: "Wq theirs" });
  await labelled(page, "Clue").fill("Wq mine");
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toContainText("Clue: Wq theirs");
  await button(page, "Save mine instead").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  expect((await kare.api("GET", `/words/${id}`)).word.definition).toBe("Wq mine");
});

test("a slow edit leaves the draft of a later one alone", async ({ page, kare, open }) => {
  const { word } = await kare.api("POST", "/words", {
    word: "ZZYAVAS",
    difficulty: "easy",
    definition: "Wq 1",
  });
  await open("#/words?q=ZZYAVAS");
  await button(page, "ZZYAVAS").click();
  await labelled(page, "Clue").fill("Wq slow");
  const reply = await holdReply(page, `**/admin/words/${word.id}`);
  await button(page, "Save").click();
  await reply.made;
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await button(page, "ZZYAVAS").click();
  await labelled(page, "Clue").fill("Wq later");
  reply.release();
  await expect(page.getByText("The word was saved.")).toBeVisible();
  await page.reload();
  await button(page, "ZZYAVAS").click();
  await expect(labelled(page, "Clue")).toHaveValue("Wq later");
});

test("a double click removes one part, and publishes once", async ({ page, kare, open }) => {
  const parts = ["A", "B", "C"].map((title) => ({ title, content: "Ne?", answers: ["ay"] }));
  const { id } = await kare.api("POST", "/puzzles", { title: "Twice", published: false, parts });
  await open(`#/puzzles/${id}`);
  await button(page, "Publish").dblclick({ delay: 400 });
  await expect(button(page, "Unpublish")).toBeVisible();
  await button(page, "Edit").click();
  await button(labelled(page, "Part 1"), "Remove").dblclick();
  await expect(labelled(page, "Part title")).toHaveCount(2);
  expect(await kare.api("GET", `/puzzles/${id}`)).toMatchObject({ published: true });
});

test("an action that fails after its page was left is told", async ({ page, kare, open }) => {
  const parts = [{ title: "A", content: "Ne?", answers: ["ay"] }];
  const { id } = await kare.api("POST", "/puzzles", { title: "Unheard", published: false, parts });
  await open(`#/puzzles/${id}`);
  await button(page, "Publish").waitFor();
  const held = [];
  await page.route(`**/admin/puzzles/${id}`, (route) => void held.push(route));
  await button(page, "Publish").click();
  await expect.poll(() => held.length).toBe(1);
  await page.getByRole("link", { name: "Jobs" }).click();
  await expect(page.locator("h1")).toHaveText("Jobs");
  await held[0].abort();
  await expect(page.locator(".toast")).toContainText("An earlier action did not finish.");
});

test("another word after a lost reply keeps the first, and Cancel shows what was saved", async ({
  page,
  open,
}) => {
  await open("#/words?q=ZZIKI");
  await button(page, "Add a word").click();
  await labelled(page, "Word").fill("ZZIKIA");
  await withLostReply(page, "POST", "words", () => button(page, "Add").click());
  await expect(page.getByText("It may have been added already.")).toBeVisible();
  await labelled(page, "Word").fill("ZZIKIB");
  await button(page, "Add").click();
  await withLostReply(page, "POST", "words", () => button(page, "Keep both").click());
  await button(page, "Cancel").click();
  await expect(page.locator(".toast")).toContainText("The page has been read again.");
  await expect(page.locator("tbody button")).toHaveText(["ZZIKIA", "ZZIKIB"]);
});

test("a restored clue asks before it replaces a colleague's", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open(`#/review/${level.id}`);
  await button(page, "Edit clue").click();
  await labelled(page, "Clue").fill("Wq 71");
  const key = await page.locator(".clue[aria-current]").getAttribute("data-key");
  await kare.api("PATCH", `/levels/${level.id}/clues/${key}`, { question: "Wq 72", scope: "level" });
  await page.reload();
  await page.locator(`.clue[data-key="${key}"]`).dispatchEvent("click");
  await button(page, "Edit clue").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("In this level: Wq 72");
  await button(page, "Save mine instead").click();
  await expect(page.locator(`.clue[data-key="${key}"]`)).toContainText("Wq 71");
});

test("a puzzle's draft undoes no reversal unasked, and outlives a deletion", async ({ page, kare, open }) => {
  const parts = [{ title: "A", content: "Ne?", answers: ["ay"] }];
  const { id } = await kare.api("POST", "/puzzles", { title: "Back", published: false, parts });
  await open(`#/puzzles/${id}?edit`);
  await labelled(page, "Published").check();
  await withLostReply(page, "PATCH", "puzzles/*", () => button(page, "Save").click());
  await kare.api("PATCH", `/puzzles/${id}`, { published: false });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("either did not arrive");
  await page.reload();
  await labelled(page, "Title").fill("Back again");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("either did not arrive");
  await button(page, "Keep what is stored").click();

  const headers = { Authorization: `Bearer ${await kare.token("--admin")}` };
  await fetch(`${kare.origin}/admin/puzzles/${id}`, { method: "DELETE", headers });
  await page.reload();
  await button(page, "Save").click();
  await button(page, "Add it again").click();
  await expect(page.locator("h1")).toHaveText("Back again");
  expect(await kare.api("GET", `/puzzles/${id}`)).toMatchObject({ published: false });
});
