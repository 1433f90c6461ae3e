import { expect, test } from "vitest";
import { begins, mergeSaves } from "./lineage";

const save = (id, steps, more = {}) => ({ id, layout: "deal 1", steps, aided: false, ...more });

function merged(here, incoming) {
  let tokens = 0;
  const all = new Map(here.map((game) => [game.id, game]));
  for (const game of mergeSaves(here, incoming, () => `new${tokens++}`)) all.set(game.id, game);
  return [...all.values()];
}

test("a game is its cards and moves, however they are grouped in steps", () => {
  expect(begins(save("a", ["d", "w-f", "1-f"]), save("b", ["d w-f 1-f", "d"]))).toBe(true);
  expect(begins(save("a", ["d", "d"]), save("b", ["d"]))).toBe(false);
  expect(begins(save("a", ["d"]), save("b", ["d"], { layout: "deal 2" }))).toBe(false);
});

test("a longer game replaces its own beginning, and keeps the help that it had", () => {
  expect(merged([save("a", ["d"], { aided: true })], [save("b", ["d", "d"])])).toMatchObject([
    { id: "a", steps: ["d", "d"], aided: true },
  ]);
});

test("a game that is here already, or only a beginning of one, adds nothing", () => {
  const here = [save("a", ["d", "d"])];
  expect(merged(here, [save("a", ["d"]), save("b", ["d d"])])).toEqual(here);
});

test("a game that went another way is kept beside the first, even under the same id", () => {
  const steps = merged([save("a", ["d", "d"])], [save("a", ["d", "1-2"])]).map((game) => game.steps);
  expect(steps).toEqual([
    ["d", "d"],
    ["d", "1-2"],
  ]);
});

test("twins within one file become one game, in either order", () => {
  const twins = [save("a", ["d"]), save("b", ["d", "d"])];
  for (const file of [twins, twins.toReversed()]) expect(merged([], file)).toMatchObject([{ steps: ["d", "d"] }]);
});
