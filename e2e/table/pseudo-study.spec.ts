import { deflateRawSync } from "node:zlib";
import { expect, test } from "../support";
import { expectTranslated, named, narrowest, say, speakPseudo } from "../support/pseudo";
import { seedStore } from "../support/store";

test.use(narrowest);
test.beforeEach(({ context }) => speakPseudo(context));

/** Presses a button or a tab, and checks the screen that follows. */
async function visit(page, kind, role = "button") {
  await named(page, kind, undefined, role).last().click();
  await expectTranslated(page, kind);
}

const close = (page) => named(page, "common.close").last().click();

test("the puzzle has no English, and nothing cut off", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-27T12:00Z");
  await page.goto("/table/?puzzle");
  await expect(named(page, "puzzle.learn")).toBeVisible();
  await expectTranslated(page, "a hard puzzle");
  await page.locator(".square:not(.absent)").last().click();
  await expect(page.locator(".puzzle-advice.wrong")).toBeVisible();
  await expectTranslated(page, "a slip");
  await named(page, "puzzle.hint").click();
  await visit(page, "puzzle.tellMe");
  await visit(page, "tableRules.title");
  await close(page);
  await visit(page, "puzzle.more");
  await page.getByRole("switch").check();
  await close(page);
  await expectTranslated(page, "all clues");
  await named(page, "puzzle.more").click();
  await named(page, "puzzle.learn").last().click();
  await expect(page.locator(".pointed").first()).toBeVisible();
  await expectTranslated(page, "the first puzzle");

  await page.goto("/table/?puzzle=2026-12-21");
  const squares = page.locator(".puzzle-hand").first().locator(".square:not(.absent)");
  await expect(squares).toHaveCount(8);
  for (const square of await squares.all()) await square.click();
  await visit(page, "tableLesson.showMe");
  const others = page.locator(".puzzle-hand").last().locator(".pointed");
  for (const name of await others.evaluateAll((all) => all.map((one) => one.ariaLabel.split(":")[0]))) {
    await page.getByRole("button", { name }).click();
  }
  await expect(named(page, "puzzle.share")).toBeVisible();
  await expectTranslated(page, "solved");

  await page.goto("/table/?puzzle=aeb3");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectTranslated(page, "a broken puzzle");
});

/** Ada passes on a sure set, and Nettle keeps to its habit. */
const record = `# seat 1: Ada
# seat 2: Nettle
# seat 2 bot: sharp
players 3
ranks JQK
dealer 3
hand 1 JC,KC,KD,KH
hand 2 JD,QC,QD,KS
hand 3 JH,JS,QH,QS
1 ask 2 {count(K*)>=1} yes
1 pass
2 ask 1 {count(QH,KS)>=1} no
3 lay 2 QC yes
3 lay 2 QD yes
3 claim Q
`;

test("nor has a replay, with its review", async ({ page }) => {
  await page.goto(`/table/?replay&review#v1=${deflateRawSync(record).toString("base64url")}`);
  await expect(page.locator(".compared")).toBeVisible();
  await expect(page.locator(".rival-habit")).toBeVisible();
  await expectTranslated(page, "review");
  await page.locator(".moment-card:has(.compared) .row button").first().click();
  await expectTranslated(page, "a mistake on the table");
  await named(page, "replay.panels").click();
  await visit(page, "replay.tab.log", "tab");
  await named(page, "replay.tab.notebook", undefined, "tab").click();
  await expect(page.locator(".notebook")).toBeVisible();
  await expectTranslated(page, "a past notebook");
  await close(page);
  await visit(page, "replay.share");
  await close(page);
  await visit(page, "language.label");
  await page.goto("/table/?replay#v1=cut");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectTranslated(page, "a broken replay");
});

test("nor have the rules, the ladder and the statistics", async ({ page }) => {
  const tally = { ended: 1, against: "sharp", ranks: "JQK", aids: "notebook", players: 3, sets: 2, won: true };
  await seedStore(page, {
    "table.results": {
      a: { ...tally, rung: "faces", accuracy: 71.5 },
      b: { ...tally, against: "friends", ranks: "23", aids: "memory", won: false, hinted: true },
    },
    "table.solved": { "2026-12-21": { level: 1, ended: 1, marks: {}, milliseconds: 9000, hints: 0, wrongAnswers: 0 } },
  });
  await page.goto("/table/?rules");
  for (const topic of ["questions", "strategy", "rules"]) await visit(page, `tableRules.tab.${topic}`, "tab");
  await page.goto("/table/?ladder");
  await expect(page.locator(".climbed")).toBeVisible();
  await expectTranslated(page, "ladder");
  await close(page);
  await named(page, "common.statistics").click();
  await page.getByText(say("tableStats.dailyPuzzles")).click();
  await expect(page.locator(".bests")).toHaveCount(5);
  await expectTranslated(page, "statistics");
});

test("nor has the tutorial, which takes its question typed in the page's language", async ({ page }) => {
  const step = (kind) => expect(page.locator(".coach h2")).toHaveText(say(kind));
  const showMe = () => named(page, "tableLesson.showMe").click();
  const ask = () => named(page, "compose.ask", { name: "Basil" }).click();
  await page.goto("/table/?tutorial");
  await step("tableLesson.ask.title");
  await expectTranslated(page, "tutorial");
  await page.locator(".composer input").first().fill("algun rey");
  await ask();
  await expect(page.locator(".coach .nudge")).toBeVisible();
  await expectTranslated(page, "a nudge", "algun rey");
  await page.locator(".composer input").first().fill("alguna jota roja");
  await ask();
  await step("tableRules.lay.title");
  await showMe();
  await named(page, "compose.why").click();
  await expect(page.locator(".proof-steps")).toBeVisible();
  await expectTranslated(page, "a proof", "alguna jota roja");
  await close(page);
  await named(page, "aid.name", { aid: "log" }).click();
  await page.getByRole("tab").nth(1).click();
  await expect(page.locator(".notebook")).toBeVisible();
  await expectTranslated(page, "the notebook", "alguna jota roja");
});
