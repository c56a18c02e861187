// Reviewing the levels of a pack.

import { button, expect, expectLevel, labelled, test } from "./support/fixtures.js";

const placesOf = async (kare, pack) => (await kare.api("GET", `/packs/${pack}`)).levels;

async function packOf(kare, count) {
  const { id } = await kare.api("POST", "/packs", {
    name: "Yaz",
    count,
    from: "easy",
    to: "easy",
    size: "8x8",
  });
  await kare.run("tick", "--count", String(count));
  return id;
}

/** The bodies of the decisions that the page sends from now on. */
function decisionsOf(page) {
  const sent = [];
  page.on(
    "request",
    (request) => /\/admin\/.*reviews?$/.test(request.url()) && sent.push(request.postDataJSON()),
  );
  return sent;
}

test("a pack is reviewed in play order, for the pack, and a rejected place is refilled", async ({
  page,
  kare,
  open,
}) => {
  await kare.queueOf(1);
  const pack = await packOf(kare, 3);
  const [first, second, third] = await placesOf(kare, pack);
  const sent = decisionsOf(page);
  await open(`#/review?pack=${pack}`);
  await expectLevel(page, first);
  await expect(page.getByRole("link", { name: "Yaz" })).toHaveAttribute("href", `#/packs/${pack}`);
  const { ratios } = await kare.level(first.id);
  await expect(labelled(page, "About this level")).toContainText(`Easy ${ratios.easy}%`);
  await expect(button(page, "Approve for teams")).toHaveCount(0);
  await page.keyboard.press("t");
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toContainText("Its place in “Yaz” will be refilled");
  await page.keyboard.type("Dull");
  await page.keyboard.press("Control+Enter");
  await expectLevel(page, second);

  await kare.run("tick");
  const [refill] = await placesOf(kare, pack);
  await page.goto(`${kare.consoleUrl}#/levels?pack=${pack}`);
  await expect(page.locator("td a")).toHaveText([refill, second, third].map(({ id }) => id.slice(0, 8)));
  await page.goto(`${kare.consoleUrl}#/review?pack=${pack}`);
  for (const level of [refill, second, third]) {
    await expectLevel(page, level);
    await page.keyboard.press("a");
  }
  await expect(page.getByRole("link", { name: "See how far the pack is" })).toBeVisible();
  expect(sent.map(({ audience }) => audience)).toEqual(Array(4).fill(undefined));

  await page.goto(`${kare.consoleUrl}#/levels?audience=pack&pack=${pack}`);
  await expect(labelled(page, "Audience")).toHaveValue("pack");
  await expect(page.locator("td .badge.pack")).toHaveCount(3);
  await kare.api("PATCH", `/packs/${pack}`, { published: true });
  await page.getByRole("link", { name: second.id.slice(0, 8) }).click();
  await button(page, "Take the decision back").click();
  await expect(page.getByRole("dialog")).toContainText("level 2 of the published pack “Yaz”");
});

test("bulk approval of a mixed list gives a pack's level to its pack, and keeps a fixed audience", async ({
  page,
  kare,
  open,
}) => {
  const [loose, forTeams] = await kare.queueOf(2);
  for (const decision of [{ review_status: "approved", audience: "team" }, { review_status: "pending" }])
    await kare.api("POST", `/levels/${forTeams.id}/review`, decision);
  const [placed] = await placesOf(kare, await packOf(kare, 1));
  await open("#/levels");
  await expect(page.getByRole("checkbox")).toHaveCount(3);
  await button(page, "Select").click();
  await button(page, "Approve selected (3)").click();
  await button(page, "Approve").click();
  await expect(page.getByRole("alert")).toContainText(forTeams.id.slice(0, 8));
  expect((await kare.level(loose.id)).audience).toBe("solo");
  expect((await kare.level(placed.id)).audience).toBe("pack");
  expect((await kare.level(forTeams.id)).review_status).toBe("pending");
});
