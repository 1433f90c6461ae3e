import { labels, lesson, link, open, slot } from "./solitaire/support";
import { expect, phone, test } from "./support";

const button = (page, name) => page.getByRole("button", { name, exact: true });

for (const [address, opener] of [
  ["/solitaire/?deal=3", "Menu"],
  ["/table/?puzzle=level1", "How to play"],
]) {
  test(`Back closes a sheet on ${address}, and otherwise leaves at once`, async ({ page }) => {
    await page.goto("/");
    await page.goto(address);
    const sheet = page.getByRole("dialog");
    for (let times = 0; times < 2; times++) {
      await button(page, opener).click();
      await expect(sheet).toBeVisible();
      const here = await page.evaluate(() => {
        window.notReloaded = true;
        return location.href;
      });
      await page.evaluate(() => history.back());
      await expect(sheet).toHaveCount(0);
      await expect.poll(() => page.evaluate(() => [location.href, window.notReloaded])).toEqual([here, true]);
      await expect.poll(() => page.evaluate(() => history.state.twin)).toBe("upper");
    }
    await page.evaluate(() => history.back());
    await expect(page.locator(".home")).toBeVisible();
  });
}

test("sharing takes the share sheet, and shows the text if nothing will take it", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = data;
    };
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await open(page, "?deal=3");
  await button(page, "Menu").click();
  await page.getByRole("button", { name: /^Links/ }).click();
  await button(page, "Share: Link to this deal").click();
  const { url } = await page.evaluate(() => window.shared);
  expect(url).toContain("deal=3");
  await button(page, "Share: Link to this deal").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(url);
  await expect(page.getByLabel("Text to copy")).toBeFocused();
});

test("a double click plays one card", async ({ page }) => {
  await open(page, link(lesson), { auto: "off" });
  const { x, y } = await slot(page, 0).boundingBox();
  // Near its top edge, the card lies over the one under it.
  await page.mouse.dblclick(x + 20, y + 4);
  expect((await labels(page))[0]).toMatch(/^Pile 1: 2 of clubs/);
});

test.describe(() => {
  test.use({ ...phone, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1, reducedMotion: "reduce" });

  test("a browser that forces dark pages leaves ours as they are", async ({ page, context }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto("/table/?puzzle=first");
    await page.locator(".pointed").first().waitFor();
    const device = await context.newCDPSession(page);
    for (const theme of ["light", "dark"]) {
      const pictures = [];
      for (const enabled of [false, true]) {
        await device.send("Emulation.setAutoDarkModeOverride", { enabled });
        await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
        pictures.push(await page.screenshot());
      }
      expect(pictures[0].equals(pictures[1]), theme).toBe(true);
    }
  });

  test("the home page's links are tall enough to tap", async ({ page }) => {
    await page.goto("/");
    await page.locator(".offer-links").first().waitFor();
    const heights = await page.locator("a").evaluateAll((links) => links.map((a) => a.getBoundingClientRect().height));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(24);
  });
});
