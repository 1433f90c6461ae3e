import { type Medal, medals, medalsOf } from "./medals";
import { isWon, type Result, type Score } from "./results";

function endOf({ unaided, aided, givenUp }: Result): number {
  return unaided || aided ? Math.min(unaided?.at ?? Infinity, aided?.at ?? Infinity) : (givenUp ?? Infinity);
}

function bests(scores: Score[]) {
  const least = (figure: "elapsed" | "moves") =>
    scores.flatMap((score) => score[figure] ?? []).sort((a, b) => a - b)[0];
  return { elapsed: least("elapsed"), moves: least("moves") };
}

/** A game in progress counts as played, but breaks no streak until it is given up. */
export function statistics(results: Result[]) {
  const ended = results.filter((result) => endOf(result) < Infinity).sort((a, b) => endOf(a) - endOf(b));
  let streak = 0;
  let bestStreak = 0;
  for (const result of ended) {
    streak = isWon(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const won = results.filter(isWon).length;
  const unaided = results.flatMap((result) => result.unaided ?? []);
  const earned = results.flatMap(medalsOf);
  return {
    played: results.length,
    won,
    streak,
    bestStreak,
    ended,
    medals: Object.fromEntries(medals.map((medal) => [medal, earned.filter((one) => one === medal).length])) as Record<
      Medal,
      number
    >,
    unaided: { won: unaided.length, ...bests(unaided) },
    aided: { won: won - unaided.length, ...bests(results.flatMap((result) => result.aided ?? [])) },
  };
}
