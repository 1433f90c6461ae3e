import type { Result, Score } from "./results";

export const medals = ["win", "coach", "par"] as const;
export type Medal = (typeof medals)[number];

/** A target of 0 is a deal that the coach or the solver did not win, so any win meets it. */
export function medalsFor({ moves, coach, par }: Omit<Score, "at">): Medal[] {
  const earned = {
    win: true,
    coach: moves !== undefined && coach !== undefined && (coach === 0 || moves < coach),
    par: moves !== undefined && par !== undefined && (par === 0 || moves <= par),
  };
  return medals.filter((medal) => earned[medal]);
}

/** The medals of a deal's wins, with help or without. */
export function medalsOf({ unaided, aided }: Result): Medal[] {
  const earned = [unaided, aided].flatMap((score) => (score ? medalsFor(score) : []));
  return medals.filter((medal) => earned.includes(medal));
}
