import { button, expect, test } from "./support/fixtures.js";
import { withLostReply } from "./support/lost-replies.js";
import { newPlayer, solve, sql } from "./support/play.js";
import { liveLevels } from "./support/players.js";

test("play is counted, and a suggested tier is accepted and undone without overwriting a colleague", async ({
  page,
  kare,
  open,
}) => {
  const [level] = await liveLevels(kare, 1);
  await solve(await newPlayer(kare, "Defne"), level);
  // Two short words of the level's commonest tier stand out far from the rest of it.
  const { entries } = await kare.api("GET", `/levels/${level.id}/inspection`);
  const hinted = level.clues_json.across
    .filter(({ number }) =>
      entries.some(({ key, difficulty }) => key === `${number}A` && difficulty === "easy"),
    )
    .sort((a, b) => a.answer.length - b.answer.length)
    .slice(0, 2);
  const cells = hinted.flatMap(({ start, answer }) =>
    [...answer].map((_, at) => `"${start.row},${start.col + at}"`),
  );
  await sql(
    kare,
    `with crowd as (insert into users (id, name) select gen_random_uuid(), 'Crowd' from generate_series(1, 40) returning id)
     insert into level_progress (user_id, level_id, time_spent, revealed_cells, completed_at)
     select id, '${level.id}', 125, '{${cells}}', now() from crowd`,
  );

  await open(`#/review/${level.id}`);
  await page.getByRole("link", { name: "How it was played" }).click();
  await expect(page.locator(".tile strong")).toHaveText(["41", "41", "2:05"]);
  await expect(page.getByRole("table")).toContainText(hinted[0].question);

  const { words } = await kare.api("GET", "/insights/words");
  const [first, second] = words;
  const tierOf = async ({ id }) => (await kare.api("GET", `/words/${id}`)).word.difficulty;
  const rows = page.locator("tbody tr");
  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.locator("h1")).toHaveText("Tiers that disagree with play");
  await expect(rows.first()).toContainText(first.word);
  await withLostReply(page, "PATCH", "words/*", () => page.keyboard.press("a"));
  await page.keyboard.press("a");
  await expect(rows.first()).toContainText("Now ");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await tierOf(first)).toBe(first.suggested);

  const theirs = ["easy", "hard", "expert"].find(
    (tier) => tier !== second.difficulty && tier !== second.suggested,
  );
  await kare.api("PATCH", `/words/${second.id}`, { difficulty: theirs });
  await page.keyboard.press("a");
  await expect(page.getByRole("alert")).toContainText(`Someone else has made ${second.word}`);
  expect(await tierOf(second)).toBe(theirs);

  await page.reload();
  await button(page, "Undo").dblclick();
  await expect(page.getByRole("status")).toContainText(new RegExp(`${first.word} is \\w+ again`));
  expect([await tierOf(first), await tierOf(second)]).toEqual([first.difficulty, theirs]);
  await kare.api("PATCH", `/words/${second.id}`, { difficulty: second.difficulty });
});
