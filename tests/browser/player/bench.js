// Prints the weight of the player's first load, and how long a key takes to show its letter on a 15×15.
// `tests/bench web-player` runs it.

import { chromium } from "@playwright/test";
import { gzipSync } from "node:zlib";
import config from "../playwright.config.js";
import { startStack } from "../support/stack.js";

const FRAME_MS = 16.7;
const SLOWDOWN = 4;
const KEYS = 100;

/** The gzipped size of all that a newcomer fetches for Home and then for a level, and of the whole game. */
async function weigh(page, origin) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body().catch(() => "")));
  const kilobytes = async (all) =>
    ((await Promise.all(all)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000).toFixed(1);
  await page.goto(`${origin}/play/`);
  await page.locator(".miniature svg").waitFor();
  console.log(
    `First load: ${await kilobytes(bodies)} KB gzipped in ${bodies.length} requests (limit 100 KB)`,
  );
  await page.locator(".today a").click();
  await page.locator(".cursor").waitFor();
  console.log(`With today's level: ${await kilobytes(bodies)} KB in ${bodies.length} requests`);
  const { files } = await (await fetch(`${origin}/play/files.json`)).json();
  const all = files.map(async (file) => (await fetch(origin + file)).arrayBuffer());
  console.log(`Every file, as kept for offline play: ${await kilobytes(all)} KB in ${files.length} files`);
}

/** The main thread's work for a key: its handlers, and the style, layout and paint of the next frame. */
async function timeKeys(page, address) {
  await page.goto(address);
  await page.locator(".cursor").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = await page.evaluate(async (count) => {
    const keys = [...document.querySelectorAll(".key:not(.wide)")];
    const { port1, port2 } = new MessageChannel();
    const times = [];
    for (let at = 0; at < count; at++) {
      await new Promise((done) => setTimeout(done, 100));
      // Pressed as a frame begins, so that no wait for the display is counted. The message comes after the paint.
      await new Promise(requestAnimationFrame);
      const [square, key, start] = [
        document.querySelector(".cursor"),
        keys[at % keys.length],
        performance.now(),
      ];
      key.dispatchEvent(new PointerEvent("pointerdown"));
      await new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
      times.push(performance.now() - start);
      if (square.lastChild.textContent !== key.textContent) throw new Error("A key showed no letter.");
    }
    return times.sort((a, b) => a - b);
  }, KEYS);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const share = (ms) => `${ms.toFixed(1)} ms, ${Math.round((100 * ms) / FRAME_MS)}% of a frame`;
  return `median ${share(times[KEYS / 2])}; 95th percentile ${share(times[KEYS * 0.95])}`;
}

const kare = await startStack({}, ["--demo"]);
let browser;
try {
  browser = await chromium.launch(config.use.launchOptions);
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
  await weigh(page, kare.origin);
  for (const layout of ["kare", "cengel"]) {
    await kare.run("tick", "--count", "1", "--difficulty", "medium", "--size", "15", "--layout", layout);
    const [{ id }] = (await kare.api("GET", "/levels?review_status=pending")).levels;
    await kare.api("POST", "/reviews", { levels: [{ id }], review_status: "approved" });
    await page.goto("about:blank");
    console.log(
      `A key on a 15×15 ${layout}, CPU slowed ${SLOWDOWN}×: ${await timeKeys(page, `${kare.origin}/play/#/bulmaca/${id}`)}`,
    );
  }
} finally {
  await browser?.close();
  await kare.stop();
}
