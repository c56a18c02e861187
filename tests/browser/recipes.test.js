import { button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";

test("a job takes a layout, a size and chosen words, and its arrow-word is not offered as a daily level", async ({
  page,
  kare,
  open,
}) => {
  await open("#/jobs");
  await button(page, "Ask for a level").click();
  await labelled(page, "Layout").selectOption("cengel");
  await labelled(page, "Size").fill("8x11");
  await labelled(page, "Word 2").fill("mirasu");
  await button(page, "Queue it").click();
  await expect(page.getByRole("alert")).toContainText("MİRASU has no clue");
  await labelled(page, "Clue 2").fill("Wq 21");
  await withLostReply(page, "POST", "jobs", () => button(page, "Queue it").click());
  await labelled(page, "Size").fill("9");
  await button(page, "Queue it").click();
  await expect(page.getByRole("alert")).toContainText("Your earlier request (Easy · Arrow-word · 8×11");
  await labelled(page, "Size").fill("8x11");
  await button(page, "Queue it").click();
  await expect(page.getByRole("cell", { name: "Arrow-word · 8×11 · mirasu=Wq 21" })).toHaveCount(1);

  const levels = await kare.queueOf(2);
  expect(levels.map(({ layout }) => layout)).toEqual(["cengel", undefined]);
  for (const { id } of levels) await kare.api("POST", `/levels/${id}/review`, { review_status: "approved" });
  await page.getByRole("link", { name: "Daily" }).click();
  await button(page, "Schedule a day").click();
  await expect(page.locator(`option[value="${levels[1].id}"]`)).toHaveCount(1);
  await expect(page.locator(`option[value="${levels[0].id}"]`)).toHaveCount(0);
});

test("a profile's settings are saved beside a colleague's, and cleared again", async ({
  page,
  kare,
  open,
}) => {
  const settings = async () => (await kare.api("GET", "/profiles")).settings.medium;
  const before = await settings();
  await open("#/profiles");
  const medium = page.getByRole("region", { name: "Medium" });
  const pruning = medium.getByLabel("Delete untouched levels");
  const save = async (expected) => {
    await button(medium, "Save").click();
    await expect.poll(settings, { timeout: 40_000 }).toMatchObject(expected);
    await expect(medium.locator("form[aria-busy]")).toHaveCount(0);
  };
  await labelled(medium, "Layout").selectOption("cengel");
  await labelled(medium, "Size").fill("5");
  await button(medium, "Save").click();
  await expect(labelled(medium, "Size")).toHaveAttribute("aria-invalid", "true");
  await labelled(medium, "Size").fill("8x11");
  await labelled(medium, "Tags to leave out").fill("proper");
  await labelled(medium, "Its levels, 3 letters").fill("33");
  await pruning.fill("90");
  await kare.api("PATCH", "/profiles/medium", { exclude_tags: ["mature"] });
  await save({
    layout: "cengel",
    size: "8x11",
    exclude_tags: ["proper", "mature"],
    rest_in_difficulty_three_letters: 33,
    prune_after_days: 90,
  });

  await labelled(medium, "Layout").selectOption("kare");
  await labelled(medium, "Size").fill("");
  await pruning.fill("");
  await labelled(medium, "Use checked clues only").check();
  await save({ layout: "kare", size: null, prune_after_days: null, checked_clues_only: true });
  await kare.api("PATCH", "/profiles/medium", before);
});
