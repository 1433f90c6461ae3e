import { expect, test } from "vitest";
import { ownerOf, shown, withMark, withoutMark } from "./marks";

const seats = [2, 3, 4];

test("a card with one place left goes there", () => {
  expect(ownerOf({ JS2: false }, seats, "JS")).toBeUndefined();
  expect(ownerOf({ JS2: false, JS4: false }, seats, "JS")).toBe(3);
  expect(ownerOf({ JS2: false, JS3: false, JS4: false }, seats, "JS")).toBeUndefined();
});

test("a card is in one hand at most, and its crosses outlast a change of mind", () => {
  const marks = withMark({ JS2: true, JS4: false, QS2: true }, { card: "JS", seat: 3, holds: true });
  expect(seats.map((seat) => shown(marks, seats, "JS", seat))).toEqual([false, true, false]);
  expect(withoutMark(marks, "JS", 3)).toEqual({ JS4: false, QS2: true });
});

test("opening a square that only followed from others opens them too", () => {
  expect(withoutMark({ JS2: false, JS4: false, QS2: true }, "JS", 3)).toEqual({ QS2: true });
});
