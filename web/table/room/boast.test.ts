import { expect, test } from "vitest";
import { boast } from "./boast";

const game = {
  you: 1,
  names: ["Ada", "Ben", "Clover", "Dill"],
  bots: ["", "", "hard", "hard"],
  sets: [3, 1, 1, 0],
  winners: [1],
  settings: { ranks: "2468T", aids: "notebook" },
};

test.each([
  [{}, "I won Diplomat against Ben and 2 hard bots, taking 3 of 5 sets with the notebook."],
  [{ you: 2 }, "I played Diplomat against Ada and 2 hard bots, taking 1 of 5 sets with the notebook."],
  [
    { practice: true },
    "I won a practice game of Diplomat against Ben and 2 hard bots, taking 3 of 5 sets with the notebook.",
  ],
  [{ you: 0 }, "Ada won Diplomat, with 3 of 5 sets."],
])("%j", (change, want) => expect(boast({ ...game, ...change })).toBe(want));
