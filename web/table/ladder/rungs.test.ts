import { expect, test } from "vitest";
import { rungAfter, rungs } from "./rungs";

const rules = ({ bots, settings }) => ({ bots: bots.join(), ...settings });

test("each rung changes one thing, from easy bots on the face cards to hard ones from memory", () => {
  expect(rules(rungs[0])).toMatchObject({ bots: "easy,easy,easy", ranks: "JQK", aids: "notebook" });
  expect(rules(rungs.at(-1))).toMatchObject({ bots: "hard,hard,hard", ranks: "A23456789TJQK", aids: "memory" });
  for (const rung of rungs.slice(0, -1)) {
    const [before, after] = [rules(rung), rules(rungAfter(rung.id))];
    expect(Object.keys(after).filter((rule) => after[rule] !== before[rule])).toHaveLength(1);
  }
  expect([rungAfter(rungs.at(-1).id), rungAfter(undefined)]).toEqual([undefined, undefined]);
});
