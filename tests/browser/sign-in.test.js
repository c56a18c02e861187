import { THROTTLED, button, expect, labelled, replaceToken, test } from "./support/fixtures.js";

test.use({ hasProvider: true });

const storedToken = (page) => page.evaluate(() => sessionStorage.getItem("kare.token"));

async function signIn(page) {
  await button(page, "Sign in").click();
  await button(page, "Sign out").waitFor();
}

test.beforeEach(async ({ kare, provider }) => {
  provider.accessToken = await kare.token("--admin");
  provider.idClaims = {};
  provider.replyChanges = {};
  provider.passwordsAsked = 0;
  provider.consoleUrl = kare.consoleUrl;
  provider.wayBackParameter = "logout_uri";
});

test("PKCE signs in and returns to the page that was asked for", async ({ page, kare }) => {
  await page.goto(`${kare.consoleUrl}#/stock`);
  await button(page, "Sign in").click();
  await expect(page.getByRole("heading", { name: "Word pool" })).toBeVisible();
  expect(page.url()).toBe(`${kare.consoleUrl}#/stock`);
});

test("a reply with another state, an unknown code or a refusal signs nobody in", async ({
  page,
  kare,
  provider,
}) => {
  await page.goto(kare.consoleUrl);
  for (const [changes, reason] of [
    [{ state: "another" }, "not started in this tab"],
    [{ code: "unknown" }, "invalid_grant"],
    [{ code: "", error: "access_denied" }, "access_denied"],
  ]) {
    provider.replyChanges = changes;
    await button(page, "Sign in").click();
    await expect(page.getByRole("alert")).toContainText(reason);
    expect(await storedToken(page)).toBeNull();
  }
});

test("a half-written puzzle outlives an expired token and the trip to the provider", async ({
  page,
  kare,
  open,
}) => {
  await open("#/puzzles/new");
  const typed = { Title: "Gece", "Part title": "Bir", Question: "Ne?", "Answers, one a line": "ay" };
  for (const [name, text] of Object.entries(typed)) await labelled(page, name).fill(text);
  await replaceToken(page, await kare.tokenLasting(-1));
  await button(page, "Save").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Sign in").click()]);
  for (const [name, text] of Object.entries(typed)) await expect(labelled(page, name)).toHaveValue(text);
  await button(page, "Save").click();
  // The page was left in mid-save, so it cannot know that a colleague has not deleted the puzzle.
  await button(page, "Save mine again").click();
  await expect(page.getByRole("heading", { name: "Gece" })).toBeVisible();
});

for (const parameter of ["logout_uri", "post_logout_redirect_uri"]) {
  test(`after signing out, a provider that reads ${parameter} asks for the password again`, async ({
    page,
    kare,
    provider,
  }) => {
    provider.wayBackParameter = parameter;
    await page.goto(`${kare.consoleUrl}#/stock`);
    await signIn(page);
    // Forgetting the token is not enough.
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await signIn(page);
    expect(provider.passwordsAsked).toBe(1);

    await button(page, "Sign out").click();
    await button(page, "Sign in").waitFor();
    // The session must be over already, and not be left for the next sign-in to end.
    await page.evaluate(() => localStorage.clear());
    await signIn(page);
    expect(provider.passwordsAsked).toBe(2);
  });
}

test("a sign-out that is throttled forgets the token, says that it is not finished, and can be", async ({
  page,
  kare,
  provider,
}) => {
  await page.goto(kare.consoleUrl);
  await signIn(page);
  await page.route("**/config.json", (route) => route.fulfill(THROTTLED), { times: 1 });
  await button(page, "Sign out").click();
  await expect(page.getByRole("alert")).toContainText("Sign-out is not finished");
  expect(await storedToken(page)).toBeNull();
  await button(page, "Try again").click();
  await signIn(page);
  expect(provider.passwordsAsked).toBe(2);
});

test("a sign-out that did not get through to the provider is finished by the next sign-in", async ({
  page,
  context,
  kare,
  provider,
}) => {
  await page.goto(kare.consoleUrl);
  await signIn(page);
  const down = (route) => route.fulfill({ status: 503, contentType: "text/html", body: "Provider down" });
  await page.route(`${provider.settings.KARE_OIDC_LOGOUT_URL}?*`, down);
  await button(page, "Sign out").click();
  await expect(page.getByText("Provider down")).toBeVisible();
  await page.close();

  const next = await context.newPage();
  await next.goto(`${kare.consoleUrl}#/stock`);
  await signIn(next);
  expect([provider.passwordsAsked, next.url()]).toEqual([2, `${kare.consoleUrl}#/stock`]);
});

test("a double click on Sign out does not press the button that takes its place", async ({ page, kare }) => {
  await page.goto(kare.consoleUrl);
  await signIn(page);
  await page.route("**/config.json", () => {});
  await button(page, "Sign out").dblclick();
  expect(await page.evaluate(() => localStorage.getItem("kare.language"))).toBeNull();
  await expect(page.getByRole("heading", { name: "Signing out" })).toBeVisible();
});

test("with a provider that has no sign-out address, signing out forgets the token", async ({
  page,
  kare,
}) => {
  await page.route("**/config.json", async (route) => {
    const { oidc } = await (await route.fetch()).json();
    await route.fulfill({ json: { oidc: { ...oidc, logoutUrl: undefined } } });
  });
  await page.goto(kare.consoleUrl);
  await signIn(page);
  await button(page, "Sign out").click();
  await expect(button(page, "Sign in")).toBeVisible();
  expect(await storedToken(page)).toBeNull();
});

test("throttled settings are not taken for having no provider", async ({ page, kare }) => {
  await page.route("**/config.json", (route) => route.fulfill(THROTTLED), { times: 1 });
  await page.goto(kare.consoleUrl);
  await expect(page.getByRole("alert")).toContainText("Kare did not answer");
  await button(page, "Try again").click();
  await signIn(page);
});

test("the provider's name for an admin is shown, until they choose another", async ({
  page,
  kare,
  provider,
}) => {
  provider.idClaims = { name: "Editör 1" };
  await page.goto(kare.consoleUrl);
  await signIn(page);
  await button(page, "Editör 1").click();
  await labelled(page, "Name").fill("Başeditör");
  await button(page, "Save").click();
  await button(page, "Başeditör").waitFor();
  await button(page, "Sign out").click();
  await signIn(page);
  await expect(button(page, "Başeditör")).toBeVisible();
});

test("a sign-in whose token never comes says so, and can be tried again", async ({ page, kare }) => {
  await page.clock.install();
  await page.route("**/token", () => {}, { times: 1 });
  await page.goto(kare.consoleUrl);
  await Promise.all([page.waitForRequest("**/token"), button(page, "Sign in").click()]);
  await expect(page.getByRole("heading", { name: "Signing in" })).toBeVisible();
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("alert")).toContainText("the provider did not answer");
  await signIn(page);
});

test("a sign-in page that never opens is reported", async ({ page, kare }) => {
  await page.clock.install();
  // A browser stays where it is on a 204, as it does while it waits.
  await page.route("**/authorize?*", (route) => route.fulfill({ status: 204 }), { times: 1 });
  await page.goto(kare.consoleUrl);
  await Promise.all([page.waitForRequest("**/authorize?*"), button(page, "Sign in").click()]);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("alert")).toContainText("the provider did not answer");
  await signIn(page);
});

test("settings that never come are reported", async ({ page, kare }) => {
  await page.clock.install();
  await page.route("**/config.json", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/config.json"), page.goto(kare.consoleUrl)]);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("alert")).toContainText("Kare did not answer");
});
