import { expect, expectAccessible, phone, test } from "../support";

test("the home page leads to both games and the relatives", async ({ page }) => {
  for (const [name, title] of [
    ["Play solitaire", /^Diplomat solitaire/],
    ["Forty and Eight", /^Forty and Eight solitaire/],
    ["Read the rules", /card game of questions/],
  ]) {
    await page.goto("/");
    await page.getByRole("main").getByRole("link", { name }).click();
    await expect(page).toHaveTitle(title);
  }
});

test.describe(() => {
  test.use(phone);

  test("it fits a phone, and axe finds nothing in either theme", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expectAccessible(page);
  });
});

test("a mistyped address says so, and leads to the games", async ({ page }) => {
  expect((await page.goto("/tabel")).status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no such page");
  await expect(page.getByRole("link", { name: "Play solitaire" })).toBeVisible();
});

test("a game's own page reads well with no script, and play is one tap away", async ({ browser, page, server }) => {
  const scriptless = await browser.newPage({ ...phone, javaScriptEnabled: false });
  await scriptless.goto(server.url);
  await scriptless.getByRole("navigation").getByRole("link", { name: "Congress" }).tap();
  await expect(scriptless.getByRole("img", { name: "Example: Spaces fill themselves" })).toBeVisible();
  await expect(scriptless.getByText(/wins [\d.]+% of deals 1 to/)).toBeVisible();
  await scriptless.close();

  for (const path of ["/diplomat-card-game/", "/who-holds-what/", "/privacy/", "/congress/"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
  await page.getByRole("link", { name: "Play Congress" }).first().click();
  await expect(page).toHaveTitle("Congress solitaire");
});

test("the home page says whether today's deal and puzzle are done, and turns over at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 2, 9, 23, 58) });
  await page.addInitScript(() => {
    const solved = { milliseconds: 1, hints: 0, wrongAnswers: 0, level: 1, ended: 1, marks: {} };
    for (const date of ["2026-03-08", "2026-03-09"])
      localStorage[`diplomat.table.solved.v1.${date}`] = JSON.stringify(solved);
    const won = { game: "diplomat", deal: "7", started: 1, daily: "2026-03-10", unaided: { at: 1 } };
    localStorage["diplomat.solitaire.result.v1.diplomat.7"] = JSON.stringify(won);
  });
  await page.goto("/");
  await expect(page.locator(".today .note")).toHaveText(["Not won yet", "Solved · 2 days in a row"]);
  await page.clock.fastForward("05:00");
  await expect(page.locator(".today .note")).toHaveText(["Won", "Not solved yet · 2 days in a row"]);
});
