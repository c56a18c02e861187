import { button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { liveLevels } from "./support/players.js";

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
  await button(page, "Replace it").click();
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

test("a word's clues are added, edited, retired and brought back, and the form follows the first", async ({
  page,
  kare,
  open,
}) => {
  await edit({ page, kare, open }, "ZZKUM");
  const line = (text) => page.getByRole("listitem").filter({ hasText: text });
  const inner = page.getByRole("dialog").nth(1);
  await labelled(page, "Tier").selectOption("hard");
  await button(page, "Add a clue").click();
  await labelled(inner, "Clue").fill("Wq 2");
  await withLostReply(page, "POST", "clues", () => button(inner, "Add").click());
  await labelled(inner, "Clue").fill("Wq 3");
  await button(inner, "Add").click();
  await button(inner, "Replace it").click();
  await button(line("Wq 3"), "Edit").click();
  await labelled(inner, "Clue").fill("Wq 4");
  await button(inner, "Save").click();
  await expect(line("Wq 4")).toContainText("Checked Uses: 0");
  await expect(line("Wq")).toHaveCount(2);

  await button(line("Wq 1"), "Retire").dblclick({ delay: 200 });
  await expect(line("Wq 1")).toContainText("Retired");
  await expect(labelled(page, "Clue")).toHaveValue("Wq 4");
  await expect(labelled(page, "Tier")).toHaveValue("hard");
  await button(line("Wq 1"), "Bring back").click();
  await expect(line("Wq 1")).toContainText("Checked");
  await button(page, "Cancel").click();
  await expect(page.getByRole("cell", { name: "Wq 4" })).toBeVisible();
});

test("emptying the clue asks before it retires them all", async ({ page, kare, open }) => {
  await edit({ page, kare, open }, "ZZLAF");
  const retired = async () => (await kare.api("GET", "/clues?word=ZZLAF&status=retired")).total;
  await kare.api("POST", "/clues", { word: "ZZLAF", text: "Wq 2" });
  await labelled(page, "Clue").fill("");
  await button(page, "Save").dblclick();
  await expect(page.getByRole("alert")).toContainText("retires all the clues of ZZLAF");
  expect(await retired()).toBe(0);
  await button(page, "Retire them all").click();
  await expect.poll(retired).toBe(2);
});

test("locking a word names the live levels that hold it, and its editor leads to its levels", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await liveLevels(kare, 1);
  const { answer } = level.clues_json.across[0];
  await open(`#/words?q=${answer}`);
  await button(page, answer).click();
  await page.getByLabel("Locked: no new level").check();
  await button(page, "Save").click();
  const link = page.getByRole("link", { name: level.id.slice(0, 8) });
  await expect(page.getByRole("dialog", { name: `${answer} is locked` }).locator(link)).toBeVisible();
  await kare.api("PATCH", `/words/${answer}`, { locked: false });
  await page.keyboard.press("Escape");
  await button(page, answer).click();
  await page.getByRole("link", { name: "Levels that hold it" }).click();
  await expect(page.locator(`a[href*="${level.id}"]`).first()).toBeVisible();
});

test("an idiom's editor shows its spaces", async ({ page, kare, open }) => {
  await kare.api("POST", "/words", { word: "ZZMAVİGÖK", difficulty: "easy" });
  // Only an import gives a word its spelling.
  await page.route("**/admin/words?*", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, words: [{ ...json.words[0], spelling: "ZZMAVİ GÖK" }] } });
  });
  await open("#/words?q=zzm");
  await button(page, "ZZMAVİGÖK").click();
  await expect(page.getByText("Written as ZZMAVİ GÖK")).toBeVisible();
});

test("a clue typed for a word that a colleague deletes can still be saved", async ({ page, kare, open }) => {
  const path = await edit({ page, kare, open }, "ZZSON");
  await labelled(page, "Clue").fill("Wq mine");
  await fetch(`${kare.origin}/admin${path}`, {
    method: "DELETE",
    headers: { Authorization: `Bearer ${await kare.token("--admin")}` },
  });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("ZZSON has been deleted");
  await page.reload();
  await button(page, "Open the draft").click();
  await button(page, "Add").click();
  await button(page, "Add it again").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await kare.api("GET", path)).word).toMatchObject({ word: "ZZSON", definition: "Wq mine" });
});
