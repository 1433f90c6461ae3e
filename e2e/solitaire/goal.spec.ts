import { expect, expectAccessible, phone, test } from "../support";
import { seedStore } from "../support/store";
import { button, coach, fromMenu, lesson, link, open, played, saved, slot, sorted, stock } from "./support";

test.use({ ...phone, reducedMotion: "reduce" });

const goal = (page) => page.locator(".goal-button");

test("a win gets its medals, and its link is a challenge that shows no move until the games are compared", async ({
  page,
  browser,
}) => {
  await open(page, link(sorted));
  await expect(goal(page)).toHaveText(/^Beat the coach’s \d+ moves$/);
  await page.evaluate(async () => {
    while (!document.querySelector(".slots.over")) await document.querySelector("[data-slot='17']").click();
  });
  const medals = page.getByRole("dialog", { name: "You won!" }).getByRole("listitem");
  await expect(medals.last().getByRole("img", { name: "Earned" })).toBeVisible();
  await button(page, "Close").tap();
  await fromMenu(page, "Links and files");
  const challenge = await page.getByRole("textbox", { name: "Challenge link" }).inputValue();
  expect(challenge).not.toContain("w-f");

  const friend = await (await browser.newContext({ ...phone, reducedMotion: "reduce" })).newPage();
  await friend.goto(challenge);
  await expect(coach(friend)).toContainText("Your rival won this deal in 176 moves");
  await expect(goal(friend)).toHaveText("Challenge: beat 176 moves");
  await expect(button(friend, "Redo")).toBeDisabled();
  await friend.reload();
  await goal(friend).tap();
  await expectAccessible(friend);
  await button(friend, "Compare games").tap();
  await friend.getByRole("slider").fill("176");
  await expect(friend.getByRole("dialog")).toContainText("you have 0 home, and your rival 104");
  await expectAccessible(friend);
  await friend.context().close();
});

test("the calendar shows a day's medals", async ({ page }) => {
  const unaided = { at: 2, elapsed: 9, moves: 260, coach: 280, par: 240 };
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  const result = { game: "diplomat", deal: "202703080", daily: "2027-03-08", started: 1, unaided };
  await seedStore(page, { "solitaire.results": { "diplomat.202703080": result } });
  await open(page, "?deal=5");
  await fromMenu(page, "Daily deals");
  const day = button(page, "8 March 2027, won");
  await expect(day).toHaveAccessibleDescription("Medals: Win, Beat the coach");
  await expect(day.locator(".medal")).toHaveCount(2);
});

test("a review during a game names what cost most, and the meter agrees with it", async ({ page }) => {
  await open(page, `?deal=617#moves=${"d_".repeat(40)}`, { meter: true });
  await expect(page.locator(".meter")).toContainText("%");
  const [chance] = (await page.locator(".meter").textContent()).match(/\d+%/);
  await fromMenu(page, "Review game");
  await expect(page.getByRole("button", { name: /^What cost most Moves \d+–\d+, with \d+ draws/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Now/ })).toContainText(chance);
  await button(page, "Play on from here").tap();
  expect((await played(page)).split(" ").length).toBeLessThan(40);
});

test("Find lights both copies, one of them from deep in the waste, and is no help", async ({ page }) => {
  await open(page, link(lesson), { auto: "off" });
  for (let i = 0; i < 22; i++) await page.keyboard.press("d");
  await button(page, "Find").tap();
  await button(page, "King of hearts: 0 in the stock").tap();
  await expect(coach(page)).toHaveText(
    "King of hearts: 1 in the piles, 1 in the waste under 20 cards, none in the stock.",
  );
  await expect(page.locator(".piece.found:visible")).toHaveCount(2);
  await button(page, "Dismiss").tap();
  await expect(page.locator(".piece.found")).toHaveCount(0);
  expect((await saved(page)).aided).toBe(false);
});

test("Pause hides the cards and stops the clock", async ({ page }) => {
  await page.clock.install();
  await open(page, "?deal=5");
  await slot(page, stock).tap();
  await button(page, "Pause").tap();
  await expect(page.locator(".piece:visible")).toHaveCount(0);
  await page.clock.fastForward("10:00");
  await button(page, "Resume").tap();
  await slot(page, stock).tap();
  expect((await saved(page)).elapsed).toBeLessThan(300_000);
});

test("Keys is offered on a phone once a key has been pressed", async ({ page }) => {
  await open(page, "?deal=5");
  await page.keyboard.press("m");
  await expect(button(page, "Keys")).toBeVisible();
});

test("the language changes in the middle of a game, with the hint that is showing", async ({ page }) => {
  await open(page, link(lesson, "d"));
  await button(page, "Hint").tap();
  await expect(coach(page)).toContainText(/^Send the ace of/);
  await fromMenu(page, "Settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await button(page, "Schließen").tap();
  await expect(coach(page)).toContainText(/^Lege das \w+-Ass auf den Grundstapel/);
  await expect(slot(page, stock)).toHaveAccessibleName("Talon: 71 Karten. Ziehen");
  await expect(page).toHaveTitle("Patience Diplomat");
  await page.keyboard.type("45");
  await expect(page.locator(".toast")).toHaveText(/^Die Kreuz-10 passt nicht auf die Kreuz-9/);
  expect(await played(page)).toBe("d");
});
