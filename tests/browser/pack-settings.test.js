import { button, expect, labelled, test } from "./support/fixtures.js";

test("a pack's unlocking is ordered and edited, and an offline one refuses a ranked level at the list", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await kare.queueOf(1);
  await kare.api("POST", `/levels/${level.id}/review`, { review_status: "approved", audience: "pack" });
  const ranked = await kare.api("POST", "/packs", { name: "Ranked", count: 0 });
  await kare.api("PATCH", `/packs/${ranked.id}`, { add: [level.id] });

  await open("#/packs");
  await button(page, "Order a pack").click();
  await expect(page.getByRole("dialog")).toContainText("on no board, for good");
  await labelled(page, "Name").fill("On the road");
  await labelled(page, "Levels").fill("0");
  await labelled(page, "Unlocks after").fill("3");
  await labelled(page, "Can be played offline").check();
  await button(page, "Order").click();
  await expect(page.getByText("unlocks after 3")).toBeVisible();
  await button(page, "Name and settings").click();
  await labelled(page, "Unlocks after").fill("5");
  await button(page, "Save").click();
  await expect(page.getByText("unlocks after 5")).toBeVisible();

  await button(page, "Add approved levels").click();
  // Other tests' levels come first.
  const [tickBox, boxes] = [page.getByLabel(level.id.slice(0, 8)), page.locator(".picker input")];
  await boxes.first().waitFor();
  while ((await tickBox.count()) === 0) {
    const shown = await boxes.count();
    await button(page, "Show more").click();
    await boxes.nth(shown).waitFor();
  }
  await tickBox.check();
  await button(page, "Add").click();
  await expect(page.locator(".picker + [role=alert]")).toContainText("gives its answers away");
});
