import AxeBuilder from "@axe-core/playwright";
import { test as base, button, expect } from "../support/fixtures.js";
import { startDemo } from "./demo.js";

export { button, expect };

export const PHONE = { width: 390, height: 844 };
export const DESK = { width: 1440, height: 900 };

/** A service worker would hide requests from `page.route`, so only the tests of it allow one. */
const DEVICE = { viewport: PHONE, locale: "tr-TR", serviceWorkers: "block" };

export const test = base.extend({
  ...DEVICE,
  contextOptions: { reducedMotion: "reduce" },

  kare: [
    async ({}, use) => {
      const kare = await startDemo();
      await use(kare);
      await kare.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** Opens an address as a guest, or on a device where the player is signed in. */
  open: async ({ page, kare }, use) => {
    await use((address, player, on = page) => openOn(on, kare, address, player));
  },

  /** A page with storage of its own. */
  otherDevice: async ({ browser }, use) => {
    const context = await browser.newContext({ ...DEVICE, viewport: DESK, reducedMotion: "reduce" });
    await use(await context.newPage());
    await context.close();
  },
});

async function openOn(page, kare, address, player) {
  if (player) {
    await page.goto(`${kare.origin}/play/config.json`);
    const account = JSON.stringify({ id: player.id, token: player.token, refreshToken: player.refreshToken });
    await page.evaluate((value) => localStorage.setItem("kare.play.account", value), account);
  }
  await page.goto(kare.url(address));
}

export const link = (within, name) => within.getByRole("link", { name });
export const dialog = (page, name) => page.getByRole("dialog", { name });
export const cell = (page, index) => page.locator(".cell").nth(index);
export const letter = (page, index) => cell(page, index).locator(".letter");
export const expectCursor = (page, index) => expect(cell(page, index)).toHaveClass(/cursor/);
export const otherThan = (right) => (right === "J" ? "F" : "J");

/** On the screen's keyboard. */
export async function tap(page, text) {
  for (const key of text) await button(page.getByRole("group", { name: "Klavye" }), key).click();
}

/** Types wherever the cursor leads, until it finds no empty cell that takes a letter. */
export async function solve(page, letters) {
  await page.locator(".game:not(.solved) .cursor").waitFor();
  await page.evaluate(async (letters) => {
    const cells = [...document.querySelectorAll(".cell")];
    for (;;) {
      const at = cells.findIndex((cell) => cell.matches(".cursor"));
      if (cells[at].lastChild.textContent) return;
      document
        .querySelector(".grid")
        .dispatchEvent(new KeyboardEvent("keydown", { key: letters[at], bubbles: true }));
      await Promise.resolve();
      if (!cells[at].lastChild.textContent) return;
    }
  }, letters);
}

/** Waits for the server's clock and sets it back, since a solve at a test's speed would be flagged. */
export async function takeTime(kare, player, level) {
  await expect
    .poll(async () => (await player.api("GET", `/levels/${level}/progress`)).clock_started_at)
    .toBeTruthy();
  await kare.sql(
    `update level_progress set clock_started_at = now() - interval '5 minutes' where user_id = '${player.id}' and level_id = '${level}'`,
  );
}

/** The letters that the server holds, by cell. */
export async function savedLetters(player, level) {
  const { letters = {} } = (await player.api("GET", `/levels/${level}/progress`)).state_json;
  return Object.fromEntries(Object.entries(letters).flatMap(([at, [held]]) => (held ? [[at, held]] : [])));
}

/** Runs axe on a desk in the dark and on a phone in the light, and sees that neither scrolls sideways. */
export async function expectAccessible(page) {
  for (const [size, colorScheme] of [
    [DESK, "dark"],
    [PHONE, "light"],
  ]) {
    await Promise.all([page.setViewportSize(size), page.emulateMedia({ colorScheme })]);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"], preload: false });
    const { violations } = await axe.analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
}
