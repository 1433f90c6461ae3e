import { expect, test } from "vitest";
import { daysInARow, duration, mostDaysInARow } from "./time";

test("a duration shows hours only when it has them", () => {
  expect([0, 247_900, 3_847_000].map(duration)).toEqual(["0:00", "4:07", "1:04:07"]);
});

test("a run of days crosses months, and is not broken by a today still to play", () => {
  const won = new Set(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((today) => daysInARow(won, today))).toEqual([3, 3, 0]);
});

test("the longest run of days may lie in the past", () => {
  expect(mostDaysInARow(new Set(["2027-03-05", "2027-02-28", "2027-03-01", "2027-02-27", "2027-03-04"]))).toBe(3);
  expect(mostDaysInARow(new Set())).toBe(0);
});
