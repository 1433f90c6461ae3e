import { expect, test } from "vitest";
import { firstFoundation, slots, stock, waste } from "../engine/types";
import { dropAt, hitAt } from "./aim";
import { measure, place, topBox } from "./geometry";

const g = measure(390, 734, false, 0);
const four = ["9H", "8S", "7H", "6S"];
const frame = { stock: 30, cards: slots.slice(0, stock).map((slot) => (slot < 8 || slot === waste ? four : [])) };

function middle(slot, dx = 0, dy = 0) {
  const box = topBox(g, slot, frame.cards[slot]?.length ?? 0);
  return { x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 + dy };
}

test("a press on a covered card grips it and all that lie on it", () => {
  const counts = four.map((_, i) => hitAt(g, frame, { x: middle(2).x, y: place(g, 2, i, 4).y + 2 }).count);
  expect(counts).toEqual([4, 3, 2, 1]);
});

test("the felt under a pile means the pile, but not its top card", () => {
  expect(hitAt(g, frame, middle(2, 0, 200))).toEqual({ slot: 2, count: 1, onFelt: true });
});

test("the waste's fan is told from its top card", () => {
  expect([0, -g.card.width].map((dx) => hitAt(g, frame, middle(waste, dx)).count)).toEqual([1, 2]);
});

test("a card dropped beside a pile that takes it lands there, and farther off is refused by the pile under it", () => {
  expect([0.8, 1.2].map((piles) => dropAt(g, frame, 0, [4], middle(4, piles * g.pitch)))).toEqual([4, 5]);
});

test("any foundation stands for the right one", () => {
  expect(dropAt(g, frame, 0, [firstFoundation + 6], middle(firstFoundation))).toBe(firstFoundation + 6);
});

test("a card barely lifted, or dropped on the stock, is put back", () => {
  expect(dropAt(g, frame, 0, [1], middle(0, 4, 4))).toBeUndefined();
  expect(dropAt(g, frame, 0, [1], middle(stock))).toBeUndefined();
});
