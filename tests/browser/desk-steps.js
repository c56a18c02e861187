// Steps on the review desk that several tests take.

import { expectLevel } from "./support/fixtures.js";

/** The desk starts on the first clue that needs reading, and other tests have checked some. */
export async function selectFirstClue(page, level) {
  await expectLevel(page, level);
  await page.keyboard.press("c");
  await page.locator(".clue").first().click();
}

/** The first entry's `clue_id` and `banked_text`, as they are now. */
export const firstEntry = async (kare, { id }) =>
  (await kare.api("GET", `/levels/${id}/inspection`)).entries[0];
