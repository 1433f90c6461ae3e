import { diplomat, expect, expectAccessible, test } from "../support";
import { blockStorage, fillDatabase } from "../support/store";
import {
  button,
  download,
  figure,
  fromMenu,
  labels,
  lesson,
  link,
  open,
  played,
  ready,
  sample,
  saved,
  slot,
  stock,
  toast,
  upload,
} from "./support";

test.use({ reducedMotion: "reduce" });

async function draw(page, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press("d");
}

test("every move is saved at once, and undo, redo and restart survive a reload", async ({ page }) => {
  await open(page, "?game=diplomat&deal=617", { auto: "off" });
  const start = await labels(page);
  for (const done of [1, 2, 3]) {
    await draw(page, 1);
    expect(await saved(page)).toMatchObject({ done });
  }
  const end = await labels(page);
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Redo").click();
  expect(await labels(page)).toEqual(end);
  await fromMenu(page, "Restart deal");
  await page.reload();
  await ready(page);
  expect(await labels(page)).toEqual(start);
  expect((await saved(page)).steps).toHaveLength(3);
});

test("each game keeps its own, and a link or the daily deal leaves the displaced game resumable", async ({ page }) => {
  await open(page, "?game=diplomat&deal=5", { auto: "off" });
  await draw(page, 2);
  await open(page, "?game=congress&deal=6");
  await draw(page, 3);
  await open(page, "?game=diplomat");
  expect(await saved(page)).toMatchObject({ deal: "5", done: 2 });
  for (const displacing of ["?game=diplomat&deal=7", "?daily"]) {
    await open(page, displacing);
    await expect(toast(page)).toContainText("Your other game is kept");
    await button(page, "New").click();
    await button(page, "Resume Deal 5").click();
    expect(await played(page)).toBe("d d");
  }
  await open(page, "?game=congress");
  expect(await saved(page)).toMatchObject({ deal: "6", done: 3 });
});

test("two tabs follow each other, and a move made as a tab closes is kept", async ({ page, context }) => {
  await open(page, "?game=diplomat&deal=5", { auto: "off" });
  await draw(page, 1);
  await saved(page);
  const other = await context.newPage();
  await open(other);
  await draw(other, 1);
  await expect(slot(page, stock)).toHaveAccessibleName(/70 cards/);
  await page.close();
  await other.evaluate(() => {
    // The database never hears of this move.
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("closing", "InvalidStateError");
    };
  });
  await draw(other, 1);
  await other.goto("/");
  await open(other);
  await expect(slot(other, stock)).toHaveAccessibleName(/69 cards/);
});

for (const [name, fault] of Object.entries({ full: fillDatabase, blocked: blockStorage })) {
  test(`with storage ${name}, play goes on, the page says so, and Export has the game`, async ({ page }) => {
    await page.addInitScript(fault);
    await open(page, "?deal=5");
    await draw(page, 2);
    await button(page, "Undo").click();
    await expect(slot(page, stock)).toHaveAccessibleName(/71 cards/);
    await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
    await expectAccessible(page);
    expect(Object.keys(JSON.parse(await download(page, "Export")).collections["solitaire.deals"])).toEqual([
      "diplomat.5",
    ]);
    if (name === "blocked") return;
    await page.evaluate(() => {
      window.isFull = false;
    });
    await expect(page.getByRole("alert")).toBeHidden();
    expect(await saved(page)).toMatchObject({ done: 1 });
  });
}

test("the timer pauses while the page is hidden, or the rules are open", async ({ page }) => {
  await page.clock.install();
  await open(page, "?deal=5");
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await draw(page, 1);
  await page.clock.fastForward("02:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await fromMenu(page, "How to play");
  await page.clock.fastForward("10:00");
  await button(page, "Close").click();
  await draw(page, 1);
  await expect(page.locator(".tallies")).toContainText(/Time2:\d\d/);
});

test("the first release's storage opens whole", async ({ page }) => {
  await page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample("storage-v1.json")),
  );
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-deck", "four-colour");
  await expect(page.locator(".solitaire")).toHaveClass(/left-handed/);
  await expect(page.locator(".top")).toContainText(/Deal 1, hard.*Time1:\d\dMoves4/);
  await button(page, "Redo").click();
  await expect(slot(page, 5)).toHaveAccessibleName(/^Pile 6: 7 of clubs, on 8 of spades/);
  await fromMenu(page, "Statistics");
  await expect(figure(page, "Played")).toHaveText("2");
  await expect(page.getByRole("row", { name: /Unaided/ })).toHaveText("Unaided16:40231");
});

test("the first release's links open", async ({ page }) => {
  for (const [address, expected] of Object.entries(JSON.parse(sample("links-v1.json")))) {
    await open(page, address);
    expect(await saved(page)).toMatchObject(expected);
  }
});

test("an import merges, a second changes nothing, and an export carries it all", async ({ page, browser, baseURL }) => {
  await open(page, "?deal=9");
  await draw(page, 1);
  await fromMenu(page, "Statistics");
  await upload(page, "Import", sample("export-v1.json"));
  await expect(toast(page)).toHaveText("Merged 4 solitaire results and 1 solitaire game.");
  await upload(page, "Import", `\ufeff${sample("export-v1.json").replaceAll("\n", "\r\n")}`);
  await expect(toast(page)).toHaveText("Merged: nothing was new.");
  await upload(page, "Import", sample("export-v1.json").replace('"2-6"', '"2-3"'));
  await expect(toast(page)).toContainText(/^Nothing was imported.*cannot go on/);
  const exported = await download(page, "Export all");

  const context = await browser.newContext({ baseURL });
  const elsewhere = await context.newPage();
  await open(elsewhere);
  await fromMenu(elsewhere, "Statistics");
  await upload(elsewhere, "Import", exported);
  await expect(toast(elsewhere)).toHaveText("Merged 5 solitaire results and 2 solitaire games.");
  await expect(elsewhere.locator(".figures")).toHaveText("Played5Won2Rate40%Streak0Best streak2");
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "dark");
  await context.close();
});

test("a deal opens by its number as people type it", async ({ page }) => {
  await open(page, "?deal=9");
  await button(page, "New").click();
  await page.getByLabel("Deal number").fill("12x");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText('"12x" is not a deal number');
  await page.getByRole("radio", { name: /Forty and Eight/ }).check();
  await page.getByLabel("Deal number").fill(" #99,999.999-999 999 999 999 ");
  await button(page, "Open").click();
  expect((await saved(page)).layout).toBe(
    diplomat(["solitaire", "deal", "99999999999999999999", "--game", "forty-and-eight"]).trim(),
  );
});

test("a position travels by link and by record, and a bad one names its fault", async ({ page }) => {
  await open(page, link(lesson, "5-4 d"));
  const position = await labels(page);
  await fromMenu(page, "Links and files");
  const address = await page.getByRole("textbox", { name: "Link to this position" }).inputValue();
  const record = await download(page, "Save record");
  await open(page, "?deal=9#moves=d_r");
  await expect(toast(page)).toContainText("open. Move 2 (r) is illegal: this game has no redeal");
  await open(page, "?deal=9");
  await fromMenu(page, "Links and files");
  await upload(page, "Open record", `${record}1-2\n`);
  await expect(page.getByRole("alert")).toContainText("Line 3: move 3 (1-2) is illegal");
  expect(await saved(page)).toMatchObject({ deal: "9" });
  await upload(page, "Open record", Buffer.from(`\ufeff# Mine\r\n${record.toLowerCase()}`, "utf16le"));
  await expect.poll(() => labels(page)).toEqual(position);
  await open(page, "?deal=9");
  await page.goto(address);
  await expect.poll(() => labels(page)).toEqual(position);
});
