import { describe, expect, test } from "vitest";
import { slots, stock, waste } from "../engine/types";
import { bannerSpan, measure, place, topBox } from "./geometry";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const boards = [
  [320, 458],
  [390, 734],
  [576, 324],
  [768, 900],
  [1280, 676],
  [2560, 1300],
].flatMap((size) => [false, true].map((leftHanded) => [...size, leftHanded]));

test("on a phone the piles spread to use the height, and close up as they grow", () => {
  const g = measure(360, 494, false, 0);
  const [dealt, long] = [4, 14].map((count) => place(g, 0, count - 1, count).y + g.card.height - g.tableau.y);
  expect(dealt / g.tableau.height).toBeGreaterThan(0.55);
  expect(long).toBeCloseTo(g.tableau.height);
});

describe.each(boards)("on a board of %i by %i, left-handed %s", (width, height, leftHanded) => {
  const g = measure(width, height, leftHanded, 60);

  test("every slot is on the board, and clear of the others", () => {
    const boxes = slots.map((slot) => topBox(g, slot, slot === waste ? 40 : 1));
    for (const box of boxes) {
      expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  });

  test("the tallest pile that the rules allow stays clear of the coach", () => {
    expect(place(g, 0, 15, 16).y + g.card.height).toBeLessThanOrEqual(g.tableau.y + g.tableau.height + 0.01);
  });

  test("the banner leaves a lane for an arrow from the waste", () => {
    const { x, width } = bannerSpan(g, true);
    const arrow = g.origins[waste].x + g.card.width / 2;
    expect(Math.max(x - arrow, arrow - x - width)).toBeGreaterThanOrEqual(7.9);
  });

  test("the stock is under the playing hand", () => {
    expect(g.origins[stock].x < width / 2).toBe(leftHanded);
  });
});
