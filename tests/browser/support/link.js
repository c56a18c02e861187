// A bad link, for one request at a time.

export function deferred() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

/** Holds the next reply, which the server has already made, until `release` is called. */
export async function holdReply(page, url) {
  const [made, released] = [deferred(), deferred()];
  await page.route(
    url,
    async (route) => {
      const response = await route.fetch();
      made.resolve();
      await released.promise;
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  return { made: made.promise, release: released.resolve };
}

/** The server acts on the next request, and the page never hears of it. */
export const loseReply = (page, url) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** The next request never reaches the server. */
export const loseRequest = (page, url) => page.route(url, (route) => route.abort(), { times: 1 });
