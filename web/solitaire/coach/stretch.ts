import type { ChartPoint } from "../engine/types";

/** A smaller fall in the chance is within what the estimate can tell. */
export const leastFall = 0.05;

/** An action belongs to a stretch only if it adds this much to the fall, which trims the flat ends. */
const toll = 0.002;

/** The two points of a chart between which the chance fell most. */
export function costliestStretch(points: Pick<ChartPoint, "chance">[]): { from: number; to: number } | undefined {
  let most = -Infinity;
  let stretch: { from: number; to: number } | undefined;
  const fall = (from: number, to: number) => (points[from]?.chance ?? 0) - (points[to]?.chance ?? 0);
  for (const to of points.keys()) {
    for (let from = 0; from < to; from++) {
      const cost = fall(from, to) - toll * (to - from);
      if (fall(from, to) > leastFall && cost > most) [most, stretch] = [cost, { from, to }];
    }
  }
  return stretch;
}
