import { button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";

const search = async (kare, start) => (await kare.api("GET", `/words?q=${start}`)).words;

async function edit({ page, kare, open }, word) {
  const added = (await kare.api("POST", "/words", { word, difficulty: "easy", definition: "Wq 1" })).word;
  await open(`#/words?q=${word}`);
  await button(page, word).click();
  return `/words/${added.id}`;
}

async function save(page) {
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("two admins' changes to a word are merged, and a clash is asked about", async ({ page, kare, open }) => {
  const path = await edit({ page, kare, open }, "ZZBAL");
  await labelled(page, "Clue").fill("Wq mine");
  await kare.api("PATCH", path, { definition: "Wq theirs", difficulty: "hard" });
  await button(page, "Save").dblclick();
  await expect(page.getByRole("alert")).toContainText("Clue: Wq theirs");
  expect((await kare.api("GET", path)).word.definition).toBe("Wq theirs");
  await button(page, "Save mine instead").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await kare.api("GET", path)).word).toMatchObject({ definition: "Wq mine", difficulty: "hard" });
});

test("a change that lands during a save is not erased, and nothing can be typed meanwhile", async ({
  page,
  kare,
  open,
}) => {
  const path = await edit({ page, kare, open }, "ZZCAM");
  await labelled(page, "Clue").fill("Wq mine");
  await page.route(`**/admin${path}`, async (route) => {
    if (route.request().method() === "PATCH") {
      await expect(labelled(page, "Clue")).not.toBeEditable();
      await kare.api("PATCH", path, { definition: "Wq theirs" });
    }
    await route.continue();
  });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Clue: Wq theirs");
});

test("an edit that is taken back after a lost reply is taken back on the server too", async ({
  page,
  kare,
  open,
}) => {
  const path = await edit({ page, kare, open }, "ZZDAL");
  await labelled(page, "Clue").fill("Wq 2");
  await withLostReply(page, "PATCH", "words/*", () => button(page, "Save").click());
  await labelled(page, "Clue").fill("Wq 1");
  await save(page);
  expect((await kare.api("GET", path)).word.definition).toBe("Wq 1");
});

test("a new word that is corrected after a lost reply and a reload is stored once", async ({
  page,
  kare,
  open,
}) => {
  await open("#/words");
  await button(page, "Add a word").click();
  await labelled(page, "Word").fill("zzekmk");
  await withLostReply(page, "POST", "words", () => button(page, "Add").click());
  await page.reload();
  await button(page, "Add a word").click();
  await expect(page.getByText("may have gone through")).toBeVisible();
  await labelled(page, "Word").fill("zzekmek");
  await labelled(page, "Clue").fill("Wq 3");
  await button(page, "Add").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await search(kare, "zzek")).toMatchObject([{ word: "ZZEKMEK", definition: "Wq 3" }]);
});

test("a misspelled word is respelled and deleted", async ({ page, kare, open }) => {
  await edit({ page, kare, open }, "ZZFIL");
  await labelled(page, "Word").fill("zzf1l");
  await button(page, "Save").click();
  await expect(labelled(page, "Word")).toHaveAttribute("aria-invalid", "true");
  await labelled(page, "Word").fill("zzfil");
  await save(page);
  await button(page, "ZZFİL").click();
  await button(page, "Delete the word").click();
  await button(page, "Delete").click();
  await expect(page.getByText("The word was deleted.")).toBeVisible();
  expect(await search(kare, "zzf")).toEqual([]);
});

test("a word that a level holds is locked instead of deleted", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { answer } = level.clues_json.across[0];
  await open(`#/words?q=${answer}`);
  await button(page, answer).click();
  await button(page, "Delete the word").click();
  await button(page, "Delete").click();
  await button(page, "Lock it instead").click();
  await expect(page.getByRole("row").filter({ has: button(page, answer) })).toContainText("Locked");
  await kare.api("PATCH", `/words/${answer}`, { locked: false });
});

test("words are listed in Turkish order", async ({ page, kare, open }) => {
  const words = ["ZZGC", "ZZGÇ", "ZZGD", "ZZGI", "ZZGİ", "ZZGZ"];
  for (const word of words) await kare.api("POST", "/words", { word, difficulty: "easy" });
  await open("#/words?q=zzg");
  await expect(page.locator("tbody").getByRole("button")).toHaveText(words);
});

test("respelling a word that a level holds locks the old one, even after a lost reply", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  const { answer } = level.clues_json.across[0];
  await open(`#/words?q=${answer}`);
  await button(page, answer).click();
  await labelled(page, "Word").fill("zzhat");
  await withLostReply(page, "PATCH", "words/*", () => button(page, "Save").click());
  await labelled(page, "Clue").fill("Wq 5");
  await save(page);
  expect(await search(kare, "zzh")).toMatchObject([{ word: "ZZHAT", definition: "Wq 5", locked: false }]);
  expect((await kare.api("GET", `/words/${answer}`)).word.locked).toBe(true);
  await kare.api("PATCH", `/words/${answer}`, { locked: false });
});

test("saving onto a word that was locked meanwhile is asked about", async ({ page, kare, open }) => {
  const path = await edit({ page, kare, open }, "ZZJET");
  await labelled(page, "Clue").fill("Wq 6");
  await kare.api("PATCH", path, { locked: true });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("ZZJET has been locked");
  expect((await kare.api("GET", path)).word.definition).toBe("Wq 1");
  await button(page, "Save to the locked word").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await kare.api("GET", path)).word).toMatchObject({ definition: "Wq 6", locked: true });
});
