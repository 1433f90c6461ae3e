import { expect, test } from "../support";
import { expectTranslated, named, narrowest, say, speakPseudo } from "../support/pseudo";
import { allButOneDraw, lesson, link, open, sample, slot, solve, sorted, stock, twoSpaces } from "./support";

test.use(narrowest);
test.beforeEach(({ context }) => speakPseudo(context));

function tourOf(page) {
  const look = (screen) => expectTranslated(page, screen);
  const press = (kind) => named(page, kind).last().click();
  /** Presses buttons, and looks at the screen once it has something. */
  async function visit(screen, kinds, shown = "dialog") {
    for (const kind of kinds) await press(kind);
    await page.locator(shown).first().waitFor({ timeout: 90_000 });
    await look(screen);
  }
  return { look, press, visit, close: () => press("common.close") };
}

test("the board, its banners and its menu have no English, and nothing cut off", async ({ page }) => {
  const { look, press, visit, close } = tourOf(page);
  await open(page, "?game=forty-and-eight&daily", { meter: true });
  await visit("welcome", [], ".coach");
  await slot(page, stock).click();
  await slot(page, stock).click();
  for (const kind of [
    "solMenu.dailies",
    "common.statistics",
    "common.settings",
    "solMenu.links",
    "solMenu.howToPlay",
  ]) {
    await visit(kind, ["solBoard.menu", kind]);
    await close();
  }
  for (const [screen, key] of Object.entries({ menu: "m", keys: "?", waste: "l", paused: "s" })) {
    await page.keyboard.press(key);
    await visit(screen, []);
    await close();
  }
  await visit("find", ["solBoard.find"]);
  await page.locator(".finder .tile").first().click();
  await look("found");
  await visit("guide", ["solBoard.menu", "solMenu.guided"], ".coach");
  await slot(page, stock).click();
  await look("strayed");
  await press("solBoard.new");
  await page.getByRole("radio").nth(2).check();
  await named(page, "solMenu.dealNumber", undefined, "textbox").fill("0");
  await visit("new game", ["solMenu.open"], ".field-error");

  await open(page, link(lesson, twoSpaces));
  await page.keyboard.type("45");
  await visit("refusal", [], ".toast");
  await visit("hint", ["solBoard.hint"], ".coach-actions");
  await visit("winnable", ["solBoard.menu", "solMenu.winnable"], ".coach-actions");
  await visit("solution", ["solCoach.showMe"], ".coach-actions");
  await open(page, "?deal=1#moves=1-2_x");
  await visit("bad link", [], ".toast");
  await open(page, link(sorted, `${allButOneDraw} d w-f`));
  await visit(
    "solver's win",
    ["solBoard.menu", "solMenu.winnable", "solCoach.showMe", "solCoach.playThrough"],
    ".crowded",
  );
});

test("nor have the reviews, a win and a challenge", async ({ page }) => {
  const { look, press, visit, close } = tourOf(page);
  await open(page, `?game=congress&deal=1#moves=${"d_".repeat(96)}`);
  await visit("lost", ["solBoard.menu", "solMenu.winnable"], ".coach-actions");
  await visit("chances so far", ["solCoach.review"], ".chances");
  await visit("turning point", ["solReview.askSolver"], ".verdict");

  const moves = solve("diplomat", "1").moves.split(" ");
  await open(page, `?deal=1#moves=${moves.join("_")}`);
  await visit("someone's win", [], ".coach");
  await open(page, `?game=diplomat&deal=1#moves=${moves.slice(0, -1).join("_")}`);
  await page.keyboard.press("u");
  await page.keyboard.type(moves.at(-2).replace("-", ""));
  await visit("won", [], ".won");
  await visit("chances", ["solCoach.review"], ".chances");
  await page.getByRole("radio", { name: say("solReview.wasted") }).check();
  await visit("wasted moves", [], ".way");
  await close();

  await page.goto("/");
  await page.goto(sample("challenge-v1.txt").trim());
  await expect(page.locator(".coach")).toContainText(say("solGoal.challengeTitle"));
  await look("challenge");
  await page.locator(".goal-button").click();
  await look("medals");
  await press("solGoal.compare");
  await look("comparison");
});
