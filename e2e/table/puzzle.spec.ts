import { readFileSync } from "node:fs";
import { expect, expectAccessible, keptOffline, phone, startServer, test } from "../support";
import { seedStore } from "../support/store";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const square = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const advice = (page) => page.locator(".puzzle-advice");
const solved = (page) => page.getByRole("heading", { name: "Solved!" });

/** The teaching puzzle, by its link. Ada has JS, QD, KC and KS. */
const code = "aeb3gezsgiyscesbjubebiabitagayimai";
const give = async (page, who, cards) => {
  for (const card of cards) await square(page, `${who}, ${card}`).tap();
};

/** Makes each mark that the lesson rings, with the pen that it needs. */
async function followRings(page) {
  const adas = ["jack of spades", "queen of diamonds", "king of clubs", "king of spades"];
  await expect(async () => {
    for (const name of await page
      .locator(".pointed:not(.has, .lacks)")
      .evaluateAll((all) => all.map((one) => one.ariaLabel))) {
      const [, who, card] = name.match(/^(\w+), (.*):/);
      await square(page, `${who}, ${card}`).press((who === "Ada") === adas.includes(card) ? "y" : "n");
    }
    expect(await solved(page).count()).toBe(1);
  }).toPass({ intervals: [100] });
}

test.use(phone);

test("a newcomer is taught, and then solves the day's puzzle with no server", async ({ page, context }) => {
  // It is still Monday there, and already Tuesday in Greenwich.
  await (await context.newCDPSession(page)).send("Emulation.setTimezoneOverride", { timezoneId: "America/Denver" });
  await page.clock.setFixedTime("2026-12-22T03:00Z");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const server = await startServer();
  try {
    await page.goto(`${server.url}/table/?puzzle`);
    await keptOffline(page, "table/");
  } finally {
    await server.close();
  }
  await page.reload();
  await button(page, "Learn in a minute").tap();
  await expect(advice(page)).toContainText("Tap the ringed cards");
  await expectAccessible(page);
  await expect(page.locator(".clue")).toHaveCount(1);
  await give(page, "Ada", ["queen of diamonds"]);
  await expect(advice(page)).toContainText("That does not follow from the clues so far.");
  await give(page, "Ada", ["king of clubs", "king of spades"]);
  await expect(advice(page)).toContainText("Choose Hasn’t");
  await button(page, "Hasn’t").tap();
  await give(page, "Ada", ["jack of hearts", "queen of hearts"]);
  await expect(button(page, "2 clues used up")).toBeVisible();
  await followRings(page);
  await button(page, "Today’s puzzle").tap();

  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mon 21 Dec · Level 1");
  await button(page, "Hint").tap();
  await button(page, "Hint").tap();
  await expect(advice(page)).toContainText(/^Look at clue \d/);
  await expect(page.locator(".pointed")).toHaveCount(0);
  await button(page, "Tell me").tap();
  await expect(page.locator(".pointed").first()).toBeVisible();
  await button(page, "Mark it").tap();
  await button(page, "More puzzles").tap();
  await page.getByRole("switch", { name: /All clues at once/ }).check();
  await button(page, "Close").tap();
  await give(page, "Bo", ["jack of clubs", "queen of hearts", "queen of spades"]);
  await give(page, "Ada", ["jack of diamonds", "jack of hearts", "jack of spades", "king of spades"]);
  await expect(page.locator(".puzzle-solved")).toContainText("with 1 hint. 1 day in a row.");
  await expectAccessible(page);
  await button(page, "Share").tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Diplomat: Who holds what\? 21 Dec 2026, level 1\n([🟩🟨]{4}\n){2}Solved in \d:\d\d, with 1 hint\.\nhttp\S+\?puzzle=2026-12-21$/u,
  );
  await page.reload();
  await expect(solved(page)).toBeVisible();
  await button(page, "More puzzles").tap();
  await expect(button(page, "21 December 2026, solved")).toBeVisible();

  await button(page, "5 Fiendish").tap();
  await expect(page).toHaveURL(/puzzle=[a-z2-7]{40,}$/);
  const clues = await page.locator(".clue").allTextContents();
  await page.reload();
  await expect(page.locator(".clue")).toHaveText(clues);
  expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([360, 640]);
  expect((await page.locator(".square").first().boundingBox()).width).toBeGreaterThanOrEqual(24);
});

test("with all clues at once, marks, ticks and undo outlast a reload, and a wrong answer is shown its clue", async ({
  page,
}) => {
  await seedStore(page, { settings: { "table.allClues": { at: 1, value: true } } });
  await page.goto(`/table/?puzzle=${code.toUpperCase()}.`);
  await page.getByRole("button", { name: /more spades than clubs/ }).tap();
  await expect(page.locator(".square.lit:not(.absent)")).toHaveCount(4);
  await button(page, "Tick off clue 1").tap();
  await square(page, "Ada, jack of hearts").focus();
  for (const key of ["n", "ArrowDown", "x", "ArrowLeft", "y"]) await page.keyboard.press(key);
  await page.reload();
  await expect(square(page, "Bo, queen of hearts")).toHaveAccessibleName(/has it/);
  await expect(button(page, "Tick off clue 1")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Control+z");
  await expect(square(page, "Ada, queen of diamonds")).toHaveAccessibleName(/open/);

  await give(page, "Ada", ["jack of diamonds"]);
  await button(page, "Hint").tap();
  await expect(advice(page)).toContainText("Something that you have marked is wrong.");
  await give(page, "Ada", ["jack of spades", "king of clubs", "king of spades"]);
  await give(page, "Bo", ["queen of clubs", "queen of diamonds"]);
  await expect(advice(page)).toContainText("That breaks clue 4: with that hand, Bo would have said no.");
  await expect(page.locator("li.broken")).toContainText("exactly 2 queens");
  await give(page, "Ada", ["queen of diamonds"]);
  await expect(advice(page)).toContainText("Ada holds 4 cards, not 5.");
  await give(page, "Bo", ["jack of diamonds"]);
  await expect(page.locator(".puzzle-solved")).toContainText("with 1 hint and 2 wrong answers.");
});

test("stored work opens, and a link that is cut short or too early says so", async ({ page }) => {
  const sample = JSON.parse(readFileSync(new URL("samples/puzzles-v1.json", import.meta.url), "utf8"));
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, sample);
  await page.goto(`/table/?puzzle=${code}`);
  await expect(square(page, "Ada, king of clubs")).toHaveAccessibleName(/has it/);
  await page.goto("/table/?puzzle=2026-12-21");
  await expect(page.locator(".puzzle-solved")).toContainText("In 1:05, with 2 hints.");
  await page.goto(`/table/?puzzle=${code.slice(0, -5)}`);
  await expect(page.getByRole("alert")).toContainText("not a puzzle's code");
  await page.goto("/table/?puzzle=2999-01-01");
  await expect(page.getByRole("alert")).toContainText("has not come yet");
});
