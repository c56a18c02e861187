import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";

const storedPuzzle = (page, kare) => kare.api("GET", new URL(page.url()).hash.slice(1));

test("a team puzzle is written, mended, edited and deleted, and markup in its name is text", async ({
  page,
  kare,
  open,
}) => {
  await open("#/puzzles/new");
  await labelled(page, "Title").fill(MARKUP);
  await page.getByLabel("For teams").check();
  await button(page, "Add a part").click();
  for (const [name, answers] of [
    ["Part 1", "nar\nNar tanesi"],
    ["Part 2", "/19(23/"],
  ]) {
    await labelled(labelled(page, name), "Part title").fill(`Of ${name}`);
    await labelled(labelled(page, name), "Question").fill("Nedir?");
    await labelled(labelled(page, name), "Answers, one a line").fill(answers);
  }
  await button(page, "Save").click();
  await expect(labelled(page, "Part 2").getByRole("alert")).toContainText("Line 1: ");
  await labelled(page, "Answers, one a line").last().fill("/19(23|24)/i");
  await button(page, "Save").click();
  await expect(page.locator("h1")).toHaveText(MARKUP);
  expect(await storedPuzzle(page, kare)).toMatchObject({
    isTeamPuzzle: true,
    matching: "lenient",
    parts: [{ answers: ["nar", "Nar tanesi"] }, { answers: [{ regex: "19(23|24)" }] }],
  });

  await button(page, "Edit").click();
  await button(page, "Move up").click();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Of Part 2", "Of Part 1"]);
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByRole("heading", { name: "Puzzles", exact: true })).toBeVisible();
  expect((await kare.api("GET", "/puzzles")).puzzles.map(({ title }) => title)).not.toContain(MARKUP);
});

test("a level that is approved for teams becomes a team crossword", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "team" });
  await open(`#/review/${level.id}`);
  await button(page, "Make a team crossword").click();
  await labelled(page, "Title").fill("Cuma bulmacası");
  await labelled(page, "Parts").fill("3");
  await button(page, "Make it").click();
  await expect(page.locator("h1")).toHaveText("Cuma bulmacası");
  expect(await storedPuzzle(page, kare)).toMatchObject({ levelId: level.id, partCount: 3 });
});

const part = (title, answers = ["nar"]) => ({ title, content: `${title}?`, answers });
const write = (kare, title, fields) =>
  kare.api("POST", "/puzzles", { title, parts: [part("A"), part("B")], ...fields });
const titled = async (kare, start) =>
  (await kare.api("GET", "/puzzles?limit=100")).puzzles.filter(({ title }) => title.startsWith(start));

async function save(page, title) {
  await button(page, "Save").click();
  await expect(page.locator("h1")).toHaveText(title);
}

/** Has a new player guess wrongly at the first part, which begins the puzzle. */
async function guess(kare, puzzle, answer) {
  const response = await fetch(new URL(`/api/puzzles/${puzzle.id}/answers`, kare.link), {
    method: "POST",
    headers: { Authorization: `Bearer ${await kare.token()}`, "Content-Type": "application/json" },
    body: JSON.stringify({ answer, partId: puzzle.parts[0].id }),
  });
  expect(response.status, await response.text()).toBe(400);
}

test("a draft that was left by Back says so, and keeps an answer accepted since", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await write(kare, "Left");
  await open(`#/puzzles/${id}`);
  await button(page, "Edit").click();
  await labelled(labelled(page, "Part 1"), "Answers, one a line").fill("nar\nayva");
  await page.goBack();
  await button(labelled(page, "A"), "Accept another answer").click();
  await labelled(page, "Answer").fill("/smyrna/i");
  await button(page, "Add").click();
  await expect(button(page, "Remove /smyrna/")).toBeVisible();
  await button(page, "Edit").click();
  await expect(page.getByText("Restored from what you typed")).toBeVisible();
  await labelled(page, "Title").fill("Left and resumed");
  await save(page, "Left and resumed");
  expect((await storedPuzzle(page, kare)).parts[0].answers).toEqual(["nar", "ayva", { regex: "smyrna" }]);
});

test("two admins each edit a part and add one, and one moves them", async ({ page, kare, open }) => {
  const { id } = await write(kare, "Shared");
  await open(`#/puzzles/${id}?edit`);
  await labelled(labelled(page, "Part 1"), "Question").fill("Mine?");
  await button(page, "Add a part").click();
  for (const label of ["Part title", "Question", "Answers, one a line"])
    await labelled(labelled(page, "Part 3"), label).fill("D");
  const parts = [{ ...part("B"), content: "Theirs?" }, part("A"), part("C", ["D"])];
  await kare.api("PATCH", `/puzzles/${id}`, { parts });
  await save(page, "Shared");
  expect((await storedPuzzle(page, kare)).parts).toMatchObject([
    { title: "B", content: "Theirs?" },
    { title: "A", content: "Mine?" },
    { title: "C" },
    { title: "D" },
  ]);
});

test("a clash in a part is named by its labels, and so is removing a part that another edited", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await write(kare, "Clash");
  await open(`#/puzzles/${id}?edit`);
  await labelled(labelled(page, "Part 2"), "Question").fill("Mine?");
  await kare.api("PATCH", `/puzzles/${id}`, { parts: [part("A"), { ...part("B"), content: "Theirs?" }] });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Part 2, Question: Theirs?");
  await button(labelled(page, "Part 2"), "Remove").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText(/Parts: .*Theirs\?/);
});

test("a new puzzle that is corrected after a lost reply and a reload is stored once", async ({
  page,
  kare,
  open,
}) => {
  await open("#/puzzles/new");
  const typed = { Title: "Lost frist", "Part title": "A", Question: "A?", "Answers, one a line": "nra" };
  for (const [label, text] of Object.entries(typed)) await labelled(page, label).fill(text);
  await withLostReply(page, "POST", "puzzles", () => button(page, "Save").click());
  await labelled(page, "Title").fill("Lost first");
  await page.reload();
  await labelled(page, "Answers, one a line").fill("nar");
  await labelled(page, "Language of the answers").selectOption("en");
  await button(page, "Save").click();
  await button(page, "Replace it").click();
  await expect(page.locator("h1")).toHaveText("Lost first");
  expect(await titled(kare, "Lost")).toHaveLength(1);
  expect(await storedPuzzle(page, kare)).toMatchObject({ language: "en", parts: [{ answers: ["nar"] }] });
});

test("a team crossword is made once after a lost reply, and shows when its level is withdrawn", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "team" });
  await open(`#/review/${level.id}`);
  await button(page, "Make a team crossword").click();
  await labelled(page, "Title").fill("Split");
  await withLostReply(page, "POST", "puzzles", () => button(page, "Make it").click());
  await labelled(page, "Parts").fill("2");
  await button(page, "Make it").click();
  await button(page, "Replace it").click();
  await expect(page.locator("h1")).toHaveText("Split");
  expect(await titled(kare, "Split")).toMatchObject([{ partCount: 2 }]);

  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "rejected", review_notes: "Dull." });
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("row").filter({ hasText: "Split" })).toContainText("Level withdrawn");
});

test("an accepted answer that is corrected after a lost reply replaces the first", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await write(kare, "Typo");
  await open(`#/puzzles/${id}`);
  await button(labelled(page, "A"), "Accept another answer").click();
  await labelled(page, "Answer").fill("avya");
  await withLostReply(page, "POST", "puzzles/*/parts/*/answers", () => button(page, "Add").click());
  await labelled(page, "Answer").fill("ayva");
  await button(page, "Add").click();
  await button(page, "Replace it").click();
  await expect(button(page, "Remove ayva")).toBeVisible();
  expect((await storedPuzzle(page, kare)).parts[0].answers).toEqual(["nar", "ayva"]);
});

test("text that looks like a pattern stays text through an edit", async ({ page, kare, open }) => {
  const { id } = await write(kare, "Slashes", { parts: [part("A", ["/usr/"])] });
  await open(`#/puzzles/${id}?edit`);
  await labelled(page, "Answers, one a line").press("Control+End");
  await page.keyboard.type("\nnar");
  await save(page, "Slashes");
  expect((await storedPuzzle(page, kare)).parts[0].answers).toEqual(["/usr/", "nar"]);
});

test("a begun puzzle is mended, rejudged, and rid of a mistaken answer", async ({ page, kare, open }) => {
  const puzzle = await write(kare, "Begun", { parts: [part("A", ["nar", "yanlış"])] });
  await guess(kare, puzzle, "ayva");
  await open(`#/puzzles/${puzzle.id}?edit`);
  await expect(labelled(page, "Points")).toBeDisabled();
  await expect(button(page, "Add a part")).toHaveCount(0);
  await labelled(page, "Question").fill("Mended?");
  await save(page, "Begun");
  await button(page, "Accept another answer").click();
  await labelled(page, "Answer").fill("ayva");
  await page.getByLabel("Judge earlier guesses again").check();
  await button(page, "Add").click();
  await expect(page.getByText("Earlier guesses that now count: 1")).toBeVisible();
  await button(page, "Remove yanlış").click();
  await button(page, "Remove").click();
  await expect(page.locator(".answers span")).toHaveText(["nar", "ayva"]);
  expect((await storedPuzzle(page, kare)).parts).toMatchObject([
    { id: puzzle.parts[0].id, content: "Mended?" },
  ]);
});

test("what needs a puzzle is named before it is hidden, and then shows as blocked", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await write(kare, "Gate");
  await open(`#/puzzles/${id}?edit`);
  await labelled(page, "Published").uncheck();
  await write(kare, "Garden", { prerequisites: [id] });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("“Garden” opens only after this one.");
  await open(`#/puzzles/${id}`);
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("Garden");
  await button(page, "Close").click();
  await button(page, "Unpublish").click();
  await expect(page.getByRole("dialog")).toContainText("Garden");
  await button(page.getByRole("dialog"), "Unpublish").click();
  await expect(button(page, "Publish")).toBeVisible();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("row").filter({ hasText: "Garden" })).toContainText("Blocked");
});

test("a tournament's puzzle shows that it waits, and deleting it names the tournament", async ({
  page,
  kare,
  open,
}) => {
  const { id } = await write(kare, "Final", { isTeamPuzzle: true, published: false });
  const times = { startsAt: "2099-01-01T10:00:00Z", endsAt: "2099-01-01T12:00:00Z" };
  await kare.api("POST", "/tournaments", { name: "Kış kupası", teamSize: 2, puzzleIds: [id], ...times });
  await open(`#/puzzles/${id}`);
  await expect(page.getByText("Awaits its tournament")).toBeVisible();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("Kış kupası");
});

test("in Turkish, a refused answer is explained in Turkish at its line", async ({ page, kare, open }) => {
  const { id } = await write(kare, "Refused");
  await open(`#/puzzles/${id}?edit`);
  await button(page, "Türkçe").click();
  const answers = labelled(labelled(page, "2. bölüm"), "Yanıtlar, her satıra bir tane");
  await answers.fill("nar\n\n/19(23/");
  await button(page, "Kaydet").click();
  const alert = labelled(page, "2. bölüm").getByRole("alert");
  await expect(alert).toContainText(/^3\. satır: .*düzenli ifade/i);
  await expect(alert).not.toContainText(/parts|unclosed/);
  await expect(answers).toBeFocused();
});

for (const [choice, answers] of [
  ["Keep both", ["nar", "İzmir", "Smyrna"]],
  ["Replace it", ["nar", "Smyrna"]],
]) {
  test(`a second answer after a lost reply and a reload is asked about: ${choice}`, async ({
    page,
    kare,
    open,
  }) => {
    const { id } = await write(kare, choice, { parts: [part("A")] });
    await open(`#/puzzles/${id}`);
    await button(page, "Accept another answer").click();
    await labelled(page, "Answer").fill("İzmir");
    await withLostReply(page, "POST", "puzzles/*/parts/*/answers", () => button(page, "Add").click());
    await page.reload();
    await button(page, "Accept another answer").click();
    await expect(page.getByRole("dialog")).toContainText("may have gone through");
    await labelled(page, "Answer").fill("Smyrna");
    await button(page, "Add").click();
    await expect(page.getByRole("alert")).toContainText("“İzmir” was sent earlier");
    await button(page, choice).click();
    await expect(page.locator(".answers span")).toHaveText(answers);
  });
}

test("a second team crossword after a lost reply and a closed dialog is asked about", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "team" });
  await open(`#/review/${level.id}`);
  await button(page, "Make a team crossword").click();
  await labelled(page, "Title").fill("Twin one");
  await withLostReply(page, "POST", "puzzles", () => button(page, "Make it").click());
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await button(page, "Make a team crossword").click();
  await labelled(page, "Title").fill("Twin two");
  await button(page, "Make it").click();
  await button(page, "Keep both").click();
  await expect(page.locator("h1")).toHaveText("Twin two");
  expect(await titled(kare, "Twin")).toHaveLength(2);
});

test("a correction after a lost reply holds though another part was edited", async ({ page, kare, open }) => {
  const { id } = await write(kare, "Overlaid");
  await open(`#/puzzles/${id}?edit`);
  const answers = labelled(labelled(page, "Part 1"), "Answers, one a line");
  await answers.fill("nar\nyanlış");
  await withLostReply(page, "PATCH", "puzzles/*", () => button(page, "Save").click());
  const parts = [part("A", ["nar", "yanlış"]), { ...part("B"), content: "Theirs?" }];
  await kare.api("PATCH", `/puzzles/${id}`, { parts });
  await answers.fill("nar\ndoğru");
  await save(page, "Overlaid");
  expect((await storedPuzzle(page, kare)).parts).toMatchObject([
    { answers: ["nar", "doğru"] },
    { content: "Theirs?" },
  ]);
});

test("rules that a draft changed before play began can be put back", async ({ page, kare, open }) => {
  const puzzle = await write(kare, "Overtaken", {
    language: "tr",
    parts: [{ ...part("A"), pointsValue: 50 }],
  });
  await open(`#/puzzles/${puzzle.id}?edit`);
  await labelled(page, "Question").fill("Kept?");
  await labelled(page, "Points").fill("70");
  await labelled(page, "Required role").fill("scout");
  await labelled(page, "Language of the answers").selectOption("en");
  await button(page, "Add a part").click();
  await guess(kare, puzzle, "ayva");
  await page.reload();
  await expect(labelled(page, "Smallest team")).toBeDisabled();
  await button(labelled(page, "Part 2"), "Remove").click();
  await labelled(page, "Points").fill("50");
  await labelled(page, "Required role").fill("");
  await labelled(page, "Language of the answers").selectOption("tr");
  await save(page, "Overtaken");
  expect((await storedPuzzle(page, kare)).parts).toMatchObject([{ content: "Kept?", pointsValue: 50 }]);
});
