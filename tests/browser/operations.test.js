import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { loseRequest } from "./support/link.js";
import { withLostReply } from "./support/lost-replies.js";

test("the stock counts pending levels and leads to them", async ({ page, kare, open }) => {
  await kare.queueOf(2);
  await open("#/stock");
  await page.locator('[data-title="Pending"]').getByRole("link", { name: "2" }).click();
  await expect(page.getByText("2 in all")).toBeVisible();
});

test("a word's new clue reaches the pending level that holds it", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const { answer, number } = level.clues_json.across[0];
  // The field holds the word's first clue, and the level may have taken another.
  const { definition } = (await kare.api("GET", `/words/${answer}`)).word;
  await kare.api("PATCH", `/levels/${level.id}/clues/${number}A`, {
    question: "Wq 3",
    scope: "word",
    seen_definition: definition,
  });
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
  await expect(page.getByText("The profile was saved.")).toBeVisible({ timeout: 40_000 });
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

test("a job whose reply was lost is queued once, and another difficulty is not passed off as it", async ({
  page,
  kare,
  open,
}) => {
  const queued = async () =>
    (await kare.api("GET", "/jobs?status=queued")).jobs.map((job) => job.target_difficulty);
  await open("#/jobs");
  await button(page, "Ask for a level").click();
  await withLostReply(page, "POST", "jobs", () => button(page, "Queue it").click());
  await page.reload();
  await button(page, "Ask for a level").click();
  await labelled(page, "Difficulty").selectOption("medium");
  await button(page, "Queue it").click();
  await expect(page.getByRole("alert")).toContainText("Your earlier request (Easy)");
  expect(await queued()).toEqual(["easy"]);
  await button(page, "Queue this one too").click();
  await expect(page.getByRole("cell", { name: "Queued" })).toHaveCount(2);
  await kare.queueOf(2);
});

async function approved(kare, ...audiences) {
  const levels = await kare.queueOf(audiences.length);
  for (const [index, { id }] of levels.entries())
    await kare.api("POST", `/levels/${id}/review`, { review_status: "approved", audience: audiences[index] });
  return levels;
}

test("the stock's solo and team counts lead to the rows that were counted", async ({ page, kare, open }) => {
  await approved(kare, "solo", "team");
  const [easy] = (await kare.api("GET", "/stock")).stock;
  for (const audience of ["solo", "team"]) {
    await open("#/stock");
    await page.locator(`[data-title="Approved, ${audience}"] a`).first().click();
    await expect(page.getByText(`${easy[`approved_${audience}`]} in all`)).toBeVisible();
    await expect(page.locator(`tbody .badge.${audience}`)).toHaveCount(easy[`approved_${audience}`]);
  }
});

test("the next free day and unused levels are offered, and a warning names what would change", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await approved(kare, "solo", "solo");
  const { next_free_day: taken } = await kare.api("GET", "/daily");
  await kare.api("PUT", `/daily/${taken}`, { level_id: first.id });
  const levelOn = async (day) =>
    (await kare.api("GET", "/daily")).days.find((one) => one.day === day)?.level_id;
  await open("#/daily");
  await button(page, "Schedule a day").click();
  await expect(labelled(page, "Day")).toHaveValue((await kare.api("GET", "/daily")).next_free_day);
  await labelled(page, "Level").selectOption(second.id);
  await expect(page.locator(`option[value="${first.id}"]`)).toHaveCount(0);

  await kare.api("PUT", "/daily/2099-01-01", { level_id: first.id });
  await kare.api("PUT", "/daily/2099-01-02", { level_id: second.id });
  await labelled(page, "Day").fill("2099-01-01");
  await button(page, "Schedule").click();
  await expect(page.getByRole("alert").getByRole("listitem")).toContainText([
    "2 January 2099",
    first.id.slice(0, 8),
  ]);
  expect(await levelOn("2099-01-01")).toBe(first.id);
  await button(page, "Schedule it anyway").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await levelOn("2099-01-01")).toBe(second.id);

  const row = page.getByRole("row").filter({ hasText: " 2 January 2099" });
  await button(row, "Remove").click();
  await expect(row).toHaveCount(0);
});

test("a day that is corrected after a lost reply is scheduled once", async ({ page, kare, open }) => {
  const [level] = await approved(kare, "solo");
  await open(`#/review/${level.id}`);
  await button(page, "Make it a daily level").click();
  await labelled(page, "Day").fill("2098-05-01");
  await withLostReply(page, "PUT", "daily/*", () => button(page, "Schedule").click());
  await labelled(page, "Day").fill("2098-05-02");
  await button(page, "Schedule").click();
  await expect(page.getByRole("row").filter({ hasText: level.id.slice(0, 8) })).toContainText([
    " 2 May 2098",
  ]);
  await expect(page.getByText(" 1 May 2098")).toHaveCount(0);
});

test("a profile that cannot work is refused at the field, with a value that works", async ({
  page,
  kare,
  open,
}) => {
  const before = await kare.api("GET", "/profiles");
  await open("#/profiles");
  const hard = page.getByRole("region", { name: "Hard" });
  await labelled(hard, "Smallest side").fill("13");
  await labelled(hard, "Largest side").fill("13");
  await labelled(hard, "Fewest words").fill("20");
  await labelled(hard, "Most words").fill("24");
  await button(hard, "Save").click();
  await expect(labelled(hard, "Most words")).toHaveAttribute("aria-invalid", "true", { timeout: 40_000 });
  await expect(hard.getByRole("alert")).toContainText(/\d\d/);
  await expect(hard.getByRole("alert")).not.toContainText("_");
  expect(await kare.api("GET", "/profiles")).toEqual(before);
});

test("a profile's restored draft says so, and asks before it replaces a newer value", async ({
  page,
  kare,
  open,
}) => {
  await open("#/profiles");
  const medium = page.getByRole("region", { name: "Medium" });
  await labelled(medium, "Days").fill("11");
  await kare.api("PATCH", "/profiles/medium", { cooldown_days: 12 });
  await page.reload();
  await expect(medium.getByText("It has been changed since.")).toBeVisible();
  await button(medium, "Save").click();
  await expect(medium.getByRole("alert")).toContainText("Days: 12");
  await button(medium, "Take theirs").click();
  await expect(labelled(medium, "Days")).toHaveValue("12");
});

test("an empty or impossible value is refused in the page's language, not the browser's", async ({
  page,
  open,
}) => {
  await open("#/profiles");
  await button(page, "Türkçe").click();
  const easy = page.getByRole("region", { name: "Kolay" });
  for (const [value, sentence] of [
    ["", "Bu alan boş bırakılamaz."],
    ["16", "En çok 15 olabilir."],
  ]) {
    await labelled(easy, "En uzun kenar").fill(value);
    await button(easy, "Kaydet").click();
    await expect(easy.getByRole("alert")).toHaveText(sentence);
    await expect(labelled(easy, "En uzun kenar")).toBeFocused();
  }
  await labelled(easy, "En kısa kenar").fill("12");
  await labelled(easy, "En uzun kenar").fill("9");
  await button(easy, "Kaydet").click();
  await expect(labelled(easy, "En uzun kenar")).toHaveAttribute("aria-invalid", "true");
  await expect(easy.getByRole("alert")).not.toContainText(/_|must|from/);
});

test("Remove asks before it takes off a booking that is newer than its row", async ({ page, kare, open }) => {
  const [first, second] = await approved(kare, "solo", "solo");
  const row = ({ id }) => page.getByRole("row").filter({ hasText: id.slice(0, 8) });
  await kare.api("PUT", "/daily/2097-03-01", { level_id: first.id });
  await open("#/daily");
  await row(first).waitFor();
  await kare.api("PUT", "/daily/2097-03-01", { level_id: second.id });
  await button(row(first), "Remove").click();
  await expect(page.getByRole("dialog")).toContainText(second.id.slice(0, 8));
  await button(page, "Cancel").click();
  await button(row(second), "Remove").click();
  await expect(row(second)).toHaveCount(0);
});

test("a job like an unanswered one from a closed dialog asks, if that one arrived", async ({
  page,
  kare,
  open,
}) => {
  const queued = async () => (await kare.api("GET", "/jobs?status=queued")).jobs.length;
  const queue = () => button(page, "Queue it").click();
  const queueInNewDialog = async () => {
    await button(page, "Close").click();
    await expect(page.locator("dialog")).toHaveCount(0);
    await button(page, "Ask for a level").click();
    await queue();
  };
  const before = await queued();
  await open("#/jobs");
  await button(page, "Ask for a level").click();
  await loseRequest(page, "**/admin/jobs");
  await queue();
  await expect(page.getByRole("alert")).toContainText("could not be reached");
  await queueInNewDialog();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await queued()).toBe(before + 1);

  await button(page, "Ask for a level").click();
  await withLostReply(page, "POST", "jobs", queue);
  await queueInNewDialog();
  await button(page, "Queue this one too").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await queued()).toBe(before + 3);
  await kare.queueOf(before + 3);
});
