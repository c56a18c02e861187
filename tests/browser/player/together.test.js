import { readFile } from "node:fs/promises";
import { loseReply } from "../support/link.js";
import { button, dialog, expect, expectAccessible, letter, link, solve, takeTime, test } from "./fixtures.js";

const seed = async (name) =>
  JSON.parse(await readFile(new URL(`../../../seeds/${name}`, import.meta.url), "utf8"));

test("a team is founded once, invites by link, and fills the demo's crossword from two devices", async ({
  page,
  otherDevice,
  kare,
  open,
}) => {
  const [founder, friend] = await Promise.all([kare.player("Kurucu"), kare.player("Arkadaş")]);
  await open("takimlar", founder);
  await button(page, "Takım kur").dblclick();
  await page.getByLabel("Takımın adı").fill("Kareciler");
  await expectAccessible(page);
  await loseReply(page, "**/api/teams");
  await button(page, "Kur").dblclick();
  const invitation = await page.getByText("#/katil/").textContent();
  expect((await founder.api("GET", "/teams")).teams).toHaveLength(1);
  await expectAccessible(page);

  await open(invitation.split("#/")[1], undefined, otherDevice);
  await button(otherDevice, "Giriş yap").click();
  await otherDevice.getByLabel("Adınız").fill(friend.name);
  await button(otherDevice, "Giriş yap").click();
  await button(otherDevice, "Takıma katıl").click();
  await link(otherDevice, "Birlikte çözelim").click();
  await expect(otherDevice.getByText("dağıtması bekleniyor")).toBeVisible();

  await link(page, "Birlikte çözelim").click();
  await button(page, "Bölümleri dağıt").click();
  await button(page, "Dağıt").click();
  await expect(page.locator(".clue")).toContainText("Sen");
  await expectAccessible(page);
  const { stdout } = await kare.sql(
    "copy (select level_id from puzzles where level_id is not null) to stdout",
  );
  const { letters } = await kare.answers(stdout.trim());
  await solve(page, letters);
  await expect(page.getByText("Sende kelime kalmadı")).toBeVisible({ timeout: 30_000 });
  const solved = await page.locator(".cell.right").count();
  await expect(otherDevice.locator(".cell.right")).toHaveCount(solved);
  await solve(otherDevice, letters);
  for (const on of [otherDevice, page])
    await expect(on.getByText("Birlikte çözdünüz: 150 puan")).toBeVisible({ timeout: 30_000 });
  const [at, last] = Object.entries(letters).at(-1);
  await expect(letter(page, Number(at))).toHaveText(last);
});

test("a part is answered by its holder, who is told of a wrong guess", async ({ page, kare, open }) => {
  const [founder, friend] = await Promise.all([kare.player("Hafiye"), kare.player("Çırak")]);
  const team = await founder.api("POST", "/teams", { name: "Dedektifler" });
  await friend.api("POST", "/teams/join", { joinCode: team.joinCode });
  await open(`takim/${team.id}`, founder);
  await link(page, "Dedektif İkilisi").click();
  await button(page, "Bölümleri dağıt").click();
  await button(page, "Dağıt").click();
  const [mine, theirs] = [page.locator(".part").first(), page.locator(".part").last()];
  await expect(button(page, "Bölümleri yeniden dağıt")).toBeVisible();
  await expect(theirs).toContainText(friend.name);
  await expect(theirs.getByLabel("Cevabın")).toBeHidden();
  await mine.getByLabel("Cevabın").fill("22.05");
  await button(mine, "Gönder").click();
  await expect(mine.getByRole("alert")).not.toBeEmpty();
  await expectAccessible(page);
  await mine.getByLabel("Cevabın").fill("21.15");
  await button(mine, "Gönder").click();
  await expect(mine).toContainText("Çözüldü · Sen");
});

test("a member who joins while a dialog is open is shown when it closes", async ({ page, kare, open }) => {
  const [founder, friend] = await Promise.all([kare.player("Bekleyen"), kare.player("Gelen")]);
  const team = await founder.api("POST", "/teams", { name: "Bekleyenler" });
  await open(`takim/${team.id}`, founder);
  await button(page, "Adını değiştir").click();
  const poll = page.waitForResponse(
    async (response) =>
      response.url().endsWith(`/teams/${team.id}`) &&
      response.ok() &&
      (await response.text()).includes(friend.id),
    { timeout: 20_000 },
  );
  await friend.api("POST", "/teams/join", { joinCode: team.joinCode });
  await (await poll).finished();
  await page.getByLabel("Yeni ad").fill("Yarım");
  await button(page, "Kapat").click();
  await expect(page.getByText(friend.name)).toBeVisible();
});

test("standings keep the pages that were opened when the first one changes", async ({ page, kare, open }) => {
  const { id } = await kare.api("POST", "/events", {
    snapshot: { ...(await seed("event.json")), eventName: "Kalabalık" },
    bindings: {
      easy: { kind: "level", difficulty: "easy" },
      hard: { kind: "level" },
      team: { kind: "teamPuzzle" },
    },
    startsAt: new Date(Date.now() + 86_400_000).toISOString(),
    maxTeamSize: 4,
  });
  let points = 5;
  await page.route(`**/events/${id}/leaderboard?*`, (route) => {
    const rank = route.request().url().includes("cursor=") ? 2 : 1;
    const entries = [{ id: `team-${rank}`, rank, name: "Takım", tag: "T", points }];
    return route.fulfill({ json: { entries, nextCursor: rank === 1 ? "next" : null } });
  });
  await page.clock.install();
  await open(`etkinlik/${id}`, await kare.player("İzleyen"));
  await button(page, "Daha fazla").click();
  await expect(page.locator("tbody tr")).toHaveText([/^1.*5$/, /^2.*5$/]);
  points = 7;
  await page.clock.fastForward(15_000);
  await expect(page.locator("tbody tr")).toHaveText([/^1.*7$/, /^2.*7$/]);
});

test("a team enters an event, sees what its solves drop, fills a tile and opens a row, and the standings follow", async ({
  page,
  otherDevice,
  kare,
  open,
}) => {
  // Every easy level drops one star, and two stars open the second row.
  const snapshot = { ...(await seed("event.json")), eventName: "Yıldız avı" };
  snapshot.activitiesById.easy.attempts[0].outcomes = [
    { weightNumerator: 1, weightDenominator: 1, grants: [{ dropKey: "star" }, { dropKey: "pencil" }] },
  ];
  Object.assign(snapshot.rows[0].tiles[0], { name: "2 yıldız", requiredCount: 2, points: 3 });
  const bindings = {
    easy: { kind: "level", difficulty: "easy" },
    hard: { kind: "level" },
    team: { kind: "teamPuzzle" },
  };
  const { id } = await kare.api("POST", "/events", {
    snapshot,
    bindings,
    startsAt: new Date().toISOString(),
    maxTeamSize: 4,
  });
  const [player, rival] = await Promise.all([kare.player("Avcı"), kare.player("Rakip")]);
  await rival.api("POST", `/events/${id}/entries`, {
    teamId: (await rival.api("POST", "/teams", { name: "Rakipler" })).id,
  });
  await player.api("POST", "/teams", { name: "Avcılar" });

  await open("etkinlikler", player);
  await expect(link(page, "Yıldız avı")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Yıldız avı").click();
  await button(page, "Avcılar ile katıl").click();
  await button(dialog(page, "Avcılar katılsın mı?"), "Katıl").click();
  await button(page, "Öne al: 2 yıldız").click();
  await expect(button(page, "Öne al: 2 yıldız")).toHaveAttribute("aria-pressed", "true");
  const secondRow = page.getByRole("region", { name: "2. satır" });
  await expect(secondRow).toContainText("1. satırdan 3 puan daha");
  await expect(secondRow).toContainText("Orta, zor veya uzman bulmaca");
  // A long count must not run into the points, as in "0 / 1202 puan".
  const lines = await secondRow.locator(".tile .spread").all();
  expect(lines).not.toHaveLength(0);
  for (const line of lines) {
    const [count, points] = await Promise.all(["b", "span"].map((tag) => line.locator(tag).boundingBox()));
    expect(points.y > count.y + 1 || points.x - count.x - count.width > 4).toBe(true);
  }

  const [first, second] = kare.days.filter(({ difficulty }) => difficulty === "easy");
  for (const [day, news] of [
    [first, "“2 yıldız” karosuna +1"],
    [second, "“2 yıldız” doldu · 2. satır açıldı"],
  ]) {
    await open(day.address, day === first && player, otherDevice);
    await takeTime(kare, player, day.id);
    await solve(otherDevice, (await kare.answers(day.id)).letters);
    await expect(dialog(otherDevice, "Tebrikler!")).toContainText(news);
  }
  await expect(page.getByRole("region", { name: "Son çözüm" })).toContainText("2. satır açıldı");
  await expect(page.locator(".tile.completed")).toContainText("2 yıldız");
  await expect(secondRow).not.toContainText("puan daha");
  await expect(page.locator("tbody tr")).toHaveText([/^1Avcılar.*3$/, /^2Rakipler.*0$/]);
  await page.getByText("Şans nasıl belirleniyor?").click();
  await expect(page.getByText((await player.api("GET", `/events/${id}`)).seedHash)).toBeVisible();
  await expectAccessible(page);
});
