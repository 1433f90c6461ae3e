/** Each suit's outline, in a square from -50 to 50. */
export const suitPaths: Record<string, string> = {
  C: "M0-49a22 22 0 0 1 17.5 35.5A22.5 22.5 0 1 1 4.5 17C5 32 9 41 17 49H-17C-9 41-5 32-4.5 17A22.5 22.5 0 1 1-17.5-13.5 22 22 0 0 1 0-49Z",
  D: "M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50Z",
  H: "M0 48C-10 28-47 6-47-21c0-15 11-25 24-25C-12-46-3-39 0-28c3-11 12-18 23-18 13 0 24 10 24 25C47 6 10 28 0 48Z",
  S: "M0-50C11-30 44-13 44 12c0 13-9 21-20 21-9 0-16-5-20-12 1 14 5 21 13 28H-17c8-7 12-14 13-28-4 7-11 12-20 12-11 0-20-8-20-21C-44-13-11-30 0-50Z",
};

type Point = [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Point[] => [
    [-24, y],
    [24, y],
  ]);
const middles = (...rows: number[]) => rows.map((y): Point => [0, y]);

/** Where the pips of a number card lie, from the middle of its picture. */
export const pipPlaces: Record<string, Point[]> = {
  2: middles(-30, 30),
  3: middles(-34, 0, 34),
  4: pairs(-30, 30),
  5: [...pairs(-32, 32), ...middles(0)],
  6: pairs(-34, 0, 34),
  7: [...pairs(-34, 0, 34), ...middles(-17)],
  8: [...pairs(-34, 0, 34), ...middles(-17, 17)],
  9: [...pairs(-37, -12.3, 12.3, 37), ...middles(0)],
  T: [...pairs(-37, -12.3, 12.3, 37), ...middles(-24.6, 24.6)],
};
