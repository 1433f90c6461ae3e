import { expect, test } from "vitest";
import { results as collection } from "./results";
import { statistics } from "./statistics";

const combined = collection.merge;
const result = (more) => ({ game: "diplomat", deal: "1", started: 0, ...more });
const win = (at, elapsed = 1000, moves = 300) => ({ at, elapsed, moves });

test("a streak follows the order in which games ended, and a game in progress does not break it", () => {
  const results = [{ unaided: win(4) }, { givenUp: 3 }, {}, { aided: win(1) }, { unaided: win(2) }].map(result);
  expect(statistics(results)).toMatchObject({ played: 5, won: 3, streak: 1, bestStreak: 2 });
});

test("a deal that is given up and later won is a win", () => {
  expect(statistics([result({ givenUp: 1, aided: win(2) })])).toMatchObject({ won: 1, streak: 1 });
});

test("a deal won both ways counts once, as unaided, and each way keeps its bests", () => {
  const both = result({ unaided: win(1, 90_000, 400), aided: win(2, 10_000, 250) });
  expect(statistics([both, result({ unaided: win(3, 100_000, 310) })])).toMatchObject({
    unaided: { won: 2, elapsed: 90_000, moves: 310 },
    aided: { won: 0, elapsed: 10_000, moves: 250 },
  });
});

test("a win from someone's moves sets no best", () => {
  expect(statistics([result({ aided: { at: 1 } })]).aided).toEqual({ won: 1 });
});

test("results combine to the best of each, in any order and however often", () => {
  const a = result({ started: 5, givenUp: 6, aided: win(9, 2000, 280) });
  const b = result({ started: 7, daily: "2027-03-09", aided: win(8, 3000, 270) });
  const want = result({ started: 5, daily: "2027-03-09", givenUp: 6, aided: win(8, 2000, 270) });
  for (const got of [combined(a, b), combined(b, a), combined(combined(a, b), a)]) expect(got).toEqual(want);
});
