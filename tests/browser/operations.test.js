import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";

test("the stock counts pending levels and leads to them", async ({ page, kare, open }) => {
  await kare.queueOf(2);
  await open("#/stock");
  await page.locator('[data-title="Pending"]').getByRole("link", { name: "2" }).click();
  await expect(page.getByText("2 in all")).toBeVisible();
});

test("a word's new clue reaches the pending level that holds it", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { answer } = level.clues_json.across[0];
  await open("#/words");
  await labelled(page, "Search").fill(answer.toLocaleLowerCase("tr"));
  await expect(page).toHaveURL(/q=/);
  await button(page, answer).click();
  await labelled(page, "Clue").fill("Wq 4");
  await button(page, "Save").click();
  await expect(page.getByRole("cell", { name: "Wq 4" })).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".question").first()).toHaveText("Wq 4");
});

test("a word is added", async ({ page, open }) => {
  await open("#/words");
  await button(page, "Add a word").click();
  await labelled(page, "Word").fill("zıpzıpçık");
  await button(page, "Add").click();
  await expect(button(page, "ZIPZIPÇIK")).toBeVisible();
});

test("a profile refuses bad shares, and saves only what changed", async ({ page, kare, open }) => {
  await open("#/profiles");
  const expert = page.getByRole("region", { name: "Expert" });
  await labelled(expert, "Easy").fill("4");
  await button(expert, "Save").click();
  await expect(expert.getByRole("alert")).toContainText("add up to 100");
  await kare.api("PATCH", "/profiles/expert", { cooldown_days: 7 });
  await labelled(expert, "Medium").fill("24");
  await button(expert, "Save").click();
  await expect(page.getByText("The profile was saved.")).toBeVisible();
  const { profiles } = await kare.api("GET", "/profiles");
  expect(profiles.at(-1)).toMatchObject({ ratios: { easy: 4, medium: 24 }, cooldown_days: 7 });
});

test("a job is queued", async ({ page, kare, open }) => {
  await open("#/jobs");
  await button(page, "Ask for a level").click();
  await button(page, "Queue it").click();
  await expect(page.getByRole("cell", { name: "Queued" })).toBeVisible();
  await kare.queueOf(1);
});

test("a failed job shows its error, as text", async ({ page, kare, open }) => {
  await kare.queueOf(1);
  // No route makes a job fail, so a real one is altered on its way.
  const { jobs } = await kare.api("GET", "/jobs");
  const json = { jobs: [{ ...jobs[0], status: "failed", last_error: MARKUP }], next_cursor: null };
  await page.route("**/admin/jobs?status=failed", (route) => route.fulfill({ json }));
  await open("#/jobs");
  await labelled(page, "Status").selectOption("failed");
  await expect(page.getByRole("cell", { name: MARKUP })).toBeVisible();
});

test("a day is scheduled and freed, and the day that is offered is Istanbul's tomorrow", async ({
  page,
  kare,
  open,
}) => {
  await page.clock.setFixedTime("2098-12-31T21:30:00Z");
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved" });
  await open("#/daily");
  await button(page, "Schedule a day").click();
  await expect(labelled(page, "Day")).toHaveValue("2099-01-02");
  await labelled(page, "Level").selectOption(level.id);
  await button(page, "Schedule").click();
  await expect(page.getByRole("link", { name: level.id.slice(0, 8) })).toBeVisible();
  await button(page, "Remove").click();
  await expect(page.getByText("No day is scheduled")).toBeVisible();
});
