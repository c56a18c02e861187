import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { MARKUP, button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { loseReply } from "./support/link.js";
import { withLostReply } from "./support/lost-replies.js";
import { liveLevels, playLevel } from "./support/players.js";

const places = (page) => page.getByRole("list", { name: "Places" }).getByRole("listitem");
const agree = (page, label) => button(page.getByRole("dialog"), label).click();
const stopPolls = (page) =>
  page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
const allPacks = async (kare) => (await kare.api("GET", "/packs")).packs;
const order = (kare, count, more) =>
  kare.api("POST", "/packs", { name: "Yaz", count, from: "easy", to: "medium", ...more });

// A pack's queued jobs would take the ticks of later tests.
test.afterEach(async ({ kare }) => {
  for (const { id, levels } of await Promise.all(
    (await allPacks(kare)).map(({ id }) => kare.api("GET", `/packs/${id}`)),
  ))
    await kare.api("PATCH", `/packs/${id}`, {
      published: false,
      remove: levels.map((place) => place.place_id),
    });
});

test("a pack is ordered, reviewed, refilled and published, and only then do guests get its levels", async ({
  page,
  kare,
  open,
}) => {
  test.slow();
  // Jobs that other tests left would take the pack's ticks.
  const { jobs } = await kare.api("GET", "/jobs?status=queued");
  if (jobs.length > 0) await kare.run("tick", "--count", String(jobs.length));
  await open("#/packs");
  await button(page, "Order a pack").click();
  await labelled(page, "Name").fill(MARKUP);
  await labelled(page, "Levels").fill("2");
  await labelled(page, "To").selectOption("medium");
  await button(page, "Order").dblclick();
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expect(places(page)).toContainText(["Being made", "Being made"]);
  await expect(button(page, "Publish")).toBeDisabled();
  const address = page.url();
  const levels = async () => (await kare.api("GET", `/packs/${address.split("/").at(-1)}`)).levels;

  await kare.run("tick", "--count", "2");
  await expect(places(page)).toContainText(["Pending", "Pending"]);
  const [rejected, second] = await levels();
  await expect(
    page.getByRole("img", {
      name: `from ${rejected.computed_difficulty_score} to ${second.computed_difficulty_score}`,
    }),
  ).toBeVisible();
  await page.getByRole("link", { name: "Review its levels (2)" }).click();
  await expectLevel(page, rejected);
  await page.keyboard.press("r");
  await labelled(page, "Why?").fill("Dull");
  await page.keyboard.press("Control+Enter");
  await expectLevel(page, second);
  await page.goto(address);
  await expect(places(page).first()).toContainText("Being refilled");

  await kare.run("tick", "--count", "1");
  await expect(places(page).first()).toContainText(/Pending.*Rejected here: 1/);
  const [refill] = await levels();
  await places(page).first().getByRole("link").click();
  for (const level of [refill, second]) {
    await expectLevel(page, level);
    await page.keyboard.press("a");
  }
  await expect(page.getByText("Nothing to review")).toBeVisible();
  await page.goto(address);
  expect((await playLevel(kare, refill.id)).status).toBe(404);
  await button(page, "Publish").dblclick();
  await agree(page, "Publish");
  await expect(button(page, "Unpublish")).toBeVisible();
  await expect(button(page, "Delete")).toHaveCount(0);
  expect((await playLevel(kare, refill.id)).status).toBe(200);

  await page.getByRole("link", { name: "Stock" }).click();
  const [easy] = (await kare.api("GET", "/stock")).stock;
  await page.locator('[data-title="Approved, pack"] a').first().click();
  await expect(page.getByText(`${easy.approved_pack} in all`)).toBeVisible();

  await page.goto(address);
  await button(page, "Unpublish").click();
  await agree(page, "Unpublish");
  await expect(button(page, "Publish")).toBeEnabled();
  expect((await playLevel(kare, refill.id)).status).toBe(404);
});

test("a bad order is refused at its field, in Turkish", async ({ page, open }) => {
  await open("#/packs");
  await button(page, "Türkçe").click();
  await button(page, "Paket iste").click();
  await labelled(page, "Ad").fill("Kış");
  await labelled(page, "Tür").selectOption("cengel");
  const refusedAt = async (name) => {
    await button(page, "İste").click();
    await expect(labelled(page, name)).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByRole("alert")).toContainText(/[çğıöşü]|olamaz/);
  };
  for (const [name, value] of [
    ["Boyut", "8x40"],
    ["Boyut", "büyük"],
    ["Boyut", "5"],
    ["Tema", "yokböyle"],
    ["Üst veri (JSON)", "[1]"],
    ["Üst veri (JSON)", '{"n": 12345678901234567890}'],
  ]) {
    await labelled(page, name).fill(value);
    await refusedAt(name);
    await labelled(page, name).fill("");
  }
  await labelled(page, "İlk zorluk").selectOption("expert");
  await refusedAt("Son zorluk");
});

test("an order whose replies are lost, repeated and corrected, makes one pack", async ({
  page,
  kare,
  open,
}) => {
  const before = (await allPacks(kare)).length;
  await open("#/packs");
  await button(page, "Order a pack").click();
  await labelled(page, "Name").fill("Güz");
  await labelled(page, "Layout").selectOption("cengel");
  await labelled(page, "Size").fill("8 × 11");
  await labelled(page, "Can be played offline").check();
  await labelled(page, "Metadata (JSON)").fill('{"icon": "leaf"}');
  await withLostReply(page, "POST", "packs", () => button(page, "Order").click());
  await labelled(page, "Levels").fill("3");
  await button(page, "Order").click();
  await withLostReply(page, "POST", "packs", () => button(page, "Replace it").click());
  await page.reload();
  await button(page, "Order a pack").click();
  await button(page, "Order").click();
  await button(page, "Replace it").click();
  await expect(places(page)).toHaveCount(3);
  const packs = await allPacks(kare);
  expect(packs).toHaveLength(before + 1);
  expect(packs[0]).toMatchObject({
    recipe: { layout: "cengel", size: "8x11" },
    offline: true,
    metadata: { icon: "leaf" },
  });

  await page.getByRole("link", { name: "Jobs" }).click();
  const job = page.getByRole("row").nth(1);
  await expect(job).toContainText("Arrow-word · 8×11");
  await job.getByRole("link").click();
  await button(page, "Delete").click();
  await agree(page, "Delete");
  await expect(page.locator("h1")).toHaveText("Packs");
  expect(await allPacks(kare)).toHaveLength(before);
});

test("places are moved by keyboard and on a phone, and never over a colleague's order", async ({
  page,
  kare,
  open,
}) => {
  const { id, levels } = await order(kare, 4);
  const [a, b, c, d] = levels.map((place) => place.place_id);
  const stored = async () => (await kare.api("GET", `/packs/${id}`)).levels.map((place) => place.place_id);
  await page.setViewportSize({ width: 360, height: 740 });
  // No poll may show the colleague's order early.
  await stopPolls(page);
  await open(`#/packs/${id}`);
  await button(places(page).first(), "Move down").focus();
  for (const index of [1, 2]) {
    await page.keyboard.press("Enter");
    await expect(button(places(page).nth(index), "Move down")).toBeFocused();
  }
  expect(await stored()).toEqual([b, c, a, d]);
  await button(places(page).nth(1), "Move up").dblclick({ delay: 100 });
  await expect(button(places(page).first(), "Move up")).toHaveAttribute("data-control", new RegExp(c));
  expect(await stored()).toEqual([c, b, a, d]);

  await kare.api("PATCH", `/packs/${id}`, { levels: [a, b, c, d] });
  await button(places(page).first(), "Move down").click();
  await expect(page.getByRole("alert")).toContainText("the pack has changed");
  expect(await stored()).toEqual([a, b, c, d]);

  await button(places(page).last(), "Move to…").click();
  await labelled(page, "To place").fill("1");
  await withLostReply(page, "PATCH", "packs/*", () => button(page, "Move").click());
  await button(page, "Move").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(places(page).last(), "Remove").click();
  await agree(page, "Remove");
  await expect(places(page)).toHaveCount(3);
  expect(await stored()).toEqual([d, a, b]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("approved levels are added, the pack is renamed beside a colleague, and its booklet is saved", async ({
  page,
  kare,
  open,
}) => {
  const levels = await liveLevels(kare, 2);
  const { id } = await order(kare, 0);
  await open(`#/packs/${id}`);
  await button(page, "Add approved levels").click();
  await page.getByRole("checkbox").first().waitFor();
  while (await button(page, "Show more").isVisible()) {
    const shown = await page.getByRole("checkbox").count();
    await button(page, "Show more").click();
    await page.getByRole("checkbox").nth(shown).waitFor();
  }
  for (const level of levels.toReversed())
    await page.getByRole("checkbox", { name: level.id.slice(0, 8) }).check();
  await withLostReply(page, "PATCH", "packs/*", () => button(page, "Add").click());
  await button(page, "Add").click();
  await expect(places(page)).toContainText(levels.toReversed().map((level) => level.id.slice(0, 8)));

  await button(page, "Name and settings").click();
  await labelled(page, "Name").fill("Bahar");
  await kare.api("PATCH", `/packs/${id}`, { metadata: { theirs: 1 } });
  await button(page, "Save").click();
  await expect(page.locator("h1")).toHaveText("Bahar");
  expect((await kare.api("GET", `/packs/${id}`)).metadata).toEqual({ theirs: 1 });

  await button(page, "Booklet").click();
  await labelled(page, "Paper").selectOption("a5");
  await labelled(page, "Numbering").selectOption("lines");
  await labelled(page, "First place").fill("2");
  const [request, file] = await Promise.all([
    page.waitForRequest("**/export?*"),
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(request.url()).toContain("paper=a5&numbering=lines&first=2&last=2");
  expect(await readFile(await file.path(), "utf8")).toContain("Bahar");
});

test("a pack whose job failed says why, and is tried again", async ({ page, kare, open }) => {
  const { id, levels } = await order(kare, 1);
  // No route makes a job fail.
  const fail = `update generation_jobs set status = 'failed', last_error = 'Out of words' where place_id = '${levels[0].place_id}'`;
  await promisify(execFile)("psql", ["-Xqc", fail, kare.databaseUrl]);
  await open("#/packs");
  await page.getByRole("row").filter({ hasText: "Stalled" }).getByRole("link").click();
  await expect(page.getByText("Out of words")).toBeVisible();
  await button(page, "Try them again").click();
  await expect(places(page)).toContainText(["Being made"]);
  expect((await kare.api("GET", `/packs/${id}`)).problem).toBeNull();
});

test("a pack shows as published though the reply was lost", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "pack" });
  const { id } = await order(kare, 0);
  await kare.api("PATCH", `/packs/${id}`, { add: [level.id] });
  // No poll may bring the news.
  await stopPolls(page);
  await open(`#/packs/${id}`);
  await expect(page.getByRole("img", { name: /^Scores go from \d+ to \d+\.$/ })).toBeVisible();
  await button(page, "Publish").click();
  await loseReply(page, `**/admin/packs/${id}`);
  await agree(page, "Publish");
  await expect(button(page, "Unpublish")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a pack's page goes on updating after a poll fails", async ({ page, kare, open }) => {
  const { id } = await order(kare, 1);
  await open(`#/packs/${id}`);
  await expect(places(page)).toHaveCount(1);
  await page.route(`**/admin/packs/${id}`, (route) => route.abort());
  await expect(page.getByRole("alert")).toContainText("Kare could not be reached");
  await page.unroute(`**/admin/packs/${id}`);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
