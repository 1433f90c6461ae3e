/**
 * Keeps the parts of one release for offline play. A new release is fetched in the background and takes over only when no
 * page is open, so an update never pulls a file from under a game.
 */
declare const OFFLINE: {
  release: string;
  /** The files of each part of the site, its page first. */
  parts: Record<string, string[]>;
};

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
  clients: { claim(): Promise<void>; matchAll(): Promise<{ url: string; focus(): Promise<unknown> }[]> };
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: Lasting & MessageEvent<string[]>) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const { scope } = worker.registration;
const family = `diplomat ${scope} `;
const cacheName = family + OFFLINE.release;
const patience = 2000;

const pages = Object.values(OFFLINE.parts).map(([page]) => page);
const files = new Set(Object.values(OFFLINE.parts).flat());

/** One part is fetched at a time, so that files which they share are fetched once. */
let keeping: Promise<unknown> = Promise.resolve();

/** A part is stored whole or not at all. */
async function keepPart(part: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const have = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = (OFFLINE.parts[part] ?? []).filter((name) => !have.has(scope + name));
  await cache.addAll(
    lacking.map((name) => new Request(scope + name, pages.includes(name) ? { cache: "no-cache" } : {})),
  );
}

function keep(parts: string[]): Promise<unknown> {
  keeping = keeping
    .catch(() => {})
    .then(async () => {
      for (const part of parts) await keepPart(part);
    });
  return keeping;
}

/** Whatever worked offline in an earlier release must work in this one. Each game's script is named after it. */
async function partsKeptBefore(): Promise<string[]> {
  const kept: string[] = [];
  for (const name of await caches.keys()) {
    if (name.startsWith(family)) kept.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  }
  return Object.keys(OFFLINE.parts).filter((part) => kept.some((url) => url.startsWith(`${scope}assets/${part}-`)));
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

/** The page comes from the network while that is quick, so that the host's settings and releases arrive. */
async function page(request: Request, name: string): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, patience, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(scope + name, { cacheName, ignoreVary: true })) ?? fresh;
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(partsKeptBefore().then((parts) => keep(["home", ...parts]))),
);
worker.addEventListener("message", (event) =>
  event.waitUntil(keep(event.data).then(() => event.ports[0]?.postMessage("kept"))),
);
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(
    worker.clients.matchAll().then((open) => open.find(({ url }) => url === event.notification.data)?.focus()),
  );
});
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length).replace(/index\.html$/, "");
  // An exported site may share its folder with other pages, which are left alone.
  if (pages.includes(name)) event.respondWith(page(event.request, name));
  else if (name.startsWith("assets/") || files.has(name)) event.respondWith(file(event.request));
});

export {};
