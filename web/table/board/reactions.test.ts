import { expect, test } from "vitest";
import type { GameEvent } from "../protocol";
import { reaction } from "./reactions";

const game = (...events: Partial<GameEvent>[]) => events.map((event, i) => ({ step: i + 1, ...event }) as GameEvent);
const moods = (events: GameEvent[]) => [2, 3, 4].map((seat) => reaction(events, seat, "easy")?.mood);

const asked: Partial<GameEvent>[] = [
  { kind: "ask", seat: 2, to: 1, about: ["KS"] },
  { kind: "ask", seat: 3, to: 1, about: ["QS"] },
];

test("a claim pleases its maker, and stings whoever had just asked about that rank", () => {
  expect(moods(game(...asked, { kind: "claim", seat: 4, rank: "K" }))).toEqual(["robbed", undefined, "pleased"]);
});

test("a reaction lasts until the next event, and only some noes get one", () => {
  const next = { kind: "ask", seat: 4, to: 1, about: ["2S"] } as Partial<GameEvent>;
  expect(moods(game(...asked, { kind: "claim", seat: 4, rank: "K" }, next))).toEqual([undefined, undefined, undefined]);
  expect(moods(game(...asked, next))).toEqual([undefined, undefined, "rueful"]);
});
