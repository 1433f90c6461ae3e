import { expect, test } from "vitest";
import { wordsIn } from "../../testing/words";
import { boast } from "./boast";

const game = {
  you: 1,
  players: ["Ada", "Ben", "Clover", "Dill"].map((name) => ({ name })),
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
])("%j", (change, want) => expect(wordsIn()(boast({ ...game, ...change }))).toBe(want));
