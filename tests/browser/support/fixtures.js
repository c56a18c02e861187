import { test as base, expect } from "@playwright/test";
import { startProvider } from "./provider.js";
import { startStack } from "./stack.js";

export { expect };

/** It would show as an image and bold text if it were ever read as HTML. */
export const MARKUP = `<img src=x onerror="f(1)"><b>x</b>`;

/** What the gateway answers when Lambda refuses a call. */
export const THROTTLED = { status: 503, json: { message: "Service Unavailable" } };

export const test = base.extend({
  hasProvider: [false, { scope: "worker", option: true }],

  provider: [
    async ({}, use) => {
      const provider = await startProvider();
      await use(provider);
      provider.stop();
    },
    { scope: "worker" },
  ],

  kare: [
    async ({ hasProvider, provider }, use) => {
      const kare = await startStack(hasProvider ? provider.settings : {});
      await use(kare);
      await kare.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Fails the test on an uncaught error or a breach of the Content-Security-Policy, in any tab. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },

  /**
   * Loads an address, signed in. The printed link would show the desk first, which claims a level, and which a
   * test could take for the page that follows it.
   */
  open: async ({ page, kare }, use) => {
    await use(async (address = "") => {
      await page.goto(`${kare.consoleUrl}config.json`);
      await replaceToken(page, kare.link.split("#token=")[1]);
      await page.goto(kare.consoleUrl + address);
      await page.getByRole("navigation").getByRole("link").first().waitFor();
    });
  },
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const labelled = (within, name) => within.getByLabel(name, { exact: true });

/** Waits until this level is open and takes keys. */
export async function expectLevel(page, { id }) {
  await expect(page.locator(`:not([aria-busy]) > [data-level="${id}"]`)).toBeVisible();
}

export async function replaceToken(page, token) {
  await page.evaluate((value) => sessionStorage.setItem("kare.token", value), token);
}
