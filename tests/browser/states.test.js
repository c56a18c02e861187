import { button, expect, expectLevel, labelled, replaceToken, test } from "./support/fixtures.js";

test("the printed link signs in and leaves the address bar, and signing out forgets it", async ({
  page,
  kare,
}) => {
  await page.goto(kare.link);
  await button(page, "Sign out").waitFor();
  expect(page.url()).not.toContain("token");
  await button(page, "Sign out").click();
  await expect(labelled(page, "Link or token")).toBeVisible();
});

test("the policy allows only the console's own files", async ({ request, kare }) => {
  const policy = (await request.get(kare.consoleUrl)).headers()["content-security-policy"];
  expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
});

test("a player who is no admin is told so", async ({ page, kare }) => {
  await page.goto(`${kare.consoleUrl}#token=${await kare.token()}`);
  await expect(page.getByRole("alert")).toContainText("Only admins can do this.");
});

test("an expired token asks for a new one, and then the typed note goes through", async ({ page, kare }) => {
  const [level] = await kare.queueOf(1);
  await page.goto(`${kare.consoleUrl}#token=${await kare.tokenLasting(3600)}`);
  await button(page, "Reject").click();
  await labelled(page, "Why?").fill("Written before the expiry");
  await replaceToken(page, await kare.tokenLasting(-1));
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("dialog", { name: "Your sign-in has expired" })).toBeVisible();
  await labelled(page, "Link or token").fill(kare.link);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing to review")).toBeVisible();
  expect((await kare.level(level.id)).review_notes).toBe("Written before the expiry");
});

test("a failed save says so and keeps the text, even over a reload", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  await open();
  await page.route("**/admin/levels/*/review", (route) => route.abort());
  await button(page, "Reject").click();
  await labelled(page, "Why?").fill("A long thought");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("Kare could not be reached");
  await expect(labelled(page, "Why?")).toHaveValue("A long thought");
  await page.reload();
  await expectLevel(page, level);
  await page.keyboard.press("r");
  await expect(labelled(page, "Why?")).toHaveValue("A long thought");
});

test("a page that failed to load can be tried again", async ({ page, open }) => {
  await page.route("**/admin/stock", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), {
    times: 1,
  });
  await open("#/stock");
  await expect(page.getByRole("alert")).toContainText("HTTP 502");
  await button(page, "Try again").click();
  await expect(page.getByText("free words", { exact: true })).toBeVisible();
});

test("a page that answers while it is being left does not take the address back", async ({ page, kare }) => {
  await kare.queueOf(0);
  // As between a click on a link and its hashchange event.
  await page.route(
    "**/admin/levels?*",
    async (route) => {
      await page.evaluate(() => history.replaceState(null, "", "#/stock"));
      await route.continue();
    },
    { times: 1 },
  );
  await page.goto(kare.link);
  await expect(page.getByText("Nothing to review")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
  await expect(page.getByRole("heading", { name: "Word pool" })).toBeVisible();
});

test("an empty list says that it is empty", async ({ page, kare, open }) => {
  await kare.queueOf(0);
  await open();
  const titles = {
    review: "Nothing to review",
    levels: "No levels",
    "words?q=zzzz": "No word matches",
    "jobs?status=running": "No jobs",
  };
  for (const [address, name] of Object.entries(titles)) {
    await page.goto(`${kare.consoleUrl}#/${address}`);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});

test("in Turkish, the server's sentences are Turkish too", async ({ page, kare, open }) => {
  const [level] = await kare.queueOf(1);
  // The desk shows only the clues that need reading.
  const { key } = (await kare.api("GET", `/levels/${level.id}/inspection`)).entries.find(
    (entry) => entry.needs_reading,
  );
  const clues = level.clues_json[key.endsWith("A") ? "across" : "down"];
  await open();
  await button(page, "Türkçe").click();
  await button(page, "English").waitFor();
  await page.locator(`.clue[data-key="${key}"]`).click();
  await button(page, "İpucunu düzenle").click();
  await labelled(page, "İpucu").fill(clues.find(({ number }) => number === parseInt(key)).answer);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("İpucu yanıtı ele veriyor.");
});

for (const locale of ["en", "tr"]) {
  test(`every page loads, and fits a phone (${locale})`, async ({ page, kare, open }) => {
    await kare.queueOf(1);
    await page.addInitScript((chosen) => localStorage.setItem("kare.language", chosen), locale);
    await page.setViewportSize({ width: 360, height: 740 });
    await open();
    for (const link of await page.getByRole("navigation").getByRole("link").all()) {
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
      await expect(page.locator("h1")).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
      await expect(link).toBeInViewport();
    }
  });
}

test("in Turkish, a refused note is explained at its field, without the API's name", async ({
  page,
  kare,
  open,
}) => {
  await kare.queueOf(1);
  await open();
  await button(page, "Türkçe").click();
  await button(page, "Reddet").click();
  await labelled(page, "Neden?").fill("   ");
  await page.keyboard.press("Control+Enter");
  await expect(labelled(page, "Neden?")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toContainText(/[çğıöşü]/);
  await expect(page.getByRole("alert")).not.toContainText("review_notes");
});

for (const width of [360, 800, 1440]) {
  test(`a toast covers no control at ${width} px, wherever the page is scrolled`, async ({
    page,
    kare,
    open,
  }) => {
    const [first, second] = await kare.queueOf(2);
    await page.setViewportSize({ width, height: 640 });
    await open();
    await expectLevel(page, first);
    await page.keyboard.press("a");
    await page.locator(`[data-level="${second.id}"]`).waitFor();
    const covered = await page.evaluate(async () => {
      const toast = document.querySelector(".toast");
      const names = [];
      for (let top = 0; top < document.body.scrollHeight; top += 200) {
        scrollTo(0, top);
        await new Promise(requestAnimationFrame);
        const own = toast.getBoundingClientRect();
        for (const control of document.querySelectorAll(":is(main, header) :is(a, button, select)")) {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          if (left < own.right && right > own.left && top < own.bottom && bottom > own.top)
            names.push(control.textContent);
        }
      }
      return names;
    });
    expect(covered).toEqual([]);
  });
}
