import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { canonical } from "../shared/store/merges";
import { medalsOf } from "../solitaire/stored/medals";
import { holdings } from "./holdings";

// Small ranges, so that values often collide.
const small = fc.nat(3);
const word = fc.constantFrom("a", "b", "ab");
const words = fc.array(word, { maxLength: 3 });
const date = fc.constantFrom("2027-03-08", "2027-03-09");
const some = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
const map = (key, value) => fc.dictionary(key, value, { maxKeys: 3 });
const latest = (value) => some({ at: small, value });
const versions = (value) =>
  fc.tuple(map(word, small), fc.array(fc.tuple(word, small, value), { maxLength: 4 })).map(([seen, writes]) => ({
    seen,
    kept: Object.fromEntries(
      writes.filter(([writer, n]) => n > 0 && n <= seen[writer]).map(([writer, n, value]) => [`${writer}.${n}`, value]),
    ),
  }));

const game = fc.constantFrom("diplomat", "congress");
const score = some({ at: small }, { elapsed: small, moves: small, coach: small, par: small, challenge: small });
const line = some({ id: word, steps: words, done: small, home: small, updated: small }, { won: fc.boolean() });
const facts = some(
  { elapsed: small, aided: fc.boolean() },
  {
    daily: date,
    guide: fc.constantFrom("on", "ended"),
    careful: fc.boolean(),
    continued: fc.boolean(),
    par: small,
    shortestShown: small,
    coach: small,
    challenge: some({ at: small, moves: word, elapsed: small, aided: fc.boolean() }),
  },
);
const marks = map(fc.constantFrom("JS2", "KD3"), fc.boolean());
const log = some({ moves: words, revision: small, updated: small }, { events: words });
const draft = some({ target: small, text: word, chosen: words, shape: word, amount: small }, { layOut: fc.boolean() });

const keptUnlessSeen = (mine, other) =>
  Object.keys(mine.kept).filter((write) => Number(write.split(".")[1]) > (other.seen[write.split(".")[0]] ?? 0));
const losesNoVersion = (a, b, merged) =>
  expect(Object.keys(merged.kept)).toEqual(expect.arrayContaining(keptUnlessSeen(a, b)));

/** Values of each collection, and what a merge of `a` with `b` must keep of `a`. */
const cases = {
  settings: [latest(word)],
  screen: [latest(word)],
  pairing: [latest(word)],
  devices: [latest(fc.option(word))],
  "solitaire.results": [
    some({ game, deal: word, started: small }, { daily: date, givenUp: small, unaided: score, aided: score }),
    (a, _, merged) => {
      for (const win of ["unaided", "aided"]) expect(merged[win]?.moves ?? 9).toBeLessThanOrEqual(a[win]?.moves ?? 9);
      expect(Object.keys(merged)).toEqual(expect.arrayContaining(Object.keys(a)));
      expect(medalsOf(merged)).toEqual(expect.arrayContaining(medalsOf(a)));
    },
  ],
  "solitaire.deals": [
    some({
      cards: some({ game, deal: fc.constant("1"), layout: word }),
      lines: versions(line),
      facts: map(word, facts),
    }),
    (a, b, merged) => losesNoVersion(a.lines, b.lines, merged.lines),
  ],
  "table.results": [
    some(
      { ended: small, against: word, ranks: word, aids: word, players: small, sets: small, won: fc.boolean() },
      { rung: word, hinted: fc.boolean(), accuracy: small },
    ),
    (a, _, merged) =>
      expect([merged.won >= a.won, (merged.accuracy ?? -1) >= (a.accuracy ?? -1)]).toEqual([true, true]),
  ],
  "table.records": [
    some({
      room: word,
      seen: small,
      you: small,
      names: words,
      sets: fc.array(small),
      winners: fc.array(small),
      packed: word,
    }),
  ],
  "table.hosted": [
    some({ token: word, logs: fc.array(log, { maxLength: 3 }) }, { tokens: words }),
    (a, _, merged) => {
      for (const { moves } of a.logs)
        expect(merged.logs.map((log) => log.moves.slice(0, moves.length))).toContainEqual(moves);
    },
  ],
  "table.seats": [
    map(word, latest(fc.boolean())),
    (a, b, merged) => {
      for (const token of Object.keys(a))
        expect(merged[token].value).toBeOneOf([a[token].value, (b[token] ?? a[token]).value]);
    },
  ],
  "table.solved": [
    some({ level: fc.constant(1), ended: small, marks, milliseconds: small, hints: small, wrongAnswers: small }),
  ],
  "table.puzzles": [
    some({
      boards: versions(
        some({ marks, earlier: fc.array(marks, { maxLength: 2 }), ticked: fc.array(small), milliseconds: small }),
      ),
      hints: words,
      wrongAnswers: words,
    }),
    (a, b, merged) => losesNoVersion(a.boards, b.boards, merged.boards),
  ],
  "table.rooms": [some({}, { rung: word, hinted: fc.array(small), muted: map(word, latest(fc.boolean())) })],
  "table.notes": [
    map(word, some({ text: versions(word), marks: map(word, latest(fc.constantFrom("yes", "no", null))) })),
    (a, b, merged) => {
      for (const place of Object.keys(a))
        losesNoVersion(a[place].text, b[place]?.text ?? { seen: {} }, merged[place].text);
    },
  ],
  "table.lessons": [fc.boolean()],
  "table.drafts": [map(word, latest(draft))],
  "table.positions": [latest(fc.option(some({ move: word })))],
};

describe.each(holdings.flatMap(({ collections }) => collections))("$name", ({ name, schema, merge }) => {
  const [values, keeps] = cases[name];
  const value = values.map((each) => v.parse(schema, each));
  const holds = (check) => fc.assert(fc.property(value, value, value, check), { seed: 1, numRuns: 300 });
  const alike = (a, b) => expect(canonical(a)).toBe(canonical(b));

  test("merging is commutative, associative and idempotent, and fits the schema", () =>
    holds((a, b, c) => {
      alike(merge(a, b), merge(b, a));
      alike(merge(merge(a, b), c), merge(a, merge(b, c)));
      alike(merge(a, a), a);
      alike(v.parse(schema, merge(a, b)), merge(a, b));
    }));

  if (keeps) test("merging loses nothing", () => holds((a, b) => void keeps(a, b, merge(a, b))));
});
