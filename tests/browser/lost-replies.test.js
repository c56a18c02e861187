// After a lost reply, the console says what was saved and who saved it.

import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";

const AUDIENCES = [
  { first: "solo", second: "team", keys: "at", name: "Solo" },
  { first: "team", second: "solo", keys: "ta", name: "Team" },
];

async function expectSavedAndUndo(page, kare, level, name) {
  await expect(page.getByText(`Your earlier approval was saved, with the audience ${name}.`)).toBeVisible();
  await expect(button(page, "Try again")).toHaveCount(0);
  await page.keyboard.press("u");
  await expect(page.getByText("The decision was taken back.")).toBeVisible();
  expect(await kare.level(level.id)).toMatchObject({ review_status: "pending", audience: null });
}

for (const { first, second, keys, name } of AUDIENCES) {
  test(`on the desk, a lost approval for ${first} is told and undone`, async ({ page, kare, open }) => {
    const [level] = await kare.queueOf(1);
    await open(`#/review/${level.id}`);
    await expectLevel(page, level);
    await withLostReply(page, "POST", "levels/*/review", () => page.keyboard.press(keys[0]));
    await expectLevel(page, level);
    await page.keyboard.press(keys[1]);
    await expectSavedAndUndo(page, kare, level, name);
  });

  test(`in Levels, a lost approval for ${first} is told and undone`, async ({ page, kare, open }) => {
    const [level] = await kare.queueOf(1);
    await open("#/levels");
    await labelled(page, level.id.slice(0, 8)).check();
    await button(page, "Approve selected (1)").click();
    const audience = page.getByRole("dialog").getByRole("combobox");
    await audience.selectOption(first);
    await withLostReply(page, "POST", "reviews", () => button(page, "Approve").click());
    await audience.selectOption(second);
    await button(page, "Approve").click();
    await expectSavedAndUndo(page, kare, level, name);
  });
}

test("an approval that the server saved before it failed can be undone", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  const status = async () => (await kare.level(level.id)).review_status;
  await open(`#/review/${level.id}`);
  const failure = { status: 500, json: { code: "internal", error: "Something went wrong." } };
  await page.route("**/admin/levels/*/review", (route) => route.fetch().then(() => route.fulfill(failure)), {
    times: 1,
  });
  await expectLevel(page, level);
  await page.keyboard.press("a");
  await expect(page.getByRole("alert")).toContainText("Something went wrong.");
  expect(await status()).toBe("approved");
  await page.keyboard.press("u");
  await expect.poll(status).toBe("pending");
});
