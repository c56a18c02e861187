import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";

const SAMPLE_PATH = fileURLToPath(new URL("../../seeds/event.json", import.meta.url));
const sample = JSON.parse(await readFile(SAMPLE_PATH, "utf8"));

const fileOf = (text) => ({ name: "event.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function run(page, file, runs) {
  await labelled(page, "Snapshot (JSON)").setInputFiles(file);
  await labelled(page, "Runs").fill(String(runs));
  await button(page, "Run").click();
}

test.beforeEach(async ({ page, open }) => {
  await open("#/simulations");
  await button(page, "New simulation").click();
});

test("the sample event is run, and its report and charts are those of kare simulate", async ({
  page,
  kare,
}) => {
  await labelled(page, "Seed").fill("tohum");
  await run(page, SAMPLE_PATH, 200);
  const expected = await kare.run(
    "simulate",
    SAMPLE_PATH,
    "--runs",
    "200",
    "--seed",
    "tohum",
    "--format",
    "html",
  );
  await expect(page.getByRole("img", { name: "Points by team" })).toBeVisible({ timeout: 40_000 });
  await expect(page.locator(".report svg")).toHaveCount(expected.match(/<svg/g).length);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the report").click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(expected);

  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("link", { name: "Simulations" }).click();
  await expect(page.getByRole("row").filter({ hasText: "200 / 200" })).toContainText(sample.eventName);
});

test("a report lists the snapshot's warnings, and keeps markup in names as text", async ({ page }) => {
  const snapshot = structuredClone({ ...sample, eventName: MARKUP, unlockPointsRequiredPerRow: 1000 });
  snapshot.teams[0].teamName = MARKUP;
  await run(page, fileOf(JSON.stringify(snapshot)), 20);
  await expect(page.getByRole("cell", { name: MARKUP })).toBeVisible({ timeout: 40_000 });
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expect(page.getByText("row 1 cannot open")).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a bad snapshot's faults are listed with their paths", async ({ page }) => {
  await run(page, fileOf("not JSON"), 20);
  await expect(page.getByRole("alert")).toContainText("The file is not JSON.");
  await run(page, fileOf(JSON.stringify({ ...sample, durationSeconds: -1 })), 20);
  await expect(page.getByRole("alert").getByRole("listitem")).toContainText(["durationSeconds"]);
});

test("a long simulation shows its progress, outlasts a failed poll, and can be cancelled", async ({
  page,
}) => {
  await run(page, SAMPLE_PATH, 10_000_000);
  const progress = page.getByRole("progressbar", { name: "Runs" });
  await expect(progress).toHaveAttribute("max", "10000000");
  await page.route("**/admin/simulations/*", (route) => route.abort(), { times: 1 });
  await button(page, "Try again").click();
  await expect(progress).not.toHaveAttribute("value", "0", { timeout: 40_000 });
  await button(page, "Cancel the simulation").click();
  await expect(page.getByText("Cancelled", { exact: true })).toBeVisible();
});

test("a snapshot that is not UTF-8 is refused at its field", async ({ page }) => {
  const buffer = Buffer.from(JSON.stringify({ ...sample, eventName: "Güz" }), "latin1");
  await run(page, { ...fileOf(""), buffer }, 20);
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await expect(labelled(page, "Snapshot (JSON)")).toHaveAttribute("aria-invalid", "true");
});

test("a simulation that is corrected after a lost reply replaces the first", async ({ page, kare }) => {
  const file = fileOf(JSON.stringify({ ...sample, eventName: "Corrected" }));
  await withLostReply(page, "POST", "simulations", () => run(page, file, 10_000_000));
  await run(page, file, 20);
  await button(page, "Replace it").click();
  await expect(page.locator("h1")).toHaveText("Corrected");
  const { simulations } = await kare.api("GET", "/simulations");
  expect(simulations.slice(0, 2)).toMatchObject([{ runs: 20 }, { runs: 10_000_000, status: "cancelled" }]);
});

test("the dialog opens again after it was closed with a file chosen", async ({ page }) => {
  await labelled(page, "Snapshot (JSON)").setInputFiles(SAMPLE_PATH);
  await labelled(page, "Runs").fill("30");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await button(page, "New simulation").click();
  await expect(labelled(page, "Runs")).toHaveValue("30");
});
