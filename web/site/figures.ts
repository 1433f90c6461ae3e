import rates from "../../docs/figures.json";
import type { Words } from "../shared/words";

/** A share of wins that the benchmarks measured, and of how many games. */
export function winRate(t: Words, name: keyof typeof rates): { share: string; games: number } {
  const { percent, games } = rates[name];
  return { share: t.number(percent / 100, { style: "percent", maximumFractionDigits: 2 }), games };
}
