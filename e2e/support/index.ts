import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server";

export { insecureHost, phone, sideways } from "./browser";
export { diplomat, startServer } from "./server";
export { expect };

/** Tests share one server, at baseURL. An uncaught error or a breach of the page's security policy fails a test. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = watchErrors(context);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Returns a list that fills with the errors of a browser context's pages. */
export function watchErrors(context) {
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return errors;
}

const axeSource = createRequire(import.meta.url)("axe-core").source;

/** Fails if axe-core finds anything on the page as it stands. */
export async function expectAccessible(page) {
  await page.evaluate(() => {
    // Colours are judged at rest, not halfway through a fade.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(
    violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.failureSummary} ${node.html}`)),
  ).toEqual([]);
}

/** Waits until the service worker is in charge and has kept a page, named from the site's root, with all that it needs. */
export async function keptOffline(page, path) {
  const kept = async (path) => {
    const { scope } = await navigator.serviceWorker.ready;
    return Boolean(navigator.serviceWorker.controller && (await caches.match(scope + path, { ignoreVary: true })));
  };
  await expect.poll(() => page.evaluate(kept, path)).toBe(true);
}

/** Does to a page what a browser's translator does: each text node gives way to an element. */
export const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    }
  });
