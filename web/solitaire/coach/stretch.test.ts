import { expect, test } from "vitest";
import { costliestStretch } from "./stretch";

const stretchOf = (...chances) => costliestStretch(chances.map((chance) => ({ chance })));

test("the costliest stretch is the largest fall, through small rises and without its flat ends", () => {
  expect(stretchOf(0.99, 0.8, 0.991, 0.99, 0.9, 0.92, 0.62, 0.619, 0.7)).toEqual({ from: 3, to: 6 });
});

test("a game that has only wavered has none", () => {
  expect([stretchOf(0.98), stretchOf(0.98, 0.95, 0.99)]).toEqual([undefined, undefined]);
});
