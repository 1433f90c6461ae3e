import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { button, played, ready } from "../solitaire/support";
import { test as base, diplomat, expect, expectAccessible, keptOffline } from "../support";

const types = {
  ".txt": "text/plain",
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * A plain static host that serves a folder under a path. Like some real ones, it marks .gz files as encoded, and lets
 * browsers keep assets. `missing` is the file that it sends for any other, with that status.
 */
const folder =
  (dir, path, missing = { file: "404.html", status: 404 }) =>
  (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    let file = join(dir, pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html"));
    if (!pathname.startsWith(path) || !existsSync(file)) {
      file = join(dir, missing.file);
      response.statusCode = missing.status;
    }
    response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", pathname.includes("/assets/") ? "max-age=600" : "no-store");
    if (extname(file) === ".gz") response.setHeader("Content-Encoding", "gzip");
    response.end(readFileSync(file));
  };

const proxy = (server) => async (request, response) => {
  const reply = await fetch(server.url + request.url);
  response.writeHead(reply.status, { "Content-Type": reply.headers.get("Content-Type"), "Cache-Control": "no-store" });
  response.end(Buffer.from(await reply.arrayBuffer()));
};

const unplugged = (request) => request.socket.destroy();

/** The first release's service worker, which is never to be rewritten, behind a page that only starts it. */
function firstRelease(request, response) {
  const isWorker = request.url.endsWith("sw.js");
  response.setHeader("Content-Type", isWorker ? types[".js"] : types[".html"]);
  response.setHeader("Cache-Control", "no-store");
  const worker = readFileSync(new URL("samples/service-worker-v1.txt", import.meta.url));
  response.end(isWorker ? worker : '<script>navigator.serviceWorker.register("sw.js")</script>');
}

/** Makes an export into another release, whose games' scripts have other names. */
function rerelease(dir) {
  const rename = (text) => text.replace(/\b((?:solitaire|table)(?:-worker)?-\w{8})\.js/g, "$1X.js");
  const edit = (name, change) => writeFileSync(join(dir, name), change(readFileSync(join(dir, name), "utf8")));
  let worker = rename(readFileSync(join(dir, "sw.js"), "utf8")).replace('"release":"', '"release":"X');
  const hash = (name) =>
    createHash("sha256")
      .update(readFileSync(join(dir, name)))
      .digest("base64");
  for (const asset of readdirSync(join(dir, "assets")).filter((name) => name.endsWith(".js"))) {
    const name = `assets/${asset}`;
    const before = hash(name);
    edit(name, rename);
    worker = worker.replaceAll(before, hash(name));
    renameSync(join(dir, name), join(dir, rename(name)));
  }
  for (const page of ["solitaire/index.html", "table/index.html"]) edit(page, rename);
  writeFileSync(join(dir, "sw.js"), worker);
}

/** `dir` is an export, and `host` a web server whose `answer` a test may change. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  dir: async ({}, use) => {
    const dir = mkdtempSync(join(tmpdir(), "diplomat-site-"));
    diplomat(["export", dir]);
    await use(dir);
    rmSync(dir, { recursive: true });
  },
  host: async ({ dir }, use) => {
    const host = { answer: folder(dir, "/"), url: "" };
    const listener = createServer((request, response) => host.answer(request, response)).listen(0, "127.0.0.1");
    await once(listener, "listening");
    host.url = `http://127.0.0.1:${listener.address().port}`;
    await use(host);
    listener.close().closeAllConnections();
  },
});

const heading = (page) => page.getByRole("heading", { level: 1 });
const releases = (page) => page.evaluate(() => caches.keys());

/** Waits until a worker other than the one now in charge has taken over. */
async function updated(page, change) {
  await page.evaluate(() => {
    window.tookOver = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", () => done()));
  });
  await change();
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    await window.tookOver;
  });
}

test("after one visit to a guide, every link leads somewhere offline, and installing keeps both games", async ({
  page,
  host,
  dir,
}) => {
  const path = "/my%20games/cards/";
  const online = folder(dir, path);
  host.answer = online;
  await page.goto(`${host.url}${path}no/such/page`);
  await expect(page.getByRole("link")).toHaveAttribute("href", host.url + path);
  await page.goto(`${host.url}${path}congress/`);
  await keptOffline(page, "licences.txt");

  host.answer = unplugged;
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.locator("body")).toContainText("MIT License");
  await page.goBack();
  await page.getByRole("link", { name: "Rows of Four" }).last().click();
  await expect(heading(page)).toHaveText("Rows of Four solitaire");
  await page.locator("a.primary").first().click();
  await expect(heading(page)).toHaveText("No connection");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home", exact: true }).last().click();
  await expect(page.getByRole("link", { name: "Round one phone" })).toBeVisible();
  await expect(page.getByRole("link", { name: /friends/ })).toHaveCount(0);

  await page.goBack();
  host.answer = online;
  await button(page, "Try again").click();
  await ready(page);
  await keptOffline(page, "solitaire/");
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await keptOffline(page, "table/");
  host.answer = unplugged;
  await page.goto(`${host.url}${path}table/?play`);
  await expect(heading(page)).toHaveText("Your turn");
});

test("an update does not interrupt an open game, and the old release goes once it is closed", async ({
  page,
  context,
  host,
  dir,
}) => {
  // The first release's links led to the root.
  await page.goto(`${host.url}/?game=diplomat&deal=5#moves=d`);
  await ready(page);
  await keptOffline(page, "solitaire/");
  const before = await played(page);
  expect(before).toContain("d");

  await updated(page, () => rerelease(dir));
  host.answer = unplugged;
  const second = await context.newPage();
  await second.goto(`${host.url}/privacy/`);
  for (const name of ["Menu", "Winnable?"]) await button(page, name).click();
  await expect(button(page, "Show me")).toBeVisible();
  expect(await played(page)).toBe(before);
  expect(await releases(page)).toHaveLength(2);

  await Promise.all([page.close(), second.close()]);
  const later = await context.newPage();
  await later.goto(`${host.url}/solitaire/`);
  await ready(later);
  await expect.poll(() => releases(later)).toEqual([expect.stringContaining(" X")]);
});

test("a game that is first opened after an upgrade is kept", async ({ page, host, dir }) => {
  await page.goto(host.url);
  await keptOffline(page, "privacy/");
  rerelease(dir);
  await page.goto(`${host.url}/table/`);
  await keptOffline(page, "table/");
  host.answer = unplugged;
  await page.goto(`${host.url}/table/?play`);
  await expect(heading(page)).toHaveText("Your turn");
});

test("half an upload, on a host that answers everything with 200, is not kept", async ({ page, host, dir }) => {
  const files = folder(dir, "/", { file: "index.html", status: 200 });
  const script = join(
    dir,
    "assets",
    readdirSync(join(dir, "assets")).find((name) => /^solitaire-\w+\.js$/.test(name)),
  );
  renameSync(script, `${script}.late`);
  let asked = 0;
  host.answer = (request, response) => {
    if (script.endsWith(request.url) && request.url !== "/") asked++;
    files(request, response);
  };
  await page.goto(host.url);
  await keptOffline(page, "privacy/");
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect.poll(() => asked).toBe(2);
  await expect
    .poll(() =>
      page.evaluate(async () =>
        (await navigator.locks.query()).held.filter(({ name }) => name.includes(location.host)),
      ),
    )
    .toEqual([]);
  expect(await page.evaluate(async () => Boolean(await caches.match("/solitaire/")))).toBe(false);

  // The browser's own cache now holds the wrong answer too.
  renameSync(`${script}.late`, script);
  await page.goto(`${host.url}/solitaire/`);
  await ready(page);
  await keptOffline(page, "solitaire/");
  host.answer = unplugged;
  await page.reload();
  await ready(page);
});

test("a static site that becomes a server stops saying that it has none", async ({ page, host, server }) => {
  await page.goto(host.url);
  await keptOffline(page, "privacy/");
  await updated(page, () => {
    host.answer = proxy(server);
  });
  host.answer = unplugged;
  const response = await page.reload();
  await expect(page.getByRole("link", { name: /friends/ })).toBeVisible();
  expect(response.headers()["content-security-policy"]).toContain("default-src 'self'");
});

test("a copy of the first release shows today's solitaire offline, and so its saves", async ({
  page,
  host,
  server,
}) => {
  host.answer = firstRelease;
  await page.goto(`${host.url}/solitaire/`);
  await keptOffline(page, "");
  host.answer = proxy(server);
  await page.reload();
  await ready(page);
  await expect
    .poll(() =>
      page.evaluate(async () =>
        (await caches.match("/solitaire/", { cacheName: (await caches.keys()).at(-1) }))?.text(),
      ),
    )
    .toContain("assets/");
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("/"))?.active?.state))
    .toBe("activated");
  await page.goto("about:blank");
  host.answer = unplugged;
  await page.goto(`${host.url}/solitaire/`);
  await ready(page);
});

test("a pushed alert is shown, and a tap raises its room's tab or opens one", async ({ page, context, server }) => {
  await page.goto(`${server.url}/privacy/`);
  await keptOffline(page, "privacy/");
  const [worker] = context.serviceWorkers();
  // A browser with no screen shows nothing, and raises a window only for a real tap, so those three calls are watched.
  const pushAndTap = (room) =>
    worker.evaluate(async (room) => {
      const done = [];
      const fire = async (type, fields) => {
        let work: Promise<unknown>;
        dispatchEvent(Object.assign(new Event(type), fields, { waitUntil: (promise) => (work = promise) }));
        await work;
      };
      registration.showNotification = async (title, options) => done.push({ title, ...options });
      WindowClient.prototype.focus = async () => done.push("raised");
      clients.openWindow = async (url) => done.push(url);
      await fire("push", { data: { json: () => ({ room, title: "Your turn", body: "Bo passed." }) } });
      await fire("notificationclick", { notification: { data: done[0].data, close() {} } });
      return done;
    }, room);
  // As in a room that was made in this tab, whose address is not the one that it loaded.
  await page.evaluate(() => history.pushState(null, "", "/table/?room=madehere"));
  const shown = expect.objectContaining({ title: "Your turn", body: "Bo passed.", tag: "madehere" });
  await expect.poll(() => pushAndTap("madehere")).toEqual([shown, "raised"]);
  expect((await pushAndTap("closed"))[1]).toBe(`${server.url}/table/?room=closed`);
});
