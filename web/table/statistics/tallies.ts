import { type Label, type Message, msg } from "../../shared/words";
import { aidName } from "../phrases";
import { decks } from "../protocol";
import { levels } from "../stored/choices";
import type { Tally } from "../stored/results";

export interface Row {
  name: Message;
  played: number;
  won: number;
}

function rows(
  results: Tally[],
  order: readonly string[],
  kindOf: (result: Tally) => string,
  named: (kind: string) => Message,
): Row[] {
  return [...new Set([...order, ...results.map(kindOf)])].flatMap((kind) => {
    const games = results.filter((result) => kindOf(result) === kind);
    return games.length
      ? [{ name: named(kind), played: games.length, won: games.filter(({ won }) => won).length }]
      : [];
  });
}

const deckOf = ({ ranks }: Tally): string => Object.entries(decks).find(([, all]) => all === ranks)?.[0] ?? "other";

/** The games played and won, four ways. */
export function breakdowns(results: Tally[]): [by: Label, rows: Row[]][] {
  const hintsOf = ({ hinted }: Tally) => (hinted ? "taken" : "none");
  return [
    [
      "tableStats.against",
      rows(
        results,
        levels,
        ({ against }) => against,
        (level) => msg("rivals.level", { level }),
      ),
    ],
    ["tableStats.deck", rows(results, Object.keys(decks), deckOf, (deck) => msg("tableStats.deckRow", { deck }))],
    ["tableStats.aid", rows(results, ["notebook", "log", "memory"], ({ aids }) => aids, aidName)],
    ["tableStats.hints", rows(results, ["none", "taken"], hintsOf, (hints) => msg("tableStats.hintsRow", { hints }))],
  ];
}

/** The wins since the last game that was not one. */
export const streak = (results: Tally[]): number => results.length - 1 - results.findLastIndex(({ won }) => !won);
