import { button, fromMenu, open, slot, stock } from "../solitaire/support";
import { expect, expectAccessible, insecureHost, phone, startServer, test, watchErrors } from "../support";
import { seedStore } from "../support/store";

test.use({ reducedMotion: "reduce" });

test("a phone and a laptop pair by a link, and then follow each other", async ({ page: laptop, browser, baseURL }) => {
  const context = await browser.newContext({ ...phone, baseURL, reducedMotion: "reduce" });
  const errors = watchErrors(context);
  const page = await context.newPage();
  const asked = [];
  for (const each of [context, laptop.context()]) each.on("request", (request) => asked.push(request.url()));
  await open(page, "?deal=5", { auto: "off" });
  await slot(page, stock).tap();
  expect(asked.filter((url) => /api\/sync|Devices|background/.test(url))).toEqual([]);

  await page.goto("/?devices");
  await button(page, "Add a device").tap();
  const link = await page.getByRole("textbox", { name: "Link for your other device" }).inputValue();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(page);

  const sent = [];
  laptop.on("request", (request) => request.url().includes("/api/") && sent.push(request.url()));
  await laptop.goto(link);
  await expect(laptop.getByRole("dialog")).toContainText("Both devices will then share all their games");
  await expectAccessible(laptop);
  expect(sent).toEqual([]);
  await button(laptop, "Pair this device").click();
  for (const each of [page, laptop]) await expect(each.locator(".devices li")).toHaveCount(2);

  await Promise.all([open(page), open(laptop)]);
  await expect(slot(laptop, stock)).toHaveAccessibleName(/71 cards/);
  await slot(laptop, stock).click();
  await expect(slot(page, stock)).toHaveAccessibleName(/70 cards/);

  await context.setOffline(true);
  await slot(page, stock).tap();
  await fromMenu(page, "Statistics");
  await expect(page.getByRole("dialog")).toContainText(/not following you just now.*Last in step/);
  await context.setOffline(false);
  await expect(slot(laptop, stock)).toHaveAccessibleName(/69 cards/);

  await laptop.goto("/?devices");
  await button(laptop, "Change the code").click();
  await laptop
    .getByRole("dialog", { name: "Change the code?" })
    .getByRole("button", { name: "Change the code" })
    .click();
  const code = await laptop.locator(".pairing-code").textContent();
  await page.goto("/?devices");
  await expect(page.getByRole("dialog")).toContainText("The code was changed on another device.");
  await page.getByLabel("Have a code already?").fill(code.toLowerCase().replaceAll("-", " "));
  await button(page, "Use it").tap();
  await button(page, "Pair this device").tap();
  await expect(laptop.locator(".devices li")).toHaveCount(2);
  expect(asked.filter((url) => url.includes(code.slice(0, 9)))).toEqual([]);
  await context.close();
  expect(errors).toEqual([]);
});

test("pairing is offered once, to a player with a streak", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  const result = { level: 1, ended: 1, marks: {}, milliseconds: 1, hints: 0, wrongAnswers: 0 };
  await seedStore(page, { "table.solved": { "2027-03-08": result, "2027-03-09": result, "2027-03-10": result } });
  await page.goto("/");
  await expect(page.getByText("Your streak of 3 days lives only in this browser.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("3 days in a row")).toBeVisible();
  await expect(page.getByRole("link", { name: "Show me how" })).toHaveCount(0);
});

test("where devices cannot be paired, the page says why and offers Export", async ({ page, server }) => {
  const turnedOff = await startServer(["--no-sync"]);
  try {
    for (const [site, reason] of [
      [`http://${insecureHost}:${server.port}`, "plain HTTP"],
      [turnedOff.url, "has turned off"],
    ]) {
      await page.goto(`${site}/?devices`);
      await expect(page.getByRole("dialog")).toContainText(reason);
      await expect(button(page, "Export all")).toBeVisible();
    }
  } finally {
    await turnedOff.close();
  }
});
