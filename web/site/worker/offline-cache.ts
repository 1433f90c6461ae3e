import { after, openTabs, scope } from "./scope";

/** Package web writes this ahead of the script. */
declare const OFFLINE: {
  /** A hash of all the rest. */
  release: string;
  /** Each part's files with their hashes, and its pages with their text, by path. */
  parts: Record<string, { files: Record<string, string>; pages: Record<string, string> }>;
  /** The paths of the guides in other languages. */
  translations: string[];
  /** The page that stands in for one which has not been kept. Its links start with /-/. */
  notKept: string;
  pageHeaders: Record<string, string>;
};

const family = `diplomat ${scope} `;
const cacheName = family + OFFLINE.release;
const patience = 2000;
const parts = Object.values(OFFLINE.parts);

/** A host may answer a missing file with another page, so only what matches its hash is kept. */
async function keepFile(cache: Cache, address: string, integrity: string): Promise<void> {
  if (await cache.match(address, { ignoreVary: true })) return;
  // The browser's own cache saves a download, unless it holds such a wrong answer.
  const response = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  await cache.put(address, response);
}

/** A part's pages go in last, so that none is shown without its files. */
async function keepPart(name: string): Promise<void> {
  const { files = {}, pages = {} } = OFFLINE.parts[name] ?? {};
  const cache = await caches.open(cacheName);
  await Promise.all(Object.entries(files).map(([path, hash]) => keepFile(cache, scope + path, hash)));
  for (const [path, text] of Object.entries(pages)) {
    if (!(await cache.match(scope + path)))
      await cache.put(scope + path, new Response(text, { headers: OFFLINE.pageHeaders }));
  }
}

/** One part is fetched at a time, so that files which they share are fetched once. */
export function keep(names: string[]): Promise<void> {
  return navigator.locks.request(cacheName, async () => {
    for (const name of names) await keepPart(name);
  });
}

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(family));

/** Whatever worked offline in an earlier release must work in this one. Each game's script is named after it. */
export async function keepWhatWasKept(): Promise<void> {
  const kept: string[] = [];
  for (const name of await releases()) kept.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  const games = ["solitaire", "table"].filter((game) => kept.some((url) => url.startsWith(`${scope}assets/${game}-`)));
  await keep(["home", "guide", ...games]);
}

/** Their files may be in use for as long as any tab is open. */
export async function dropEarlierReleases(): Promise<void> {
  if ((await openTabs()).length > 0) return;
  const oldestFirst = await releases();
  for (const name of oldestFirst.slice(0, Math.max(0, oldestFirst.indexOf(cacheName)))) await caches.delete(name);
}

/** A page comes from the network while that is quick, so that an invitation has its title, and a new release shows at once. */
async function page(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  return (
    (await Promise.race([fresh, after(patience, undefined)])) ??
    (await caches.match(scope + path, { cacheName })) ??
    (await fresh) ??
    new Response(OFFLINE.notKept.replaceAll("/-/", scope), {
      status: 503,
      headers: { "Content-Type": "text/html; charset=utf-8" },
    })
  );
}

const isFile = (response: Response) => response.ok && !response.headers.get("Content-Type")?.includes("html");

/** A tab of an earlier release needs that release's files, which the host may no longer have. */
async function file(request: Request): Promise<Response> {
  const kept =
    (await caches.match(request, { cacheName, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true }));
  if (kept && isFile(kept)) return kept;
  const fresh = await fetch(request);
  return isFile(fresh) ? fresh : fetch(request.url, { cache: "reload" });
}

/** An exported site may share its folder with other pages, which get no answer from here. */
export function answer(request: Request): Promise<Response> | null {
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return null;
  const path = address.slice(scope.length).replace(/index\.html$/, "");
  if (parts.some(({ pages }) => Object.hasOwn(pages, path)) || OFFLINE.translations.includes(path))
    return page(request, path);
  return path.startsWith("assets/") || parts.some(({ files }) => Object.hasOwn(files, path)) ? file(request) : null;
}
