import { expect, phone, test } from "../support";
import {
  button,
  dragFinger,
  dragMouse,
  labels,
  lesson,
  link,
  middle,
  open,
  played,
  pressMove,
  replay,
  saved,
  slot,
  slotsOf,
  stock,
  toast,
  twoSpaces,
} from "./support";

// A position with every kind of move: spaces, a waste card, and cards to send home and take back.
const rich = `${twoSpaces} d 5-1`;

const dragging = (drag) => async (page, from, to) => drag(page, await middle(page, from), await middle(page, to));
const tapping = (tap) => async (page, from, to) => {
  for (const n of [from, to]) await tap(page, await middle(page, n));
};
const click = (page, { x, y }) => page.mouse.click(x, y);
const touch = (page, { x, y }) => page.touchscreen.tap(x, y);

const inputs = {
  "mouse drag": { carry: dragging(dragMouse), press: click },
  "click then click": { carry: tapping(click), press: click },
  "finger drag": { carry: dragging(dragFinger), press: touch, device: phone },
  "tap then tap": { carry: tapping(touch), press: touch, device: phone },
  keyboard: {},
};

test.use({ reducedMotion: "reduce" });

for (const [name, { carry, press, device = {} }] of Object.entries(inputs)) {
  test.describe(() => {
    test.use(device);
    test(`every legal move can be made by ${name}`, async ({ page }) => {
      await open(page, link(lesson, rich), { auto: "off", tap: "selects" });
      const { legal } = replay(`${lesson}\n${rich}`);
      expect(legal).toEqual(expect.arrayContaining(["d", "5-f", "w-1", "fd4-8", "fc4-2", "1-2"]));
      for (const move of legal) {
        if (!carry) await pressMove(page, move);
        else if (move === "d") await press(page, await middle(page, stock));
        else await carry(page, ...slotsOf(move));
        await expect.poll(() => played(page)).toBe(`${rich} ${move}`);
        await page.keyboard.press("u");
      }
    });
  });
}

for (const [name, device, drag, press] of [
  ["mouse", {}, dragMouse, click],
  ["touch", phone, dragFinger, touch],
]) {
  test.describe(name, () => {
    test.use(device);

    test("a dragged run moves as its legal single moves, and one undo takes it back", async ({ page }) => {
      await open(page, link(lesson, twoSpaces), { auto: "off" });
      const before = await labels(page);
      const pile = await middle(page, 2);
      const space = await slot(page, 0).boundingBox();
      await drag(page, { x: pile.x, y: space.y + 10 }, await middle(page, 3));
      await expect(slot(page, 3)).toHaveAccessibleName(
        /^Pile 4: 6 of spades, on 7 of hearts, 8 of spades, 9 of hearts, 10/,
      );
      expect((await saved(page)).steps.at(-1).split(" ")).toHaveLength(9);
      expect(replay(`${lesson}\n${await played(page)}`).result).toBe("playing");
      await button(page, "Undo").click();
      expect(await labels(page)).toEqual(before);
    });

    test("a card dropped near a pile that takes it lands there", async ({ page }) => {
      await open(page, link(lesson), { auto: "off" });
      const { width, height } = await slot(page, 6).boundingBox();
      const target = await middle(page, 6);
      // Its middle is over the next pile, and well below both.
      await drag(page, await middle(page, 2), { x: target.x + 0.8 * width, y: target.y + 1.5 * height });
      await expect.poll(() => played(page)).toBe("3-7");
    });

    test("an illegal drop says why and changes nothing", async ({ page }) => {
      await open(page, link(lesson));
      const before = await labels(page);
      await drag(page, await middle(page, 2), await middle(page, 4));
      await expect(toast(page)).toHaveText(
        "The 6 of spades cannot go on the 9 of clubs: piles build down by one rank.",
      );
      expect(await labels(page)).toEqual(before);
    });

    test("one tap finds the best place, and one undo takes back its automatic moves too", async ({ page }) => {
      await open(page, link(lesson));
      await press(page, await middle(page, 4));
      await expect.poll(() => played(page)).toMatch(/^5-6 1-f .*5-f/);
      await button(page, "Undo").click();
      expect(await played(page)).toBe("");
    });

    test("a card taken back stays down", async ({ page }) => {
      await open(page, link(lesson, twoSpaces), { auto: "all" });
      await drag(page, await middle(page, 8), await middle(page, 0));
      await page.reload();
      await press(page, await middle(page, stock));
      await expect.poll(() => played(page)).toMatch(/fc4-1.* d/);
      await expect(slot(page, 0)).toHaveAccessibleName("Pile 1: 4 of clubs");
    });

    test("a burst during animation loses no tap and no card, and the last card moved is marked", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await open(page, link(lesson), { auto: "off" });
      const deck = await middle(page, stock);
      const [top, bottom] = [await slot(page, 0).boundingBox(), await page.locator(".place").first().boundingBox()];
      for (let i = 0; i < 4; i++) await press(page, { x: top.x + 10, y: top.y + 10 - (i * (top.y - bottom.y)) / 3 });
      for (let i = 0; i < 12; i++) await press(page, deck);
      await expect.poll(() => played(page)).toBe(`1-f 1-f 1-f 1-f${" d".repeat(12)}`);
      await expect(page.locator(".piece")).toHaveCount(104);
      await expect(page.locator(".piece [data-card]")).toHaveCount(32 + 12);
      await expect(page.locator(".piece.last [data-card]")).toHaveAttribute("data-card", "2S");
      await expect
        .poll(async () => (await page.locator(".piece.last").boundingBox()).x)
        .toBe((await slot(page, 16).boundingBox()).x);
    });
  });
}

test("legal targets light up, and ? lists the keys", async ({ page }) => {
  await open(page, link(lesson));
  await page.keyboard.press("5");
  expect(await page.locator(".slot.target").evaluateAll((all) => all.map((slot) => slot.dataset.slot))).toEqual([
    "3",
    "5",
  ]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".slot.target")).toHaveCount(0);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Undo");
});

test("the arrow keys take part of a run", async ({ page }) => {
  await open(page, link(lesson, twoSpaces), { auto: "off" });
  for (const key of ["3", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(slot(page, 1)).toHaveAccessibleName("Pile 2: 6 of spades, on 7 of hearts");
});

test("an answer from the coach leaves a drag in hand", async ({ page }) => {
  await open(page, link(lesson), { auto: "off" });
  const [from, to] = [await middle(page, 2), await middle(page, 6)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 200);
  await page.keyboard.press("h");
  await expect(button(page, "Play it")).toBeVisible();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect.poll(() => played(page)).toBe("3-7");
});

test.describe(() => {
  test.use(phone);

  test("taps by two thumbs both count when they overlap", async ({ page }) => {
    await open(page, link(lesson), { auto: "off" });
    const thumbs = [
      { ...(await middle(page, 0)), id: 0 },
      { ...(await middle(page, 1)), id: 1 },
    ];
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs.slice(0, 1) });
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await played(page)).split(" ").sort()).toEqual(["1-f", "2-f"]);
  });
});
