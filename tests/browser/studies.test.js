import { readFile } from "node:fs/promises";
import { SAMPLE_EVENT, downloadBy, jsonFile } from "./support/files.js";
import { button, expect, labelled, test } from "./support/fixtures.js";

/** A day is quick to balance. */
const snapshot = { ...SAMPLE_EVENT, eventName: "Studied", durationSeconds: 50_000 };

async function begin(page, open, kind) {
  await open("#/simulations");
  await button(page, "New simulation").click();
  await labelled(page, "Kind").selectOption(kind);
  await labelled(page, "Snapshot (JSON)").setInputFiles(jsonFile(snapshot));
  await labelled(page, "Runs").fill("24");
}

async function expectRefusalAt(page, label) {
  await button(page, "Run").click();
  await expect(labelled(page, label)).toHaveAttribute("aria-invalid", "true");
}

async function expectReport(page, kind) {
  await button(page, "Run").click();
  await expect(page.locator(".report table").first()).toBeVisible({ timeout: 40_000 });
  await expect(page.getByText(`${kind} · `)).toBeVisible();
}

test("a comparison blames the right file, and its report follows the language", async ({ page, open }) => {
  await begin(page, open, "compare");
  const other = "Changed snapshot (JSON)";
  await labelled(page, other).setInputFiles(jsonFile({ ...snapshot, durationSeconds: -1 }));
  await expectRefusalAt(page, other);
  await labelled(page, other).setInputFiles(jsonFile({ ...snapshot, unlockPointsRequiredPerRow: 1 }));
  await expectReport(page, "Comparison");
  await button(page, "Türkçe").click();
  await expect(page.locator(".report")).toHaveAttribute("lang", "tr");
});

test("a sweep's pointer and values are refused at their fields", async ({ page, open }) => {
  await begin(page, open, "sweep");
  await labelled(page, "Setting").fill("/rows/9/tiles/0/points");
  await labelled(page, "Values").fill("1, many");
  await expectRefusalAt(page, "Setting");
  await labelled(page, "Setting").fill("/rows/0/tiles/0/points");
  await expectRefusalAt(page, "Values");
  await labelled(page, "Values").fill("1, 5");
  await expectReport(page, "Sweep");
});

test("a balance gives its new snapshot", async ({ page, kare, open }) => {
  await begin(page, open, "balance");
  await expectReport(page, "Balance");
  const { report } = await kare.api("GET", `/simulations/${page.url().split("/").pop()}`);
  expect(await readFile(await downloadBy(page, "Download the new snapshot"), "utf8")).toBe(report.snapshot);
});
