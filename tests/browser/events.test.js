import { SAMPLE_EVENT, downloadBy, jsonFile } from "./support/files.js";
import { MARKUP, button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { newPlayer, solve, sql } from "./support/play.js";
import { liveLevels } from "./support/players.js";

const named = async (kare, name) =>
  (await kare.api("GET", "/events")).events.filter((event) => event.name === name);

async function fillIn(page, eventName, start) {
  await button(page, "New event").click();
  await labelled(page, "Snapshot (JSON)").setInputFiles(jsonFile({ ...SAMPLE_EVENT, eventName }));
  await labelled(page, "Start").fill(start);
}

test("an event is refused at its fields, corrected after a lost reply, and called off", async ({
  page,
  kare,
  open,
}) => {
  await open("#/events");
  await fillIn(page, MARKUP, `${new Date().getFullYear() + 2}-01-01T09:00`);
  const hard = labelled(page, "zor bulmaca (hard)");
  await hard.selectOption("level easy");
  await button(page, "Announce").click();
  await expect(hard).toHaveAttribute("aria-invalid", "true");
  await hard.selectOption("");
  await button(page, "Announce").click();
  await expect(page.locator("[data-field=bindings] + [role=alert]")).toContainText("owls");
  await hard.selectOption("daily");
  await withLostReply(page, "POST", "events", () => button(page, "Announce").click());
  await labelled(page, "Largest team").fill("4");
  await button(page, "Announce").dblclick();
  await button(page, "Replace it").click();
  await expect(page.locator("h1")).toHaveText(MARKUP);
  const events = await named(kare, MARKUP);
  expect(events).toMatchObject([{ maxTeamSize: 4, bindings: { hard: { kind: "daily" } } }]);
  await expect(page.getByText(events[0].seedHash)).toBeVisible();

  await button(page, "Call off").click();
  await button(page.getByRole("dialog"), "Call off").click();
  await expect(page.locator("h1")).toHaveText("Events");
  expect(await named(kare, MARKUP)).toEqual([]);
});

test("a correction cannot replace an event that started at once, and says so", async ({
  page,
  kare,
  open,
}) => {
  await open("#/events");
  await fillIn(page, "Hasty", "2020-01-01T09:00");
  await withLostReply(page, "POST", "events", () => button(page, "Announce").click());
  await labelled(page, "Largest team").fill("4");
  await button(page, "Announce").click();
  await page.getByRole("link", { name: "Open the first" }).click();
  await expect(page.getByText("Under way")).toBeVisible();
  expect(await named(kare, "Hasty")).toHaveLength(1);
});

test("a host grants a capability, watches a solve arrive, forecasts, ends and takes the facts", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await liveLevels(kare, 1);
  const { id } = await kare.api("POST", "/events", {
    snapshot: { ...SAMPLE_EVENT, eventName: "Watched" },
    bindings: { easy: { kind: "level" }, hard: { kind: "daily" }, team: { kind: "teamPuzzle" } },
    startsAt: new Date(Date.now() + 3_600_000),
    maxTeamSize: 4,
  });
  const player = await newPlayer(kare, "Deniz");
  const team = await player.api("POST", "/teams", { name: "Martılar" });
  await player.api("POST", `/events/${id}/entries`, { teamId: team.id });

  await page.clock.install();
  await open(`#/events/${id}`);
  await page.getByRole("link", { name: "Martılar" }).click();
  await button(page, "Capabilities").click();
  await labelled(page, "veteran").check();
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Roster" })).toContainText("veteran");

  await sql(kare, `update events set starts_at = now() - interval '1 hour' where id = '${id}'`);
  await solve(player, level);
  await page.clock.fastForward(5000);
  await expect(page.getByRole("region", { name: "Latest attempts" })).toContainText("Deniz · A level · Easy");
  await expect(button(page, "Capabilities")).toHaveCount(0);

  await page.getByRole("link", { name: "Watched" }).click();
  await expect(page.locator('td[data-title="Attempts"]')).toHaveText("1");
  await withLostReply(page, "POST", "events/*/forecast", () => button(page, "Forecast").dblclick());
  await expect(page.getByRole("region", { name: "Chance to win" })).toContainText("Martılar100%", {
    timeout: 40_000,
  });
  const { simulations } = await kare.api("GET", "/simulations");
  expect(simulations.filter(({ eventName }) => eventName === "Watched")).toHaveLength(1);

  await button(page, "End now").click();
  await button(page.getByRole("dialog"), "End now").click();
  await expect(page.getByText("Finished", { exact: true })).toBeVisible();
  await expect(page.getByText((await kare.api("GET", `/events/${id}`)).seed)).toBeVisible();
  const measured = await downloadBy(page, "Download the measured snapshot");
  expect(await kare.run("simulate", measured, "--runs", "2")).toContain("Martılar");
});
