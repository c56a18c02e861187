// Serves the game's files from the device, all of one version. A new version is fetched whole in the
// background, and takes over at a later visit. Replies of the API never pass through here.
// To see an edit at the first reload, have the browser's developer tools bypass this worker.

const PREFIX = "kare-files-";
const PAGE = "/play/index.html";
const AT_ONCE = 2;

/** The page's types do not know a worker's scope. @type {any} */
const worker = self;

/** Oldest first. The page is stored last, so a version that has it is whole. */
async function wholeVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all(names.map((cacheName) => caches.match(PAGE, { cacheName })));
  return names.filter((_, index) => pages[index]);
}

/** @returns {Promise<{ version: string, files: string[] }>} */
const listing = async () => (await fetch("files.json", { cache: "no-cache" })).json();

async function keepFiles() {
  const { version, files } = await listing();
  const [name, whole] = [PREFIX + version, await wholeVersions()];
  for (const other of await caches.keys()) {
    if (other.startsWith(PREFIX) && other !== name && other !== whole[0]) await caches.delete(other);
  }
  if (whole.includes(name)) return;
  const cache = await caches.open(name);
  const waiting = files.filter((file) => file !== PAGE).values();
  const fetchInTurn = async () => {
    for (const file of waiting)
      if (!(await cache.match(file))) await cache.add(file).catch(() => cache.add(file));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  // A release in the meantime would have mixed two versions.
  if ((await listing()).version !== version) throw new Error("The files changed.");
  await cache.add(PAGE);
}

/** @param {Request} request */
async function respond(request) {
  const isPage = request.mode === "navigate";
  const versions = await wholeVersions();
  // Another open tab may still need the old files.
  if (isPage && versions.length > 1 && (await worker.clients.matchAll()).length <= 1)
    await caches.delete(versions.splice(0, 1)[0]);
  const kept =
    versions[0] &&
    (await caches.match(isPage ? PAGE : request.url, { cacheName: versions[0], ignoreVary: true }));
  return kept || fetch(request);
}

/** @type {Promise<boolean> | undefined} */
let keeping;

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {any} */ event) => {
  keeping ??= keepFiles()
    .then(
      () => true,
      async () => (await wholeVersions()).length > 0,
    )
    .finally(() => (keeping = undefined));
  event.waitUntil(keeping.then((isKept) => event.ports[0].postMessage(isKept)));
};

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOurs =
    event.request.mode === "navigate"
      ? pathname === "/play/"
      : /^\/(play|shared)\/.*(?<!\.json)$/.test(pathname);
  if (origin === location.origin && isOurs) event.respondWith(respond(event.request));
};
