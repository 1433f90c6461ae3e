import { decks } from "../protocol";
import { levels } from "../stored/choices";
import type { Tally } from "../stored/results";
import { capital } from "../words";

export interface Row {
  name: string;
  played: number;
  won: number;
}

function rows(results: Tally[], order: readonly string[], kindOf: (result: Tally) => string): Row[] {
  return [...new Set([...order, ...results.map(kindOf)])].flatMap((kind) => {
    const games = results.filter((result) => kindOf(result) === kind);
    return games.length
      ? [{ name: capital(kind), played: games.length, won: games.filter(({ won }) => won).length }]
      : [];
  });
}

const deckOf = ({ ranks }: Tally): string => Object.entries(decks).find(([, all]) => all === ranks)?.[0] ?? "other";

/** The games played and won, four ways. */
export function breakdowns(results: Tally[]): Record<string, Row[]> {
  return {
    Against: rows(results, levels, ({ against }) => against),
    Deck: rows(results, Object.keys(decks), deckOf),
    Aid: rows(results, ["notebook", "log", "memory"], ({ aids }) => aids),
    Hints: rows(results, ["none", "taken"], ({ hinted }) => (hinted ? "taken" : "none")),
  };
}

/** The wins since the last game that was not one. */
export const streak = (results: Tally[]): number => results.length - 1 - results.findLastIndex(({ won }) => !won);
