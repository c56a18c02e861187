// Choosing and downloading files.

import { readFile } from "node:fs/promises";
import { button } from "./fixtures.js";

export const SAMPLE_EVENT = JSON.parse(
  await readFile(new URL("../../../seeds/event.json", import.meta.url), "utf8"),
);

export const jsonFile = (value) => ({
  name: "event.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(value)),
});

/** Gives the path of the file that a button saves. */
export async function downloadBy(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return download.path();
}
