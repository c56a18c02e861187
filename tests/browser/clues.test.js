import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { deferred, holdReply } from "./support/link.js";
import { withLostReply } from "./support/lost-replies.js";

const unchecked = (kare) => kare.api("GET", "/clues?status=unchecked&limit=5");
const stored = async (kare, { id, word }) =>
  (await kare.api("GET", `/clues?word=${word}`)).clues.find((clue) => clue.id === id);
const expectStatus = (kare, clue, status) =>
  expect.poll(async () => (await stored(kare, clue)).status).toBe(status);

/** Waits until the desk shows this clue and takes keys. */
const expectClue = (page, { id }) =>
  expect(page.locator(`.clue-desk:not([aria-busy]) .clue-face[data-clue="${id}"]`)).toBeVisible();

async function openDesk({ page, kare, open }) {
  const { clues, total } = await unchecked(kare);
  await open("#/clues");
  await expectClue(page, clues[0]);
  return Object.assign(clues, { total });
}

test("one key keeps, retires or edits a clue, and each is undone", async ({ page, kare, open }) => {
  const clues = await openDesk({ page, kare, open });
  const left = (decided) => page.getByText(`${(clues.total - decided).toLocaleString("en-GB")} left`);
  await expect(left(0)).toBeVisible();
  await page.keyboard.press("a");
  await expectClue(page, clues[1]);
  await page.keyboard.press("r");
  await expectClue(page, clues[2]);
  await page.keyboard.press("e");
  await labelled(page, "Clue").fill("Wq 7");
  await page.keyboard.press("Enter");
  await expectClue(page, clues[3]);
  await expect(left(3)).toBeVisible();
  await expectStatus(kare, clues[0], "checked");
  await expectStatus(kare, clues[1], "retired");
  expect(await stored(kare, clues[2])).toMatchObject({ text: "Wq 7", status: "checked" });

  for (const clue of clues.slice(0, 3).reverse()) {
    await page.keyboard.press("u");
    await expectClue(page, clue);
    expect(await stored(kare, clue)).toMatchObject({ text: clue.text, status: "unchecked" });
  }
  await expect(left(0)).toBeVisible();
});

test("the desk shows the word's other clues, as text", async ({ page, kare, open }) => {
  const [{ word }] = (await unchecked(kare)).clues;
  const { clue } = await kare.api("POST", "/clues", { word, text: MARKUP });
  await openDesk({ page, kare, open });
  await expect(page.getByRole("region", { name: "The word’s other clues" })).toContainText(MARKUP);
  await kare.api("PATCH", `/clues/${clue.id}`, { status: "retired" });
});

test("a held key, a double press and a double click each decide one clue", async ({ page, kare, open }) => {
  const clues = await openDesk({ page, kare, open });
  const hold = async (key, next) => {
    await page.keyboard.down(key);
    await expectClue(page, next);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await hold("a", clues[1]);
  await button(page, "Keep").focus();
  await hold("Enter", clues[2]);
  await button(page, "Keep").evaluate((keep) => (keep.click(), keep.click()));
  await expectClue(page, clues[3]);
  await button(page, "Keep").dblclick({ delay: 500 });
  await expectClue(page, clues[4]);
  await expectStatus(kare, clues[3], "checked");
  expect((await stored(kare, clues[4])).status).toBe("unchecked");
});

test("the next clue does not wait for a save, and a lost reply stops the desk until it is tried again", async ({
  page,
  kare,
  open,
}) => {
  const clues = await openDesk({ page, kare, open });
  const reply = await holdReply(page, "**/admin/clues/*");
  await page.keyboard.press("a");
  await reply.made;
  await expectClue(page, clues[1]);
  reply.release();
  await withLostReply(page, "PATCH", "clues/*", () => page.keyboard.press("r"));
  await expect(button(page, "Keep")).toBeDisabled();
  await button(page, "Try again").click();
  await expectClue(page, clues[2]);
  await page.keyboard.press("u");
  await expectClue(page, clues[1]);
  await expectStatus(kare, clues[1], "unchecked");
});

test("neither a decision nor an undo erases a colleague's work", async ({ page, kare, open }) => {
  const clues = await openDesk({ page, kare, open });
  await kare.api("PATCH", `/clues/${clues[0].id}`, { text: "Wq theirs" });
  await page.keyboard.press("r");
  await expect(page.getByRole("alert")).toContainText("Wq theirs");
  expect((await stored(kare, clues[0])).status).toBe("checked");

  await expectClue(page, clues[1]);
  await page.keyboard.press("a");
  await expectStatus(kare, clues[1], "checked");
  await kare.api("PATCH", `/clues/${clues[1].id}`, { status: "checked" });
  await page.keyboard.press("u");
  await expect(page.getByRole("alert")).toContainText(clues[1].text);
  expect((await stored(kare, clues[1])).status).toBe("checked");

  await expectClue(page, clues[2]);
  await page.keyboard.press("e");
  await kare.api("PATCH", `/clues/${clues[2].id}`, { status: "retired" });
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("someone else has retired");
  await button(page, "Save and bring it back").click();
  await expectStatus(kare, clues[2], "checked");
});

test("an edit for everywhere names the levels where it would clash, even after a lost reply", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved" });
  const [longest, other] = [...level.clues_json.across, ...level.clues_json.down].sort(
    (a, b) => b.answer.length - a.answer.length,
  );
  const { clues } = await kare.api("GET", `/clues?word=${other.answer}`);
  const shown = clues.find(({ text }) => other.question.startsWith(text));
  await open("#/clues");
  await labelled(page, "Status").selectOption("checked");
  await labelled(page, "Word").fill(other.answer.toLocaleLowerCase("tr"));
  await expect(page).toHaveURL(/word=.*status=checked/);
  await button(
    page.getByRole("row").filter({ has: page.getByText(shown.text, { exact: true }) }),
    "Edit",
  ).click();
  await labelled(page, "Clue").fill(other.answer);
  await button(page, "Save").click();
  await expect(labelled(page, "Clue")).toHaveAttribute("aria-invalid", "true");
  await labelled(page, "Clue").fill(`Wq ${longest.answer}`);
  await page.getByLabel("Apply everywhere").check();
  await withLostReply(page, "PATCH", "clues/*", () => button(page, "Save").click());
  await button(page, "Save").click();
  await expect(page.getByRole("link", { name: level.id.slice(0, 8) })).toHaveAttribute(
    "href",
    `#/review/${level.id}`,
  );
  await kare.api("PATCH", `/clues/${shown.id}`, { text: shown.text, apply: "everywhere" });
});

test("an edit that was cancelled after a lost reply is shown as it was saved", async ({
  page,
  kare,
  open,
}) => {
  const [clue] = await openDesk({ page, kare, open });
  await page.keyboard.press("e");
  await labelled(page, "Clue").fill("Wq 82");
  await withLostReply(page, "PATCH", "clues/*", () => button(page, "Save").click());
  await button(page, "Cancel").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator(".toast")).toContainText("The page has been read again.");
  await expect(page.locator(".clue-desk")).not.toContainText(clue.text);
  await kare.api("PATCH", `/clues/${clue.id}`, { text: clue.text, status: "unchecked" });
});

test("decisions that wait behind a lost reply are saved after the desk is left", async ({
  page,
  kare,
  open,
}) => {
  const clues = await openDesk({ page, kare, open });
  const { promise: left, resolve: leave } = deferred();
  const lose = (route) => route.fetch().then(() => left.then(() => route.abort()));
  await page.route("**/admin/clues/*", lose, { times: 1 });
  for (const next of [1, 2]) {
    await page.keyboard.press("a");
    await expectClue(page, clues[next]);
  }
  await page.getByRole("link", { name: "Stock" }).click();
  await expect(page.locator("h1")).toHaveText("Stock");
  leave();
  await expectStatus(kare, clues[1], "checked");
});
