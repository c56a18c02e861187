import { expect } from "@playwright/test";

/** Lets the request that `act` sends take effect, drops its reply, and waits until the page says so. */
export async function withLostReply(page, method, path, act) {
  const pattern = `**/admin/${path}`;
  const drop = async (route) => {
    if (route.request().method() !== method) return route.fallback();
    expect((await route.fetch()).ok()).toBe(true);
    await route.abort();
  };
  await page.route(pattern, drop);
  await act();
  await expect(page.getByRole("alert")).toContainText("Kare could not be reached");
  await page.unroute(pattern, drop);
}
