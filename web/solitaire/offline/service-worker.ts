/**
 * Keeps one whole release for offline play. A new release is fetched in the background and takes over only when no
 * page is open, so an update never pulls a file from under a game.
 */
declare const OFFLINE_FILES: string[];
declare const RELEASE: string;

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The little of a service worker's scope that is used here. Its full types clash with the page's. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const { scope } = worker.registration;
const family = `diplomat ${scope} `;
const cacheName = family + RELEASE;
const patience = 2000;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...OFFLINE_FILES]);
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

/** The page comes from the network while that is quick, so that the host's settings and releases arrive. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, patience, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(scope, { cacheName, ignoreVary: true })) ?? fresh;
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length);
  // An exported site may share its folder with other pages, which are left alone.
  if (name === "" || name === "index.html") event.respondWith(page(event.request));
  else if (name.startsWith("assets/") || OFFLINE_FILES.includes(name)) event.respondWith(file(event.request));
});

export {};
