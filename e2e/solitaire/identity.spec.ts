import { expect, phone, test } from "../support";
import { storedIn } from "../support/store";
import {
  allButOneDraw,
  button,
  coach,
  figure,
  fromMenu,
  link,
  open,
  played,
  saved,
  slot,
  solve,
  sorted,
  stock,
  storedGames,
  toast,
} from "./support";

test.use({ reducedMotion: "reduce" });

test("a link to an earlier position of one's own game opens that game", async ({ page }) => {
  await open(page, "?deal=5", { auto: "off" });
  for (const key of "ddd") await page.keyboard.press(key);
  await open(page, "?game=diplomat&deal=5#moves=d_d.");
  expect(await played(page)).toBe("d d d");
  await button(page, "Go back to it").click();
  expect(await played(page)).toBe("d d");
});

test("someone else's position or win counts for nothing", async ({ page }) => {
  await open(page, "?deal=5#moves=d_d", { winnableOnly: false });
  await page.keyboard.press("u");
  await button(page, "New").click();
  await button(page, "New deal").click();
  await open(page, `?deal=41#moves=${solve("diplomat", "41").moves.replaceAll(" ", "_")}`);
  for (const key of "uy") await page.keyboard.press(key);
  await expect(coach(page)).toContainText("Someone else won this game");
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Play this deal").click();
  await expect(slot(page, stock)).toHaveAccessibleName(/72 cards/);
  expect(await storedIn(page, "solitaire.results")).toEqual({});
});

test("a win from a shared position sets no best time, and Play then deals a new game", async ({ page }) => {
  await open(page, link(sorted, allButOneDraw), { winnableOnly: false });
  await page.keyboard.press("d");
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
  await open(page, "?game=congress");
  await open(page, "?game=diplomat");
  expect(await saved(page)).toMatchObject({ game: "diplomat", done: 0 });
  await fromMenu(page, "Statistics");
  await expect(page.getByRole("row", { name: /With help/ })).toHaveText("With help1––");
});

test("a daily deal is known by its cards, and a shared win tells its date and its help", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 2, 9, 23, 59));
  await open(page, "?daily");
  const { deal } = await saved(page);
  const moves = solve("diplomat", deal).moves.split(" ");
  await open(page, `?deal=${deal}#moves=${moves.slice(0, -1).join("_")}`);
  for (const key of moves.at(-1).split("-")) await page.keyboard.press(key);
  await button(page, "Share").click();
  await expect(toast(page)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/daily deal of 9 March 2027 .*with help/);
  await button(page, "Close").click();
  await fromMenu(page, "Daily deals");
  await expect(button(page, "9 March 2027, won")).toBeVisible();

  await page.clock.setFixedTime(new Date(2027, 2, 10, 0, 1));
  await expect(button(page, "10 March 2027")).toHaveAttribute("aria-current", "date");
  await button(page, "Play today's deal").click();
  expect(await saved(page)).toMatchObject({ daily: "2027-03-10" });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("two taps on Discard take one game, which can be brought back", async ({ page }) => {
    for (const deal of [5, 6, 7]) {
      await open(page, `?deal=${deal}`, { auto: "off" });
      await page.keyboard.press("d");
    }
    const deals = async () => (await storedGames(page)).map((game) => game.deal).sort();
    await button(page, "New").tap();
    await button(page, "Discard Deal 6").dblclick();
    await button(page, "Undo discarding Deal 6").tap();
    await button(page, "Discard Deal 5").tap();
    await button(page, "Close").tap();
    await expect.poll(deals).toEqual(["6", "7"]);
    await fromMenu(page, "Statistics");
    await expect(figure(page, "Played")).toHaveText("3");
  });
});
