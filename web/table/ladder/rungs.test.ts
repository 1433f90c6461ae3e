import { expect, test } from "vitest";
import { rungs } from "./rungs";

const rules = ({ bots, settings }) => ({ bots: bots.join(), ...settings });

test("each rung changes one thing, from easy bots on the face cards to hard ones from memory", () => {
  expect(rules(rungs[0])).toMatchObject({ bots: "easy,easy,easy", ranks: "JQK", aids: "notebook" });
  expect(rules(rungs.at(-1))).toMatchObject({ bots: "hard,hard,hard", ranks: "A23456789TJQK", aids: "memory" });
  for (const [i, rung] of rungs.slice(0, -1).entries()) {
    const [before, after] = [rules(rung), rules(rungs[i + 1])];
    expect(Object.keys(after).filter((rule) => after[rule] !== before[rule])).toHaveLength(1);
  }
});
