import { expect, phone, test } from "../support";
import {
  allButOneDraw,
  button,
  coach,
  download,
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
  toast,
  upload,
} from "./support";

test.use({ reducedMotion: "reduce" });

const stored = (page, kind) =>
  page.evaluate(
    (kind) =>
      Object.entries(localStorage).flatMap(([key, text]) => (key.includes(`.${kind}.v1.`) ? JSON.parse(text) : [])),
    kind,
  );

test("a link, a record and an import of one game are that game, and a longer one replaces its beginning", async ({
  page,
}) => {
  const position = "?game=diplomat&deal=5#moves=d_d";
  await open(page, position, { auto: "off" });
  await open(page, `${position}.`);
  await page.keyboard.press("d");
  await fromMenu(page, "Links and files");
  const record = await download(page, "Save record");
  await upload(page, "Open record", record);
  await fromMenu(page, "Statistics");
  const exported = await download(page, "Export all");
  await open(page, position);
  expect(await played(page)).toBe("d d d");
  await button(page, "Go back to it").click();
  expect(await played(page)).toBe("d d");
  await open(page, `${position}_d_d`);
  await fromMenu(page, "Statistics");
  await upload(page, "Import", exported);
  await expect(toast(page)).toHaveText("Merged: nothing was new.");
  const longer = JSON.parse(exported);
  Object.assign(longer.games[0], { steps: [..."ddddd"], done: 5 });
  await upload(page, "Import", JSON.stringify(longer));
  await expect(slot(page, stock)).toHaveAccessibleName(/67 cards/);
  expect(await stored(page, "game")).toMatchObject([{ done: 5 }]);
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
  expect(await stored(page, "result")).toEqual([]);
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
  await page.evaluate(() => localStorage.clear());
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

test("an import too big for storage is refused whole", async ({ page }) => {
  await open(page, "?deal=5");
  await fromMenu(page, "Statistics");
  const win = { at: 1.8e12, elapsed: 400_000, moves: 300 };
  const results = Array.from({ length: 40_000 }, (_, i) => ({
    game: "diplomat",
    deal: `${i + 1}`,
    started: 1.8e12,
    unaided: win,
  }));
  await upload(page, "Import", JSON.stringify({ format: "diplomat-solitaire", version: 1, results, games: [] }));
  await expect(toast(page)).toContainText("does not fit in this browser's storage");
  expect(await stored(page, "result")).toEqual([]);
});

test("an export made on this page carries the table's games too", async ({ page }) => {
  const finished = {
    room: "r",
    seen: 1,
    you: 1,
    names: ["Ada", "Ben", "Cy"],
    sets: [5, 4, 4],
    winners: [1],
    packed: "x",
  };
  await open(page, "?deal=5");
  await page.evaluate((game) => localStorage.setItem("diplomat.table.finished.v1.r.1", game), JSON.stringify(finished));
  await fromMenu(page, "Statistics");
  const exported = await download(page, "Export all");
  await page.evaluate(() => localStorage.clear());
  await upload(page, "Import", exported);
  await expect(toast(page)).toHaveText("Merged 1 item of the table game.");
  expect(await stored(page, "finished")).toMatchObject([finished]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("two taps on Discard take one game, which can be brought back", async ({ page }) => {
    for (const deal of [5, 6, 7]) {
      await open(page, `?deal=${deal}`, { auto: "off" });
      await page.keyboard.press("d");
    }
    const deals = async () => (await stored(page, "game")).map((game) => game.deal).sort();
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
