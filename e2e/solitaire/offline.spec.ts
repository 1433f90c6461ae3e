import { expect, keptOffline, startServer, test } from "../support";
import { meteredLink } from "../support/wire";
import { button } from "./support";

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
    await keptOffline(page, "solitaire/");
    expect([...hosts]).toEqual([wire.url]);
    expect(wire.traffic.bytes).toBeLessThan(1_500_000);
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
  await page.getByRole("link", { name: "Diplomat home page" }).click();
  await expect(page.getByRole("link", { name: "Play solitaire" })).toBeVisible();
});
