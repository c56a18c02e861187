import { THROTTLED, button, expect, test } from "../support/fixtures.js";
import { PHONE } from "./fixtures.js";

test.use({ hasProvider: true, viewport: PHONE, locale: "tr-TR", serviceWorkers: "block" });

const SETTINGS = "**/play/config.json";

/** Starts from the account's screen, to which the trip must lead back. */
async function signIn(page, kare) {
  await page.goto(`${kare.origin}/play/#/hesap`);
  await page.getByRole("heading", { name: "Hesap", exact: true }).waitFor();
  await button(page, "Giriş yap").click();
  await button(page, "Çıkış yap").waitFor();
  await page.waitForLoadState();
}

async function signOut(page) {
  await Promise.all([page.waitForEvent("load"), button(page, "Çıkış yap").click()]);
  await button(page, "Giriş yap").waitFor();
}

/** Leaves only the provider's cookie. */
async function clearStorage(page) {
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.reload();
}

test.beforeEach(async ({ page, kare, provider }) => {
  provider.accessToken = await kare.token();
  provider.passwordsAsked = 0;
  provider.playerUrl = `${kare.origin}/play/`;
  provider.wayBackParameter = "logout_uri";
  await signIn(page, kare);
});

test("after signing out, the provider asks for the password again", async ({ page, kare, provider }) => {
  // Forgetting the account is not enough.
  await clearStorage(page);
  await signIn(page, kare);
  expect(provider.passwordsAsked).toBe(1);

  await signOut(page);
  // The session must be over already, and not be left for the next sign-in to end.
  await clearStorage(page);
  await signIn(page, kare);
  expect(provider.passwordsAsked).toBe(2);
});

test("a sign-out that could not read the provider's settings is finished by the next sign-in, in any tab", async ({
  page,
  context,
  kare,
  provider,
}) => {
  await page.route(SETTINGS, (route) => route.fulfill(THROTTLED));
  await signOut(page);
  expect(await context.cookies()).toMatchObject([{ name: "provider-session" }]);
  // A sign-in that fails likewise must not forget what is owed.
  await button(page, "Giriş yap").click();
  await expect(page.getByText("Kare yanıt vermedi")).toBeVisible();
  await page.close();

  const next = await context.newPage();
  await signIn(next, kare);
  expect(provider.passwordsAsked).toBe(2);

  // The new session is not ended for the old one's sake.
  await next.evaluate(() => localStorage.removeItem("kare.play.account"));
  await next.reload();
  await signIn(next, kare);
  expect(provider.passwordsAsked).toBe(2);
});

test("a sign-out that did not get through to the provider is finished once the provider is back", async ({
  page,
  context,
  kare,
  provider,
}) => {
  const down = (route) => route.fulfill({ status: 503, contentType: "text/html", body: "Provider down" });
  await page.route(`${provider.settings.KARE_OIDC_LOGOUT_URL}?*`, down);
  await button(page, "Çıkış yap").click();
  await expect(page.getByText("Provider down")).toBeVisible();
  await page.goto(`${kare.origin}/play/`);
  await button(page, "Giriş yap").click();
  await expect(page.getByText("Provider down")).toBeVisible();
  await page.close();

  await signIn(await context.newPage(), kare);
  expect(provider.passwordsAsked).toBe(2);
});
