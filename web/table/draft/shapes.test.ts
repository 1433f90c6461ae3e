import { expect, test } from "vitest";
import { cardsOf } from "../cards";
import { pattern, shapes } from "./shapes";

const faces = cardsOf("JQK");

test.each([
  ["single cards", ["JH", "QS"], "JH,QS"],
  ["a whole rank", ["KC", "KD", "KH", "KS"], "K*"],
  ["a whole suit of a short deck", ["JH", "QH", "KH"], "*H"],
  ["a rank that crosses a suit", ["JH", "QH", "KC", "KD", "KH", "KS"], "*H,K*"],
])("%s are named as a person would group them", (_, chosen, want) => {
  expect(pattern(chosen, faces)).toBe(want);
});

test("in a deck of one rank, a card is not called a suit", () => {
  expect(pattern(["JH"], cardsOf("J"))).toBe("JH");
});

test("a shape puts its cards and its number in a formula", () => {
  expect(shapes.exactly.formula("*H", 2)).toBe("count(*H)=2");
  expect(shapes.kind.formula("*", 3)).toBe("ranks(3,*)>=1");
  expect(shapes.even.formula("K*")).toBe("not odd(count(K*))");
});
