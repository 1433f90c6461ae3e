import { once } from "node:events";
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { button, played, ready } from "../solitaire/support";
import { diplomat, expect, keptOffline, test } from "../support";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function listen(answer) {
  const host = createServer(answer).listen(0, "127.0.0.1");
  await once(host, "listening");
  return { url: `http://127.0.0.1:${host.address().port}`, close: () => host.close().closeAllConnections() };
}

/** A plain static host that serves a folder under a path. Like some real ones, it marks .gz files as encoded. */
const folder = (dir, path) => (request, response) => {
  const { pathname } = new URL(request.url, "http://host");
  const file = join(dir, pathname.slice(path.length).replace(/(^|\/)$/, "$1index.html"));
  if (!pathname.startsWith(path) || !existsSync(file)) return response.writeHead(404).end();
  response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
  if (extname(file) === ".gz") response.setHeader("Content-Encoding", "gzip");
  response.end(readFileSync(file));
};

/** The first release's service worker, which is never to be rewritten, behind a page that only starts it. */
function firstRelease(request, response) {
  const isWorker = request.url.endsWith("sw.js");
  response.setHeader("Content-Type", isWorker ? types[".js"] : types[".html"]);
  response.setHeader("Cache-Control", "no-store");
  const worker = readFileSync(new URL("samples/service-worker-v1.txt", import.meta.url));
  response.end(isWorker ? worker : '<script>navigator.serviceWorker.register("sw.js")</script>');
}

const exported = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  dir: async ({}, use) => {
    const dir = mkdtempSync(join(tmpdir(), "diplomat-site-"));
    diplomat(["export", dir]);
    await use(dir);
    rmSync(dir, { recursive: true });
  },
});

exported(
  "the export works under any path with no server, and an update does not interrupt its game",
  async ({ page, dir }) => {
    const path = "/my%20games/cards/";
    const host = await listen(folder(dir, path));
    try {
      await page.goto(host.url + path);
      await expect(page.getByRole("link", { name: "Round one phone" })).toBeVisible();
      await expect(page.getByRole("link", { name: /friends/ })).toHaveCount(0);
      await page.getByRole("link", { name: "Play the bots" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your turn");

      // The first release's links led to the root.
      await page.goto(`${host.url}${path}?game=diplomat&deal=5#moves=d`);
      await ready(page);
      await keptOffline(page, "solitaire/");
      const before = await played(page);
      expect(before).toContain("d");

      appendFileSync(join(dir, "sw.js"), "// A later release.\n");
      await page.evaluate(async () => {
        window.samePage = true;
        await (await navigator.serviceWorker.ready).update();
      });
      await expect
        .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
        .toBe(true);
      rmSync(join(dir, "assets"), { recursive: true });
      await button(page, "Winnable?").click();
      await expect(button(page, "Show me")).toBeVisible();
      expect(await page.evaluate(() => window.samePage)).toBe(true);
      expect(await played(page)).toBe(before);
    } finally {
      host.close();
    }
  },
);

test("a copy of the first release updates itself, and installing keeps both games", async ({ page, server }) => {
  let answer = firstRelease;
  const host = await listen((request, response) => answer(request, response));
  const scopes = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));
  try {
    await page.goto(`${host.url}/solitaire/`);
    await keptOffline(page, "");
    answer = async (request, response) => {
      const reply = await fetch(server.url + request.url);
      response.writeHead(reply.status, {
        "Content-Type": reply.headers.get("Content-Type"),
        "Cache-Control": "no-store",
      });
      response.end(Buffer.from(await reply.arrayBuffer()));
    };
    await page.reload();
    await ready(page);
    await expect.poll(scopes).toEqual([`${host.url}/`]);
    expect(await (await fetch(`${server.url}/manifest.webmanifest`)).json()).toMatchObject({
      id: "/solitaire/",
      scope: "/",
    });

    await page.goto(host.url);
    await page.getByRole("button", { name: "Settings" }).waitFor();
    await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    await keptOffline(page, "table/");
  } finally {
    host.close();
  }
  await page.goto(`${host.url}/solitaire/`);
  await ready(page);
  await page.goto(`${host.url}/table/?play`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your turn");
});
