import { expect, expectAccessible, test } from "../support";
import {
  allButOneDraw,
  button,
  download,
  figure,
  fromMenu,
  link,
  open,
  played,
  pressMove,
  ready,
  replay,
  saved,
  solve,
  sorted,
} from "./support";

const won = (page) => page.getByRole("dialog", { name: "You won!" });

test("a whole deal is won by keyboard, and counts once however it is replayed", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?game=diplomat&deal=1", { auto: "off" });
  const moves = solve("diplomat", "1").moves.split(" ");
  const lastDraw = moves.lastIndexOf("d");
  for (const [i, move] of moves.entries()) {
    if (i > lastDraw && (await saved(page)).home === 104) break;
    await pressMove(page, move);
  }
  await expect(won(page)).toContainText("Unaided");
  await expectAccessible(page);
  for (let again = 0; again < 2; again++) {
    await button(page, "Close").click();
    for (const name of ["Undo", "Redo"]) await button(page, name).click();
    await expect(won(page)).toBeVisible();
  }
  await button(page, "Close").click();
  await fromMenu(page, "Links and files");
  expect(replay(await download(page, "Save record")).result).toBe("won");

  await open(page, "?game=diplomat&deal=1");
  await page.keyboard.press("d");
  await fromMenu(page, "Statistics");
  for (const name of ["Played", "Won", "Streak"]) await expect(figure(page, name)).toHaveText("1");
  await expect(page.getByRole("img", { name: /^Latest games, oldest first: won in [\d:]+$/ })).toBeVisible();
  await expectAccessible(page);
});

test("a screen reader wins a game with redeals by named buttons, and hears every move", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?game=rows-of-four&deal=2", { auto: "off" });
  const silent = await page.evaluate(async (moves) => {
    const log = document.querySelector("#app > [role=log]");
    const press = async (name) => {
      [...document.querySelectorAll("button")].find((button) => name.test(button.ariaLabel)).click();
      await new Promise((next) => setTimeout(next));
    };
    const suits = { c: "Clubs", d: "Diamonds", h: "Hearts", s: "Spades" };
    const ranks = { a: "ace", t: "10", j: "jack", q: "queen", k: "king" };
    const named = ([place, suit, rank]) => {
      if (suit) return new RegExp(`^${suits[suit]} foundation .: ${ranks[rank] ?? rank} of`);
      return (
        { w: /^Waste/, f: /foundation.*Takes the selected/, d: /^Stock.*Draw/, r: /^Stock.*Redeal/ }[place] ??
        new RegExp(`^Pile ${place}`)
      );
    };
    const silent = [];
    for (const move of moves) {
      log.replaceChildren();
      for (const place of move.split("-")) await press(named(place));
      if (document.querySelector(".slots.over")) break;
      if (![...log.children].some((line) => /^Drew|^Turned|^\S+ of \S+ to /.test(line.textContent))) silent.push(move);
    }
    return silent;
  }, solve("rows-of-four", "2").moves.split(" "));
  expect(silent).toEqual([]);
  await expect(won(page)).toBeVisible();
});

test("a plainly won game finishes itself, and is stored before it is celebrated", async ({ page }) => {
  await open(page, link(sorted, allButOneDraw), { auto: "off" });
  const atOnce = await page.evaluate(async () => {
    await document.querySelector("[data-slot='17']").click();
    const key = Object.keys(localStorage).find((key) => key.includes(".journal."));
    return {
      result: Object.values(JSON.parse(localStorage.getItem(key))["solitaire.results"])[0],
      celebrating: Boolean(document.querySelector(".celebrating, dialog")),
    };
  });
  expect(atOnce).toMatchObject({ result: { aided: { at: expect.any(Number) } }, celebrating: false });
  await expect(page.locator(".celebrating")).toBeAttached();
  await page.reload();
  await ready(page);
  await expect(won(page)).toContainText("With help");
  await button(page, "New deal").click();
  await expect.poll(() => played(page)).toBe("");
});
