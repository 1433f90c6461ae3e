import { expect, test } from "../support";
import { expectTranslated, faultsOf, named, narrowest, speakPseudo } from "../support/pseudo";
import { fillDatabase, seedStore } from "../support/store";

test.use(narrowest);
test.beforeEach(({ context }) => speakPseudo(context));

test("the home page and Devices have no English, and nothing cut off", async ({ page }) => {
  const open = async (kind, screen = kind) => {
    await named(page, kind).last().click();
    await expectTranslated(page, screen);
  };
  const close = () => named(page, "common.close").last().click();
  await page.goto("/nothing/");
  await expect(named(page, "common.settings")).toBeVisible();
  await expectTranslated(page, "no such page");
  await page.goto("/");
  await open("common.settings");
  await close();
  await expectTranslated(page, "home");
  await open("devices.title");
  await named(page, "devices.haveCode", undefined, "textbox").fill("123");
  await open("devices.useCode", "a wrong code");
  await named(page, "devices.add").click();
  await expect(page.locator(".pairing-code")).toBeVisible();
  await expectTranslated(page, "a code");
  for (const kind of ["devices.unpairThis", "devices.change", "devices.delete"]) {
    await open(kind);
    await close();
  }
  await page.goto("/#pair=0123456789ABCDEFGHJKMNPQ");
  await expect(named(page, "devices.pair")).toBeVisible();
  await expectTranslated(page, "pairing");
});

test("a returning player's home page, with a full store, has none either", async ({ page }) => {
  const result = (deal) => [
    `diplomat.${deal}`,
    { game: "diplomat", deal: `${deal}`, started: 1, unaided: { at: 2, elapsed: 9, moves: 250 } },
  ];
  await seedStore(page, {
    "solitaire.results": Object.fromEntries(Array.from({ length: 12 }, (_, i) => result(i + 1))),
  });
  await page.addInitScript(fillDatabase);
  await page.goto("/");
  await expect(named(page, "kept.noThanks")).toBeVisible();
  await expect(named(page, "backup.export")).toBeVisible();
  await expectTranslated(page, "returning");
});

test("the tour does find English, and words that are cut off", async ({ page }) => {
  await page.goto("/");
  await named(page, "common.settings").waitFor();
  await page.evaluate(() => {
    const button = Object.assign(document.createElement("button"), { textContent: "ĺóóóñĝ ŵóŕð", title: "Undo" });
    Object.assign(button.style, { width: "20px", whiteSpace: "nowrap" });
    document.querySelector("main").append(button);
  });
  expect(await faultsOf(page)).toEqual(["Cut off: ĺóóóñĝ ŵóŕð", "English: Undo"]);
});
