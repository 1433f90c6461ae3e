import { expectTranslated, named, narrowest, say, speakPseudo } from "../support/pseudo";
import { courtDeal, expect, makeRoom, test } from "./players";

test.use(narrowest);

test("the composer has no English, and nothing cut off", async ({ page, context, server }) => {
  await speakPseudo(context);
  const settings = { aids: "notebook", questions: 3 };
  await page.goto((await makeRoom(server, { settings, practice: { record: courtDeal, seat: 1 } })).hostLink);
  const box = named(page, "compose.question", undefined, "textbox");
  const verdict = page.locator(".verdict:not(.stale)");
  await expect(verdict.locator(".legend")).toBeVisible();
  await expectTranslated(page, "the empty composer");

  for (const [screen, text, shown] of [
    ["a reading", "tienes dos figuras rojas o el rey de picas", ".understood"],
    ["a warning", "un 7 de picas", ".understood + .problem"],
    ["two readings", "reyes o damas rojas", "button:nth-of-type(2)"],
    ["a suggestion", "tienes algún rey bonito?", "mark"],
    ["completions", "tienes el rey de ", ".note"],
    ["a lay-out", "dame el rey de picas", ".understood"],
  ]) {
    await box.fill(text);
    await expect(verdict.locator(shown)).toBeVisible();
    await expectTranslated(page, screen, text);
  }
  await box.fill("");
  await page.locator(".send-lay").tap({ force: true });
  await expect(page.locator(".toast")).toBeVisible();
  await expectTranslated(page, "an obstacle");

  await page.locator(".deck-card[data-code=QD]").tap();
  await expect(named(page, "compose.clear")).toBeVisible();
  await expectTranslated(page, "a tapped card");
  await named(page, "compose.shape", undefined, "combobox").selectOption({ label: say("compose.total") });
  await expect(named(page, "compose.more")).toBeVisible();
  await expectTranslated(page, "a shape with a number");
});
