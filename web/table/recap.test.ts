import { expect, test } from "vitest";
import { player } from "../shared/words";
import { wordsIn } from "../testing/words";
import { cardsOf } from "./cards";
import { factWords, missedBy, turnsIn } from "./recap";

const numbered = (events) => events.map((event, i) => ({ ...event, step: i + 1 }));
const lay = (turnNumber, seat, to, card, yes) => ({ kind: "lay", turnNumber, seat, to, card, about: [card], yes });
const ask = (to, cards, least, most) => ({
  kind: "ask",
  turnNumber: 2,
  seat: 2,
  to,
  yes: true,
  facts: [{ cards, least, most }],
});

const told = (events) =>
  turnsIn(numbered(events)).flatMap(({ answers }) =>
    answers.flatMap(
      ({ event, facts }) =>
        facts?.map((fact) =>
          wordsIn()
            .rich(factWords(fact, player(`P${event.to}`)))
            .join(""),
        ) ?? "quoted",
    ),
  );

test("a yes to missing two cards says that they are lacked, and a yes to having one that it is had", () => {
  expect(told([ask(3, ["AD", "9D"], 0, 0), ask(1, ["AD", "9D"], 1, 2)])).toEqual([
    "P3 lacks [AD] [9D].",
    "P1 has at least one of [AD] [9D].",
  ]);
});

test("a question that was narrowed down is left out, and a fact whose cards have moved is in the past", () => {
  const events = [
    ask(3, cardsOf("J"), 1, 4),
    ask(3, ["JD", "JH"], 1, 2),
    ask(1, ["QS", "QC"], 1, 1),
    lay(2, 2, 1, "QS", true),
  ];
  expect(told([...events, lay(2, 2, 3, "JD", false)])).toEqual([
    "P3 has at least one of [JD] [JH].",
    "P1 had exactly one of [QS] [QC].",
    "P3 lacks [JD].",
  ]);
  expect(told([...events.slice(0, 2), lay(2, 2, 3, "JD", true)])).toEqual([]);
});

test("an answer about a rank that the same turn claimed is left out", () => {
  const claim = { kind: "claim", turnNumber: 2, seat: 2, rank: "J", about: cardsOf("J") };
  expect(told([{ ...ask(3, cardsOf("J"), 0, 0), about: cardsOf("J") }, claim])).toEqual([]);
});

test("what cannot be said in a few cards is quoted", () => {
  expect(told([ask(3, cardsOf("2345"), 1, 16), { ...ask(1, [], 0, 0), facts: undefined }])).toEqual([
    "quoted",
    "quoted",
  ]);
  expect(told([ask(3, cardsOf("JQ"), 0, 0)])).toEqual(["P3 has none of the jacks and the queens."]);
});

test("the turns that a bot played for you are among those that you missed", () => {
  const events = numbered([
    lay(1, 1, 2, "2C", false),
    lay(2, 2, 3, "JH", true),
    { kind: "claim", turnNumber: 2, seat: 2, rank: "J", about: cardsOf("J") },
    lay(2, 2, 1, "QS", true),
    { kind: "pass", turnNumber: 2, seat: 2 },
    { ...lay(3, 1, 2, "3C", false), by: "standIn" },
  ]);
  expect(turnsIn(missedBy(events, 1))).toMatchObject([
    { number: 2, seat: 2, answers: [], laidOut: [{ seat: 1, cards: ["QS"] }], claimed: ["J"] },
    { number: 3, seat: 1, by: "standIn" },
  ]);
});
