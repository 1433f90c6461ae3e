import { expect, test } from "vitest";
import { firstFoundation, slots, stock, waste } from "../engine/types";
import { bringIntoFan, whereabouts } from "./find";

const frameOf = (stacks) => ({ stock: 0, cards: slots.slice(0, stock).map((slot) => stacks[slot] ?? []) });

test("a card's copies that cannot be seen are in the stock", () => {
  const frame = frameOf({ 2: ["7H", "6S"], [firstFoundation]: ["AC", "2C"], [waste]: ["KD", "6S", "KD", "3C"] });
  expect(["7H", "6S", "KD", "AC", "9D"].map((card) => whereabouts(frame, card))).toEqual([
    { piles: [2], wasteDepths: [], home: 0, stock: 1 },
    { piles: [2], wasteDepths: [2], home: 0, stock: 0 },
    { piles: [], wasteDepths: [1, 3], home: 0, stock: 0 },
    { piles: [], wasteDepths: [], home: 1, stock: 1 },
    { piles: [], wasteDepths: [], home: 0, stock: 2 },
  ]);
});

test("buried copies come into the waste's fan, in their order, and never cover its top card", () => {
  const stack = [..."xabxcde"].map((card) => ({ card }));
  const fan = (size, sought) =>
    bringIntoFan(stack, size, sought)
      .map(({ card }) => card)
      .slice(-size)
      .join("");
  expect([fan(3), fan(4, "x"), fan(3, "a"), fan(1, "x")]).toEqual(["cde", "xxde", "ade", "e"]);
});
