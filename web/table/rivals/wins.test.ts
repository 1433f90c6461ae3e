import { expect, test } from "vitest";
import { firstWins, type Played } from "./wins";

const game = (ended: number, change: Partial<Played> = {}): Played => ({
  ended,
  against: "easy",
  won: true,
  you: 1,
  names: ["Ada", "Basil", "Clover"],
  winners: [1],
  ...change,
});

test("a rival is marked at the first game in which the player won and they did not", () => {
  const games = [game(1, { won: false, winners: [2] }), game(2, { winners: [1, 3] }), game(3), game(4)];
  expect(Object.fromEntries(firstWins(games))).toEqual({ Basil: 2, Clover: 3 });
});

test("a friend, the player and another level's bot are not the rival whose name they bear", () => {
  const namesake = game(3, { names: ["Dill", "Oak", "Elm"] });
  expect(firstWins([game(1, { against: "friends" }), game(2, { against: "hard" }), namesake]).size).toBe(0);
});
