import { expect, test } from "vitest";
import { lessonsBetween, percent, provedLayOuts, standsOut, usualChance } from "./odds";

const odds = (cards) => ({ step: 0, exact: true, cards });

test("a doubt is never shown as a certainty", () => {
  expect([0.001, 0.5, 0.999].map(percent)).toEqual([1, 50, 99]);
});

test("a set can be collected only when every card of it in another hand is proved", () => {
  const jacks = { JC: [1, 0, 0], JD: [0, 1, 0], JH: [0, 0, 1] };
  expect(provedLayOuts(odds(jacks), "J", 1)).toEqual([
    { card: "JD", seat: 2 },
    { card: "JH", seat: 3 },
  ]);
  expect(provedLayOuts(odds({ ...jacks, JS: [0, 0.001, 0.999] }), "J", 1)).toEqual([]);
  expect(provedLayOuts(odds(jacks), "Q", 1)).toEqual([]);
});

test("an answer's lessons are what it made certain, and no more", () => {
  const before = odds({ JC: [0, 0.3, 0.3, 0.4], JD: [0, 0, 0.5, 0.5], JH: [0, 1, 0, 0], JS: [0, 0.3, 0.3, 0.4] });
  const after = odds({ JC: [0, 0.5, 0.5, 0], JD: [0, 0, 1, 0], JH: [0, 1, 0, 0], QS: [0, 1, 0, 0] });
  expect(lessonsBetween(before, after, 4)).toEqual([
    { seat: 4, holds: false, cards: ["JC", "JD"] },
    { seat: 3, holds: true, cards: ["JD"] },
  ]);
});

test("only odds that differ from the rest stand out", () => {
  const cards = { JC: [0, 0.33], JD: [0, 0.34], JH: [0, 0.33], JS: [0, 0.32], QC: [0, 0.5], QD: [0, 0], QH: [1, 0] };
  const usual = usualChance({ cards }, 2);
  expect([0.33, 0.34, 0.5].map((chance) => standsOut(chance, usual))).toEqual([false, false, true]);
  expect(usualChance({ cards: { JC: [0, 0.5], JD: [0, 0.5] } }, 2)).toBeUndefined();
});
