// No letter is lost, and no account is left behind.

import { randomUUID } from "node:crypto";
import { MARKUP } from "../support/fixtures.js";
import { holdReply, loseReply } from "../support/link.js";
import {
  button,
  cell,
  dialog,
  expect,
  expectAccessible,
  letter,
  link,
  savedLetters,
  solve,
  tap,
  test,
} from "./fixtures.js";

const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`kare.play.${name}`)), name);

test("two devices and two tabs keep each other's letters", async ({
  page,
  context,
  otherDevice,
  kare,
  open,
}) => {
  const { id, address } = kare.days[2];
  const [player, { letters }] = await Promise.all([kare.player("İki"), kare.answers(id)]);
  const [a, b, c] = Object.keys(letters).slice(-3).map(Number);
  const put = async (on, at, key) => {
    await cell(on, at).click();
    await on.keyboard.press(key);
  };
  for (const on of [otherDevice, page])
    await Promise.all([on.waitForResponse("**/start"), open(address, player, on)]);

  // The second device is cut off while the first one saves, and then sends a stale version.
  await otherDevice.route("**/api/**", (route) => route.abort());
  await put(otherDevice, b, "b");
  await put(page, a, "a");
  await expect.poll(() => savedLetters(player, id)).toEqual({ [a]: "A" });
  const reply = otherDevice.waitForResponse("**/api/sync");
  await otherDevice.route("**/api/sync", (route) => route.continue());
  await otherDevice.evaluate(() => dispatchEvent(new Event("online")));
  expect((await (await reply).json()).results[0].status).toBe(409);
  await expect(letter(otherDevice, a)).toHaveText("A");
  await expect.poll(() => savedLetters(player, id)).toEqual({ [a]: "A", [b]: "B" });

  const tab = await context.newPage();
  await open(address, undefined, tab);
  await put(tab, c, "c");
  await expect(letter(page, c)).toHaveText("C");
  await expect.poll(() => savedLetters(player, id)).toEqual({ [a]: "A", [b]: "B", [c]: "C" });
  await expect(letter(page, b)).toHaveText("B");
});

test("copies merge alike in either order, and an erasure takes only the letter that it erased", async ({
  page,
  open,
}) => {
  await open("");
  const merged = await page.evaluate(async () => {
    const { merge, putLetter } = await import("/play/core/sheets.js");
    const here = { round: 0, letters: { 0: ["A", 10], 1: ["B", 10], 2: ["C", 30] } };
    const there = { round: 0, letters: { 0: ["A", 10], 1: ["E", 20], 2: ["D", 30] } };
    for (const at of [0, 1]) putLetter(here, at, "");
    return [
      [here, there],
      [there, here],
    ].map(([first, second]) => {
      const into = structuredClone(first);
      merge(into, second);
      return Object.values(into.letters).map(([held]) => held);
    });
  });
  expect(merged).toEqual([
    ["", "E", "D"],
    ["", "E", "D"],
  ]);
});

test("a finish whose reply is lost is sent again, and pays once", async ({ page, kare, open }) => {
  const { id, address } = kare.days[3];
  const [player, { letters }] = await Promise.all([kare.player("Kayıp"), kare.answers(id)]);
  await open(address, player);
  await loseReply(page, "**/api/sync");
  await solve(page, letters);
  const points = Object.keys(letters).length * 2;
  await expect(dialog(page, "Tebrikler!")).toContainText(`Puan${points}`, { timeout: 20_000 });
  expect((await player.api("GET", "/me")).soloPoints).toBe(points);
});

test("a finish that met a withdrawn level is handed in once the level is back", async ({
  page,
  kare,
  open,
}) => {
  const { id, address } = kare.days[4];
  const [player, { letters }] = await Promise.all([kare.player("Sabırlı"), kare.answers(id)]);
  await open(address);
  await solve(page, letters);
  await expect(dialog(page, "Tebrikler!")).toBeVisible();
  await page.route("**/api/sync", (route) =>
    route.fulfill({ json: { results: [{ level_id: id, status: 404 }] } }),
  );
  await open("hesap", player);
  await expect(page.getByRole("heading", { name: player.name })).toBeVisible();
  await expect.poll(() => stored(page, `${player.id}.sheet.${id}`)).not.toHaveProperty("handIn");

  await page.unroute("**/api/sync");
  await open(address);
  await expect.poll(async () => (await player.api("GET", "/me")).soloPoints).toBeGreaterThan(0);
});

test("a save that is always refused holds up no later batch", async ({ page, kare, open }) => {
  const player = await kare.player("Dolu");
  const ids = Array.from({ length: 30 }, () => randomUUID());
  let refused;
  await page.route("**/api/sync", (route) => {
    const { items } = route.request().postDataJSON();
    refused ??= items[0].level_id;
    const results = items.map(({ level_id, state_json }) =>
      level_id === refused
        ? { level_id, status: 413 }
        : { level_id, status: 200, progress: { state_json, version: 1, time_spent: 0 } },
    );
    return route.fulfill({ json: { results } });
  });
  await open("hesap", player);
  await expect(page.getByRole("heading", { name: player.name })).toBeVisible();
  const unsent = await page.evaluate(async (ids) => {
    const { edit, putLetter } = await import("/play/core/sheets.js");
    const { sync, unsentIds } = await import("/play/core/sync.js");
    for (const id of ids) edit(id, (sheet) => putLetter(sheet, 0, "A"));
    await sync();
    return unsentIds();
  }, ids);
  expect(unsent).toEqual([refused]);
});

test("an expired account's team letters outlast another's sign-in, and its copies do not", async ({
  page,
  kare,
  open,
}) => {
  const [first, second] = await Promise.all([kare.player("Önceki"), kare.player("Sonraki")]);
  const [draft, copy] = [`${first.id}.draft.team.puzzle`, `${first.id}.copy.me`];
  await open(kare.days[1].address, { ...first, token: "old" });
  await expect(page.getByText("Oturumun kapandı")).toBeVisible();
  for (const name of [draft, copy])
    await page.evaluate((name) => localStorage.setItem(`kare.play.${name}`, '{"0":"A"}'), name);
  await button(page, "Giriş yap").click();
  await page.getByLabel("Adınız").fill(second.name);
  await button(page, "Giriş yap").click();
  await expect(cell(page, 0)).toBeVisible();
  expect(await stored(page, "account")).toMatchObject({ id: second.id });
  expect([await stored(page, draft), await stored(page, copy)]).toEqual([{ 0: "A" }, null]);
});

test("a provider that has refused to renew a session is not asked again", async ({ page, kare, open }) => {
  const player = await kare.player("Biten");
  let asked = 0;
  await page.route("**/local-sign-in/token", (route) => {
    asked++;
    return route.fulfill({ status: 400, json: { error: "invalid_grant" } });
  });
  await open("", { ...player, token: "old", refreshToken: "spent" });
  await expect(page.getByText("Oturumun kapandı")).toBeVisible();
  await page.evaluate(async () => {
    const { follow } = await import("/play/core/api.js");
    await follow("/me", new AbortController().signal, () => {})();
  });
  expect(asked).toBe(1);
});

test("signing out asks about unsent letters and leaves nothing, and an account can be renamed and deleted", async ({
  page,
  kare,
  open,
}) => {
  const player = await kare.player("Giden");
  await page.route("**/api/sync", (route) => route.abort());
  await open(kare.days[1].address, player);
  await tap(page, "Ğ");
  await open("hesap");
  await button(page, "Adını değiştir").click();
  await page.getByLabel("Sıralamada görünen adın").fill(MARKUP);
  await button(page, "Kaydet").click();
  await expect(page.getByRole("heading", { name: MARKUP })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Çıkış yap").click();
  await expect(dialog(page, "Kaydedilmemiş harfler var")).toContainText("1 bulmacadaki");
  await button(page, "Yine de çık").click();
  await expect(link(page, /^Oyna$/)).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(player.id);

  await open("hesap", player);
  await button(page, "Hesabı sil").click();
  await button(page, "Kalıcı olarak sil").click();
  await expect(button(page, "Giriş yap")).toBeVisible();
  expect((await player.api("GET", "/me")).name).toMatch(/^Oyuncu /);
});

test("a token that has run out is renewed, and without a way to renew it the letters wait", async ({
  page,
  kare,
  open,
}) => {
  const player = await kare.player("Süren");
  const { id, address } = kare.days[1];
  await page.route("**/local-sign-in/token", (route) => {
    const isOurs = new URLSearchParams(route.request().postData()).get("refresh_token") === "again";
    return isOurs ? route.fulfill({ json: { access_token: player.token } }) : route.continue();
  });
  await open("hesap", { ...player, token: "old", refreshToken: "again" });
  await expect(page.getByRole("heading", { name: player.name })).toBeVisible();

  await open(address, { ...player, token: "old" });
  await expect(page.getByText("Oturumun kapandı")).toBeVisible();
  await tap(page, "Ş");
  await button(page, "Giriş yap").click();
  await page.getByLabel("Adınız").fill(player.name);
  await button(page, "Giriş yap").click();
  await expect.poll(async () => Object.values(await savedLetters(player, id))).toEqual(["Ş"]);
  expect((await player.api("GET", `/levels/${id}/progress`)).clock_started_at).toBeNull();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a pack that is removed while its update is on the way stays removed", async ({
    page,
    kare,
    open,
  }) => {
    const { id } = kare.packs.offline;
    const call = (name) =>
      page.evaluate(async ([name, id]) => (await import("/play/core/library.js"))[name](id), [name, id]);
    await open("");
    await call("download");
    const update = await holdReply(page, "**/bundle");
    await open(`paket/${id}`);
    await update.made;
    await button(page, "Kaldır").click();
    await expect(button(page, "İndir")).toBeVisible();
    const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/bundle"));
    update.release();
    await arrived;
    await call("keepFiles");
    expect(await call("downloaded")).toBeUndefined();
  });

  test("a downloaded pack is finished with the network off, and synced later", async ({
    page,
    context,
    kare,
    open,
  }) => {
    const { id, name, levels } = kare.packs.offline;
    const player = await kare.player("Yolcu");
    const answers = await Promise.all(levels.map(({ id }) => kare.answers(id)));
    await open("", player);
    await link(page, name).click();
    await button(page, "İndir").click();
    await expect(page.getByText("Bu cihaza indirildi")).toBeVisible({ timeout: 30_000 });
    await expectAccessible(page);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);

    await context.setOffline(true);
    await page.goto("about:blank");
    await open("");
    await link(page, name).click();
    await link(page, /^Başla$/).click();
    for (const [at, { letters }] of answers.entries()) {
      await expect(page.getByRole("heading", { name: `${name} ${at + 1}` })).toBeVisible();
      await solve(page, letters);
      await expect(dialog(page, "Tebrikler!")).toContainText("Bağlantı gelince");
      await link(page, /Sıradaki bulmaca|Pakete dön/).click();
    }
    await expect(page.getByText("6 / 6 çözüldü")).toBeVisible();
    const finished = async () => (await player.api("GET", `/me/packs/${id}`)).finished;
    expect(await finished()).toBe(0);
    await context.setOffline(false);
    // Chromium does not tell a page that was opened while it emulated being offline.
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect.poll(finished, { timeout: 30_000 }).toBe(6);
  });
});
