import { once } from "node:events";
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { diplomat, expect, startServer, test } from "../support";
import { button, played, ready } from "./support";
import { meteredLink } from "./wire";

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

async function takeHint(page) {
  await button(page, "Hint").click();
  await button(page, "Play it").click();
}

test("one visit of at most 1.5 MB, all from this host, makes it installable and playable offline", async ({
  page,
  context,
}) => {
  const server = await startServer();
  const wire = await meteredLink(server.port);
  try {
    const hosts = new Set();
    context.on("request", (request) => hosts.add(new URL(request.url()).origin));
    await page.goto(`${wire.url}/solitaire/`);
    await controlled(page);
    expect([...hosts]).toEqual([wire.url]);
    expect(wire.received()).toBeLessThan(1_500_000);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await devtools.send("Network.clearBrowserCache");
  } finally {
    wire.close();
    await server.close();
  }
  await page.goto(`${wire.url}/solitaire/?game=congress`);
  await expect(page).toHaveTitle("Congress solitaire");
  await takeHint(page);
});

/** A plain static host that serves a folder under a path. Like some real ones, it marks .gz files as encoded. */
async function serveFolder(dir, path) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = join(dir, pathname.slice(path.length) || "index.html");
    if (!pathname.startsWith(path) || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
    if (extname(file) === ".gz") response.setHeader("Content-Encoding", "gzip");
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  return { url: `http://127.0.0.1:${host.address().port}${path}`, close: () => host.close().closeAllConnections() };
}

test("the export works under any path, and an update does not interrupt its game", async ({ page }) => {
  const dir = mkdtempSync(join(tmpdir(), "diplomat-site-"));
  diplomat(["export", dir]);
  const host = await serveFolder(dir, "/my%20games/cards/");
  try {
    await page.goto(`${host.url}?game=diplomat&deal=5`);
    await ready(page);
    await controlled(page);
    await expect(page.getByRole("link", { name: /home page/ })).toHaveCount(0);
    await takeHint(page);
    const before = await played(page);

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
    rmSync(dir, { recursive: true });
  }
});
