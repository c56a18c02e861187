import { THROTTLED } from "../support/fixtures.js";
import {
  DESK,
  button,
  cell,
  dialog,
  expect,
  expectAccessible,
  expectCursor,
  letter,
  link,
  otherThan,
  solve,
  takeTime,
  tap,
  test,
} from "./fixtures.js";

test("a guest plays today's level from the demo's link, reloads in mid-word, and carries it into an account", async ({
  page,
  kare,
}) => {
  const { entries, letters } = await kare.answers(kare.days[0].id);
  const [{ cells, answer, question }] = entries;
  const tokens = [];
  page.on(
    "request",
    (request) =>
      /\/(check|levels\/daily)/.test(request.url()) && tokens.push(request.headers().authorization),
  );
  await page.goto(`${kare.origin}/play/`);
  await expect(page.getByText("Kilitli")).toBeVisible();
  await expectAccessible(page);
  await link(page, /^Oyna$/).click();
  await expect(page.locator(".clue")).toContainText(question);
  await tap(page, answer[0]);
  await page.reload();
  await expect(letter(page, cells[0])).toHaveText(answer[0]);
  await expectCursor(page, cells[1]);
  await expectAccessible(page);

  await solve(page, letters);
  await expect(dialog(page, "Tebrikler!")).toContainText("yardımsız");
  await button(page, "Giriş yap").click();
  await page.getByLabel("Adınız").fill("Konuk Ayşe");
  await button(page, "Giriş yap").click();
  await button(page, "Sonucu gör").click();
  await expect(dialog(page, "Tebrikler!")).toContainText(`Puan${Object.keys(letters).length * 2}`);
  await link(page, "Ana sayfa").click();
  await expect(link(page, /Kolay, gününde çözüldü/)).toBeVisible();
  await link(page, "1 günlük seri").click();
  await expect(page.getByRole("heading", { name: "Konuk Ayşe" })).toBeVisible();
  expect(new Set(tokens)).toEqual(new Set([undefined]));
});

test("a real keyboard types Turkish, skips filled cells, turns, erases and lets go", async ({
  page,
  kare,
  open,
}) => {
  const { entries } = await kare.answers(kare.days[1].id);
  const { cells, question } = entries.find(({ cells }) => cells.length >= 4);
  await page.setViewportSize(DESK);
  await open(kare.days[1].address);
  await page.locator(".clue-lists").getByText(question, { exact: true }).first().click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("i");
  await expect(letter(page, cells[1])).toHaveText("İ");
  await cell(page, cells[0]).click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ı" });
  await expect(letter(page, cells[0])).toHaveText("I");
  await expectCursor(page, cells[2]);
  await expect(page.locator(".game > [aria-live]")).toContainText("3. harf, boş");
  await page.keyboard.press("w");
  await page.keyboard.press("Backspace");
  await expect(letter(page, cells[1])).toHaveText("");
  await expectCursor(page, cells[1]);
  await page.keyboard.press("Tab");
  await expect(page.locator(".clue span")).not.toHaveText(question);
  await page.keyboard.press("Shift+Tab");
  await expectCursor(page, cells[1]);

  const crossed = cells.find((at) => entries.filter((entry) => entry.cells.includes(at)).length === 2);
  if (crossed !== cells[1]) await cell(page, crossed).click();
  await page.keyboard.press("Space");
  await expect(page.locator(".clue")).toContainText("Yukarıdan aşağıya");
  await page.keyboard.press("Escape");
  await expect(link(page, "Geri")).toBeFocused();
});

test("a hint speaks of ranked time only where the server's clock runs", async ({ page, kare, open }) => {
  const [begun, fresh] = kare.days;
  const player = await kare.player("Konuk");
  await open(begun.address);
  await tap(page, "J");
  await open(begun.address, player);
  await button(page, "Harf aç").click();
  await expect(page.locator(".toasts")).toHaveText(/^. açıldı\.$/);
  expect((await player.api("GET", `/levels/${begun.id}/progress`)).clock_started_at).toBeNull();

  await Promise.all([page.waitForResponse("**/start"), open(fresh.address)]);
  await button(page, "Harf aç").click();
  await expect(page.locator(".toasts")).toContainText("20 saniye eklenir");
});

test("a player checks, takes one hint for a double click, reports, mends a wrong grid and is ranked", async ({
  page,
  kare,
  open,
}) => {
  const [{ id, address }] = kare.days;
  const [player, { entries, letters }] = await Promise.all([kare.player("Ece"), kare.answers(id)]);
  const [{ cells, answer }] = entries;
  const team = await player.api("POST", "/teams", { name: "Hızlılar" });
  await open(address, player);
  await takeTime(kare, player, id);
  await button(page, "Harf aç").dblclick();
  await expect(letter(page, cells[0])).toHaveText(answer[0]);
  await expectCursor(page, cells[1]);

  await solve(page, { ...letters, [cells[1]]: otherThan(answer[1]) });
  await expect(page.getByText("En az bir harf yanlış")).toBeVisible();
  await button(page, "Diğer").click();
  await button(page, "Tüm ızgarayı denetle").click();
  await expect(cell(page, cells[1])).toHaveClass(/wrong/);
  await button(page, "Diğer").click();
  await button(page, "Bu soruyu bildir").click();
  await page.getByLabel("Yazım hatası var").check();
  await button(page, "Gönder").click();
  await expect(page.getByText("editörlere iletildi")).toBeVisible();

  await cell(page, cells[0]).click();
  await cell(page, cells[1]).click();
  await tap(page, answer[1]);
  await expect(dialog(page, "Tebrikler!")).toContainText(/Sıra\d+\.Seri1 gün.*1 harf yardımla/);
  await expectAccessible(page);
  expect((await player.api("GET", `/levels/${id}/progress`)).hints_used).toBe(1);

  await link(page, "Sıralamayı gör").click();
  await link(page, team.name).click();
  await expect(link(page, team.name)).toHaveAttribute("aria-current", "true");
  await expect(page.locator("tbody tr")).toHaveText([new RegExp(`^1${player.name}.*\\d:\\d\\d$`)]);
  await expectAccessible(page);
  for (const choice of ["Oyuncular", "Bu hafta", "Çevrem"]) {
    await link(page, choice).click();
    await expect(link(page, choice)).toHaveAttribute("aria-current", "true");
  }
  await expect(page.locator("tr[aria-current]")).toContainText(String((Object.keys(letters).length - 1) * 2));
});

test("arrow-words hold their clues, and a guest's two finishes open the next pack", async ({
  page,
  kare,
  open,
}) => {
  const { arrows, locked } = kare.packs;
  const [first, second] = await Promise.all(arrows.levels.slice(0, 2).map(({ id }) => kare.answers(id)));
  await open(`paket/${locked.id}`);
  await expect(page.getByText("2 bulmaca daha çöz")).toBeVisible();
  await open(`paket/${arrows.id}`);
  await link(page, /^Başla$/).click();
  await expect(page.locator(".slot")).toHaveCount(first.entries.length);
  await expect(page.locator(".arrows path")).toHaveCount(first.entries.length);
  const spilled = await page
    .locator(".arrows text")
    .evaluateAll((lines) =>
      lines
        .filter((line) => line.getBBox().x < 0 || line.y.baseVal[0].value > 100)
        .map((line) => line.textContent),
    );
  expect(spilled).toEqual([]);
  await page.locator(".slot").last().click();
  await expect(page.locator(".slot").last()).toHaveClass(/selected/);
  await expectAccessible(page);
  await solve(page, first.letters);
  await link(page, "Sıradaki bulmaca").click();
  await expect(page.getByRole("heading", { name: `${arrows.name} 2` })).toBeVisible();
  await solve(page, second.letters);
  await expect(dialog(page, "Tebrikler!")).toBeVisible();
  await open("");
  await link(page, locked.name).click();
  await expect(link(page, /^Başla$/)).toBeVisible();
});

test("today's level, finished on an earlier day, is solved again for the streak", async ({
  page,
  kare,
  open,
}) => {
  const [{ id }] = kare.days;
  const [player, { grid, letters }] = await Promise.all([kare.player("Mert"), kare.answers(id)]);
  await player.api("POST", `/levels/${id}/submit`, { answers: grid });
  await kare.sql(`delete from daily_finishes where user_id = '${player.id}'`);
  await open("", player);
  await link(page, "Seri için yeniden çöz").click();
  await button(page, "Yeniden çöz").click();
  await solve(page, letters);
  await expect(dialog(page, "Tebrikler!")).toContainText("Seri1 gün");
});

test("the game opens though a file of the first load and one of a later screen are refused", async ({
  page,
  open,
}) => {
  for (const file of ["core/sheets.js", "game/pen.js"])
    await page.route(`**/play/${file}`, (route) => route.fulfill(THROTTLED), { times: 1 });
  await open("");
  await link(page, /^Oyna$/).click({ timeout: 30_000 });
  await expect(page.locator(".cursor")).toBeVisible({ timeout: 30_000 });
});
