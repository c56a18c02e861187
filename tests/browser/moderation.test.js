import { button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { newPlayer, solve, sql } from "./support/play.js";
import { liveLevels } from "./support/players.js";

async function confirm(page, label) {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label).click();
}

test("a team is found, renamed after a colleague, banned and let back", async ({ page, kare, open }) => {
  const team = await (await newPlayer(kare, "Umut")).api("POST", "/teams", { name: "Yaramazlar" });
  await open("#/moderation");
  await labelled(page, "Show").selectOption("teams");
  await labelled(page, "Name").fill("yaramaz");
  await expect(page).toHaveURL(/q=yaramaz/);
  await page.getByRole("link", { name: "Yaramazlar" }).click();
  await button(page, "Rename").click();
  await labelled(page, "Name").fill("Uslular");
  await kare.api("PATCH", `/teams/${team.id}`, { name: "Sakinler" });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Name: Sakinler");
  await button(page, "Save mine instead").click();
  await expect(page.locator("h1")).toHaveText("Uslular");

  await withLostReply(page, "PATCH", "teams/*", () => confirm(page, "Ban"));
  await expect(page.getByText("Banned")).toBeVisible();
  const overtake = (route) =>
    kare.api("PATCH", `/teams/${team.id}`, { name: "Azgınlar" }).then(() => route.fallback());
  await page.route(`**/admin/teams/${team.id}`, (route) =>
    route.request().postDataJSON()?.banned === false ? overtake(route) : route.fallback(),
  );
  await confirm(page, "Lift the ban");
  await expect(page.locator("h1")).toHaveText("Azgınlar");
  await expect(page.getByRole("alert")).toBeVisible();
  await confirm(page, "Lift the ban");
  await expect(button(page, "Ban")).toBeVisible();
  expect((await kare.api("GET", `/teams/${team.id}`)).banned).toBe(false);
});

test("a flagged solve leads to its player, whose awards are voided and given back", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await liveLevels(kare, 1);
  const player = await newPlayer(kare, "Şimşek");
  await solve(player, level);
  await sql(
    kare,
    `insert into flagged_solves (user_id, level_id, seconds, letters) values ('${player.id}', '${level.id}', 1.52, 40)`,
  );
  const points = async () => (await player.api("GET", "/me")).soloPoints;
  const earned = await points();
  expect(earned).toBeGreaterThan(0);

  await open("#/moderation?view=flags");
  await page.getByRole("link", { name: "Şimşek" }).click();
  await expect(page.locator("h1")).toHaveText("Şimşek");
  await expect(page.locator('td[data-title="Seconds"]')).toHaveText("1.5");
  await button(page, "Void awards").click();
  await labelled(page, "From").fill("2020-01-01");
  await button(page.getByRole("dialog"), "Void awards").click();
  await expect(page.getByText("1 January 2020")).toBeVisible();
  expect(await points()).toBe(0);
  await confirm(page, "Give the awards back");
  await expect(page.getByText("1 January 2020")).toHaveCount(0);
  expect(await points()).toBe(earned);
});

test("on a phone, one button lists every page", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("#/stock");
  await button(page, "All pages").click();
  const link = page.getByRole("dialog").getByRole("link", { name: "Moderation" });
  await expect(link).toBeInViewport();
  await link.click();
  await expect(page.locator("h1")).toHaveText("Moderation");
});
