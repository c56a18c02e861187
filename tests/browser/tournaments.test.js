import { button, expect, labelled, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { newPlayer } from "./support/play.js";

const part = (title) => ({ title, content: "Ne?", answers: ["ay"] });
const teamPuzzle = (kare, title) =>
  kare.api("POST", "/puzzles", {
    title,
    isTeamPuzzle: true,
    published: false,
    parts: [part("Bir"), part("İki")],
  });

test.use({ timezoneId: "Europe/Istanbul" });

test("a tournament is made once, edited beside a colleague, and called off", async ({ page, kare, open }) => {
  await teamPuzzle(kare, "Kupa sorusu");
  await open("#/tournaments");
  await button(page, "New tournament").click();
  await labelled(page, "Name").fill("Kupa");
  await labelled(page, "Start").fill("2098-01-01T09:00");
  await labelled(page, "End").fill("2098-01-02T09:00");
  await labelled(page, "Team size").fill("3");
  const box = page.getByLabel("Kupa sorusu");
  await box.check();
  await button(page, "Announce").click();
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await labelled(page, "Team size").fill("2");
  await withLostReply(page, "POST", "tournaments", () => button(page, "Announce").click());

  await page.reload();
  await button(page, "New tournament").click();
  await expect(box).toBeChecked();
  await labelled(page, "Name").fill("Kış Kupası");
  await button(page, "Announce").click();
  await button(page, "Replace it").click();
  await expect(page.getByRole("link", { name: "Kupa sorusu" })).toBeVisible();
  const cups = async () =>
    (await kare.api("GET", "/tournaments")).tournaments.filter(({ name }) => name.includes("Kupa"));
  const made = await cups();
  expect(made.map(({ name, startsAt }) => [name, Date.parse(startsAt)])).toEqual([
    ["Kış Kupası", Date.parse("2098-01-01T06:00Z")],
  ]);

  await button(page, "Edit").click();
  await labelled(page, "The board freezes").fill("2098-01-02T08:00");
  await kare.api("PATCH", `/tournaments/${made[0].id}`, { name: "Bahar Kupası" });
  await button(page, "Save").click();
  await expect(page.locator("h1")).toHaveText("Bahar Kupası");
  await expect(page.getByText("2 Jan 2098, 08:00")).toBeVisible();

  await button(page, "Call off").click();
  await button(page.getByRole("dialog"), "Call off").click();
  await expect(page.locator("h1")).toHaveText("Tournaments");
  expect(await cups()).toEqual([]);
});

test("a watched tournament starts, and its board shows the team", async ({ page, kare, open }) => {
  const puzzle = await teamPuzzle(kare, "Yarış sorusu");
  const { id } = await kare.api("POST", "/tournaments", {
    name: "Yarış",
    teamSize: 1,
    startsAt: "2098-01-01T00:00:00Z",
    endsAt: "2098-01-02T00:00:00Z",
    puzzleIds: [puzzle.id],
  });
  const player = await newPlayer(kare, "Ege");
  const team = await player.api("POST", "/teams", { name: "Kartallar" });
  await player.api("POST", `/tournaments/${id}/entries`, { teamId: team.id });
  await page.clock.install();
  await open(`#/tournaments/${id}`);
  await expect(page.getByText("Upcoming")).toBeVisible();
  await kare.api("PATCH", `/tournaments/${id}`, { startsAt: "2020-01-01T00:00:00Z" });
  await page.clock.fastForward(5000);
  await expect(page.getByText("Under way")).toBeVisible();
  await expect(page.getByRole("table")).toContainText("1. Kartallar");
  await expect(button(page, "Call off")).toHaveCount(0);
});
