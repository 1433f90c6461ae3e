import { expect, test } from "vitest";
import { cardsOf } from "../words";
import { topicOf, turnsSince } from "./recap";

const lay = (turnNumber, seat, to, card, yes) => ({ kind: "lay", turnNumber, seat, to, card, about: [card], yes });

test("the turns since yours say who asked whom about what, and what was laid out and claimed", () => {
  const events = [
    lay(1, 1, 2, "2C", false),
    { kind: "ask", turnNumber: 2, seat: 2, to: 3, about: ["JD", "JH"], yes: true },
    lay(2, 2, 3, "JH", true),
    { kind: "claim", turnNumber: 2, seat: 2, rank: "J", about: cardsOf("J") },
    lay(2, 2, 1, "QS", true),
    lay(2, 2, 1, "QC", false),
    { kind: "pass", turnNumber: 3, seat: 3 },
  ];
  expect(turnsSince(events, 1)).toEqual([
    {
      number: 2,
      seat: 2,
      asked: [
        { seat: 3, cards: ["JD", "JH"] },
        { seat: 1, cards: ["QS"] },
      ],
      laidOut: ["QS"],
      claimed: ["J"],
      refused: events[5],
    },
    { number: 3, seat: 3, asked: [], laidOut: [], claimed: [] },
  ]);
  expect(turnsSince(events, 3)).toEqual([]);
});

test.each([
  [cardsOf("JQ"), "jacks and queens"],
  [["2H", "5H", "9H", "KH"], "hearts"],
  [["2H", "5D", "9H", "JH", "KH"], "red cards"],
  [cardsOf("23456"), "20 cards"],
])("%j are %s", (cards, want) => expect(topicOf(cards)).toBe(want));
