// Each of the console's files is a call to a function, which the gateway may refuse.

import { THROTTLED, button, expect, expectLevel, test } from "./support/fixtures.js";

const NEW_ACCOUNT_CONCURRENCY = 10;

/** Long enough that all calls which the browser makes together are counted together. */
const CALL_MS = 100;

/** Refuses each call past the limit, and gives the list of those refused. */
async function throttle(page, limit) {
  const refused = [];
  let running = 0;
  await page.route("**/*", async (route) => {
    if (running >= limit) {
      refused.push(route.request().url());
      return route.fulfill(THROTTLED);
    }
    running++;
    const [response] = await Promise.all([route.fetch(), new Promise((done) => setTimeout(done, CALL_MS))]);
    running--;
    await route.fulfill({ response });
  });
  return refused;
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("the console loads with no call refused where ten may run at once", async ({ page, kare }) => {
  const [level] = await kare.queueOf(1);
  const refused = await throttle(page, NEW_ACCOUNT_CONCURRENCY);
  await page.goto(kare.link);
  await expectLevel(page, level);
  expect(refused).toEqual([]);
});

test("the same limit refuses calls when the browser is left to load the modules", async ({ page, kare }) => {
  const refused = await throttle(page, NEW_ACCOUNT_CONCURRENCY);
  await page.route("**/boot.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `import "./main.js";` }),
  );
  await page.goto(kare.link);
  await expect.poll(() => refused.length).toBeGreaterThan(0);
});

/** Refuses a file until the page has been loaded so many times, and gives a count of its loads. */
async function refuse(page, file, times) {
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route(`**/console/${file}`, (route) =>
    loads <= times ? route.fulfill(THROTTLED) : route.continue(),
  );
  return () => loads;
}

for (const file of ["core/api.js", "main.js", "styles/layout.css", "styles/print.css"]) {
  test(`the console loads by itself, signed in, after ${file} was refused once`, async ({ page, kare }) => {
    const loads = await refuse(page, file, 1);
    await page.goto(kare.link);
    await expect(button(page, "Sign out")).toBeVisible({ timeout: 30_000 });
    expect(loads()).toBe(2);
  });
}

test("a module that keeps failing ends in a message in both languages, and a way to try again", async ({
  page,
  kare,
}) => {
  const loads = await refuse(page, "core/language.js", 3);
  await page.goto(kare.link);
  await expect(page.getByRole("alert")).toContainText("The console did not load.", { timeout: 30_000 });
  await expect(page.getByRole("alert")).toContainText("Konsol yüklenemedi.");
  expect(loads()).toBe(3);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(button(page, "Sign out")).toBeVisible();
});

test("with every file refused but the page itself, it says what to do", async ({ page, kare }) => {
  await page.route(/\.(js|css|svg)$/, (route) => route.fulfill(THROTTLED));
  await page.goto(kare.link);
  await expect(page.getByText("reload the page")).toBeVisible();
  await expect(page.getByText("sayfayı yenileyin")).toBeVisible();
});
