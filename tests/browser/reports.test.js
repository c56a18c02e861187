import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { liveLevels, playLevel, report } from "./support/players.js";

/** A live level whose first entry a player has reported. */
async function reported(kare, ownQuestion) {
  const [{ id, clues_json }] = await liveLevels(kare, 1);
  const { number, answer: word } = clues_json.across[0];
  const entry = `${number}A`;
  if (ownQuestion) await kare.api("PATCH", `/levels/${id}/clues/${entry}`, { question: ownQuestion });
  await report(kare, id, { entry, reason: "wrong" });
  const [{ clue_id: clueId }] = (await kare.api("GET", "/reports")).reports;
  return { id, entry, word, clueId, played: async () => (await playLevel(kare, id)).text() };
}

const expectNoReports = (page) => expect(page.getByText("No open reports")).toBeVisible();

test("players' reports are shown as text, and the clue is mended in the live level", async ({
  page,
  kare,
  open,
}) => {
  const { id, entry, word, played } = await reported(kare);
  await report(kare, id, { entry, reason: "constructor", note: MARKUP });
  await open("#/reports");
  const card = page.getByRole("region", { name: word });
  for (const text of ["Reports: 2", "Wrong × 1", "“constructor” × 1", MARKUP])
    await expect(card).toContainText(text);
  await expect(card.getByRole("link")).toHaveAttribute("href", `#/review/${id}`);
  await button(card, "Mend").dblclick();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("This is the reported text.");
  await labelled(page, "Clue").fill("Wq 11");
  await withLostReply(page, "PATCH", "clues/*", () => button(page, "Save").click());
  await button(page, "Save").click();
  await expectNoReports(page);
  await expect(page.getByText(`${word}: saved.`)).toBeVisible();
  await expect(page.getByText("Levels changed")).toHaveCount(0);
  expect(await played()).toContain("Wq 11");
});

test("a bank text that was changed already is passed on to the reported level", async ({
  page,
  kare,
  open,
}) => {
  const { clueId, played } = await reported(kare);
  await kare.api("PATCH", `/clues/${clueId}`, { text: "Wq 12" });
  await open("#/reports");
  await button(page, "Mend").click();
  await expect(page.getByText("The bank has another text by now")).toBeVisible();
  await button(page, "Save").click();
  await expectNoReports(page);
  expect(await played()).toContain("Wq 12");
});

test("a clue that the bank lacks is mended in its level, but not over a colleague's text", async ({
  page,
  kare,
  open,
}) => {
  const { id, entry, clueId, played } = await reported(kare, "Wq 13");
  expect(clueId).toBeNull();
  await open("#/reports");
  await button(page, "Mend").click();
  await labelled(page, "Clue").fill("Wq 14");
  await kare.api("PATCH", `/levels/${id}/clues/${entry}`, { question: "Wq theirs" });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("someone else has rewritten");
  await kare.api("PATCH", `/levels/${id}/clues/${entry}`, { question: "Wq 13" });
  await withLostReply(page, "PATCH", "levels/*/clues/*", () => button(page, "Save").click());
  await labelled(page, "Clue").fill("Wq 15");
  await button(page, "Save").click();
  await expectNoReports(page);
  expect(await played()).toContain("Wq 15");
});

test("a clue that is retired everywhere gives way to another of the word's", async ({ page, kare, open }) => {
  const { id, word, clueId } = await reported(kare);
  const question = async () => (await kare.level(id)).clues_json.across[0].question;
  const before = await question();
  await kare.api("POST", "/clues", { word, text: "Wq 16" });
  await open("#/reports");
  await button(page, "Retire everywhere").click();
  await button(page.getByRole("dialog"), "Retire everywhere").click();
  await expectNoReports(page);
  expect(await question()).not.toBe(before);
  expect(
    (await kare.api("GET", `/clues?word=${word}&status=retired`)).clues.map((clue) => clue.id),
  ).toContain(clueId);
});

test("dismissing leaves open a report that came later, even under a double click", async ({
  page,
  kare,
  open,
}) => {
  const { id, entry } = await reported(kare);
  await open("#/reports");
  await button(page, "Dismiss").waitFor();
  await report(kare, id, { entry, reason: "typo" });
  await button(page, "Dismiss").dblclick({ delay: 200 });
  await expect(page.locator(".reported .badge")).toHaveText(["Typo × 1"]);
  await button(page, "Türkçe").click();
  await expect(page.locator(".reported .badge")).toHaveText(["Yazım hatası × 1"]);
  await button(page, "Yok say").click();
  await expect(page.getByText("Açık bildirim yok")).toBeVisible();
});
