import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";

test("each of Stock's approved counts opens the rows that it counted", async ({ page, kare, open }) => {
  const levels = await kare.queueOf(2);
  for (const [index, audience] of ["solo", "team"].entries())
    await kare.api("POST", `/levels/${levels[index].id}/review`, { review_status: "approved", audience });
  await open("#/stock");
  for (const [audience, other] of [
    ["solo", "team"],
    ["team", "solo"],
  ]) {
    const link = page.locator(`td[data-title="Approved, ${audience}"] a`).first();
    const count = await link.textContent();
    await link.click();
    await expect(page.getByText(`${count} in all`)).toBeVisible();
    await expect(labelled(page, "Audience")).toHaveValue(audience);
    await expect(page.locator(`.badge.${other}`)).toHaveCount(0);
    await page.goBack();
  }
});

test("ticks survive a look at a level and Back, also beyond the first page", async ({ page, kare, open }) => {
  const [first, , third] = await kare.queueOf(3);
  await page.route("**/admin/levels?*", (route) => {
    const url = new URL(route.request().url());
    url.searchParams.set("limit", "2");
    return route.continue({ url: url.href });
  });
  const box = ({ id }) => page.getByRole("checkbox", { name: id.slice(0, 8) });
  await open("#/levels");
  await box(first).check();
  await button(page, "Show more").click();
  await box(third).check();
  await page.getByRole("link", { name: third.id.slice(0, 8) }).click();
  await expectLevel(page, third);
  await page.goBack();
  await expect(box(third)).toBeChecked();
  await expect(button(page, "Approve selected (2)")).toBeVisible();

  await kare.api("POST", `/levels/${first.id}/review`, { review_status: "approved" });
  await page.reload();
  await expect(button(page, "Approve selected (1)")).toBeVisible();
});

test("a level that changed after it was ticked is not approved", async ({ page, kare, open }) => {
  const [changed, other] = await kare.queueOf(2);
  const box = ({ id }) => page.getByRole("checkbox", { name: id.slice(0, 8) });
  await open("#/levels");
  await box(changed).check();
  await page.getByRole("link", { name: "Stock" }).click();
  await expect(box(changed)).toHaveCount(0);
  const [{ key }] = (await kare.api("GET", `/levels/${changed.id}/inspection`)).entries;
  await kare.api("PATCH", `/levels/${changed.id}/clues/${key}`, {
    question: "Wq 80",
    scope: "level",
    version: changed.version,
  });
  await page.goBack();
  await box(other).check();
  await button(page, "Approve selected (2)").click();
  await button(page, "Approve").click();
  await expect(page.getByRole("alert")).toContainText(changed.id.slice(0, 8));
  expect((await kare.level(changed.id)).review_status).toBe("pending");
  expect((await kare.level(other.id)).review_status).toBe("approved");
});
