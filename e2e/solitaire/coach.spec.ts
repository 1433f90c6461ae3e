import { diplomat, expect, expectAccessible, test } from "../support";
import {
  allButOneDraw,
  button,
  coach,
  fromMenu,
  layout,
  link,
  middle,
  open,
  played,
  replay,
  sample,
  saved,
  slot,
  slotsOf,
  solve,
  sorted,
  stock,
  twoSpaces,
} from "./support";

test.use({ reducedMotion: "reduce" });

const kingsOnTop = "AC,2C,3C,KC/AC,2C,3C,KC/AD,2D,3D,KD/AD,2D,3D,KD/AH,2H,3H,KH/AH,2H,3H,KH/AS,2S,3S,KS";
const noMoveButDraws = layout(`${kingsOnTop}/AS,2S,3S,KS`, "5C,QC,QC,QD,QD,QH,QH,QS,QS");

async function stepToTheEnd(page) {
  await page.evaluate(async () => {
    const step = document.querySelector("[aria-label='Step forward']");
    while (step.isConnected) await step.click();
  });
  expect(replay(`${(await saved(page)).layout}\n${await played(page)}`).result).toBe("won");
}

for (const game of ["diplomat", "rows-of-four", "forty-and-eight", "congress"]) {
  test(`the winnable deal offered in ${game} has a solution that plays, and hints`, async ({ page }) => {
    await open(page, `?game=${game}`);
    await fromMenu(page, "Winnable?");
    await expect(coach(page)).toContainText("Yes, this can be won. The solver looked at the stock");
    await button(page, "Show me").click();
    const firstStep = await coach(page).textContent();
    await button(page, "Step forward").click();
    await expect(coach(page)).not.toHaveText(firstStep);
    await button(page, "Step back").click();
    await expect(coach(page)).toHaveText(firstStep);
    await button(page, "Dismiss").click();

    await button(page, "Hint").click();
    await expect(page.locator(".slot.hinted")).toHaveCount(1);
    await page.keyboard.press("p");
    expect(await saved(page)).toMatchObject({ game, done: 1, aided: true });

    await button(page, "Undo").click();
    await fromMenu(page, "Winnable?");
    await button(page, "Show me").click();
    await stepToTheEnd(page);
  });
}

test("a solution plays through, and is no win of the player's", async ({ page }) => {
  await open(page, link(sorted, allButOneDraw));
  await fromMenu(page, "Winnable?");
  await button(page, "Show me").click();
  await expectAccessible(page);
  await button(page, "Play through").click();
  await expect(coach(page)).toContainText("The solver finished this game.");
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Take its moves back").click();
  await slot(page, stock).click();
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
});

test("hints followed in the page never come back to a position", async ({ page }) => {
  await open(page, "?game=diplomat&deal=3");
  const positions = await page.evaluate(async () => {
    const seen = [];
    const find = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
    while (seen.length < 120 && !document.querySelector(".slots.over, .toast")) {
      seen.push([...document.querySelectorAll(".slot")].map((slot) => slot.ariaLabel).join());
      find("Hint").click();
      while (!find("Play it") && !document.querySelector(".toast")) await new Promise((next) => setTimeout(next, 1));
      do await dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
      while (find("Play it"));
    }
    return seen;
  });
  expect(positions.length).toBeGreaterThan(72);
  expect(new Set(positions).size).toBe(positions.length);
});

test("a plan shows its goal and its run, and is followed by hand or played", async ({ page }) => {
  const piles = "4C,3C,2C,AC/4D,3D,2D,AD/AS,9H,8S,7H/KC,KD,KH,TC/KS,QD,2H,2H/KC,KD,JH,5S/KS,QH,QS,5S/KH,JS,5C,5D";
  await open(page, link(layout(piles), twoSpaces), { auto: "off" });
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/Step 1 of \d/);
  await expect(page.locator(".piece.goal")).toHaveCount(1);
  await expectAccessible(page);
  const [, steps] = (await coach(page).textContent()).match(/Step 1 of (\d+)/);
  await page.locator(".slot.hinted").click();
  await expect(coach(page)).toContainText(`Step 2 of ${steps}`);
  await button(page, "Play it").click();
  await expect(coach(page)).toBeHidden();
  expect((await saved(page)).done).toBe(8 + Number(steps));
  await button(page, "Undo").click();
  expect((await saved(page)).done).toBe(7 + Number(steps));
});

test("a win is shown against par, and its review opens any point to play on from", async ({ page }) => {
  const moves = solve("diplomat", "41").moves.split(" ");
  await open(page, `?deal=41#moves=${moves.slice(0, -1).join("_")}`);
  for (const key of moves.at(-1).split("-")) await page.keyboard.press(key);
  const [par, coached] = [["solve", "--short"], ["autoplay"]].map(
    (command) => JSON.parse(diplomat(["solitaire", ...command, "41", "--json"])).moves.split(" ").length,
  );
  await expect(page.getByRole("dialog")).toContainText(`It took ${coached} moves`, { timeout: 90_000 });
  await expect(page.getByRole("dialog")).toContainText(`You were ${moves.length - Math.min(par, coached)} over par`, {
    timeout: 90_000,
  });
  await button(page, "Review").click();
  await expect(page.getByRole("button", { name: /Closest call/ })).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Wasted moves" }).check();
  await expect(page.getByRole("button", { name: /^\d+ wasted/ })).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Chances" }).check();
  await page.getByRole("slider").fill("1");
  await expect(page.getByRole("dialog")).toContainText("Move 2, at");
  await button(page, "Play on from here").click();
  expect(await played(page)).toBe(moves[0]);
});

test("beating par is noticed", async ({ page }) => {
  await open(page, link(sorted, allButOneDraw));
  await expect.poll(() => saved(page)).toMatchObject({ par: 176, coach: expect.any(Number) });
  await page.addInitScript(() =>
    history.replaceState({ save: { ...history.state.save, par: 180, shortestShown: 180 } }, ""),
  );
  await page.reload();
  await slot(page, stock).click();
  await expect(page.getByRole("dialog")).toContainText("You beat par by 4 moves!");
});

test("the hint is to draw when that is best, and a lost game is called lost", async ({ page }) => {
  await open(page, link(noMoveButDraws));
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Draw a card.");
  await expect(slot(page, stock)).toHaveClass(/hinted/);
  await open(page, link(noMoveButDraws, "d ".repeat(71)));
  await fromMenu(page, "Winnable?");
  await expect(coach(page)).toContainText("No, this cannot be won.");
});

test("stuck is said from the legal moves, and only once nothing is left to draw", async ({ page }) => {
  await open(page, link(noMoveButDraws, "d ".repeat(71)));
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Draw a card.");
  await page.keyboard.press("d");
  await expect(coach(page)).toContainText("No move is left.");
  await expectAccessible(page);

  // The queen can hop from king to king for ever.
  await open(
    page,
    link(layout(`${kingsOnTop}/AS,2S,KS,QS`, "QC,QC,QD,QD,QH,QH,QS,JC,JC,JD,JD,JH,JH,JS,JS"), "d ".repeat(72)),
  );
  await expect(coach(page)).toContainText("No useful move is left.");
});

test("a review finds where the game slipped, and play goes on from there", async ({ page }) => {
  await open(page, `?game=congress&deal=1#moves=${"d_".repeat(96)}`);
  await fromMenu(page, "Review game");
  await button(page, "Ask the solver").click();
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review).toContainText(/could be won until move \d+.*You played.*Draw a card.*Better was.*The coach/, {
    timeout: 90_000,
  });
  await expectAccessible(page);
  const [, move] = (await review.textContent()).match(/until move (\d+)/);
  await button(page, "Play on from here").click();
  expect((await saved(page)).done).toBe(move - 1);
  await button(page, "Play it").click();
  await fromMenu(page, "Winnable?");
  await button(page, "Show me").click();
  await stepToTheEnd(page);
});

test("a review does not blame an automatic move on the player, and its advice is not undone by one", async ({
  page,
}) => {
  await open(
    page,
    `?game=congress&deal=301#moves=${sample("slip-by-automatic-move.txt").trim().replaceAll(/\s+/g, "_")}`,
    { auto: "all" },
  );
  for (const key of "81") await page.keyboard.press(key);
  await fromMenu(page, "Review game");
  await button(page, "Ask the solver").click();
  await expect(page.getByRole("dialog")).toContainText("That was not your move", { timeout: 90_000 });
  await button(page, "Play on from here").click();
  await button(page, "Play it").click();
  await fromMenu(page, "Winnable?");
  await expect(coach(page)).toContainText("Yes, this can be won.");
});

test("a solution pauses for undo and for the menu", async ({ page }) => {
  await open(page, "?deal=41");
  await fromMenu(page, "Winnable?");
  await button(page, "Show me").click();
  await button(page, "Step forward").click();
  for (const keys of [["u"], ["m", "Escape"]]) {
    await button(page, "Play through").click();
    for (const key of keys) await page.keyboard.press(key);
    await expect(button(page, "Play through")).toBeVisible();
  }
});

test("the guided game leads a newcomer, who may stray, to a position that can be won", async ({ page }) => {
  await open(page);
  await button(page, "Guide me").click();
  await page.keyboard.press("d");
  await button(page, "Back to the guide").click();
  for (const move of "5-f 5-f 5-3 5-2 6-5 6-f d w-6".split(" ")) {
    const from = move === "d" ? stock : slotsOf(move)[0];
    await expect(slot(page, from)).toHaveClass(/hinted/);
    const { x, y } = await middle(page, from);
    await page.mouse.click(x, y);
  }
  await button(page, "Play on").click();
  await fromMenu(page, "Winnable?");
  await expect(coach(page)).toContainText("Yes, this can be won.");
});

test("the daily deal follows the local date, and is the same for everyone", async ({ browser, baseURL }) => {
  const dailyIn = async (timezoneId, time) => {
    const context = await browser.newContext({ baseURL, timezoneId });
    const page = await context.newPage();
    await page.clock.setFixedTime(new Date(time));
    await open(page, "?daily");
    const { deal, daily } = await saved(page);
    await context.close();
    return { deal, daily };
  };
  const tokyo = await dailyIn("Asia/Tokyo", "2027-03-08T20:00:00Z");
  expect(tokyo).toEqual({ daily: "2027-03-09", deal: expect.stringMatching(/^20270309\d$/) });
  expect(await dailyIn("America/Los_Angeles", "2027-03-10T05:00:00Z")).toEqual(tokyo);
});
