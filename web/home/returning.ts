import { sitePath } from "../shared/site";
import type { Store } from "../shared/store/store";
import { msg, type Words } from "../shared/words";
import { allCards } from "../solitaire/engine/types";
import { dealLabel, fullTitle } from "../solitaire/game/games";
import { deals } from "../solitaire/stored/deals";
import { results } from "../solitaire/stored/results";
import { unfinishedGames } from "../solitaire/stored/saves";
import type { Row } from "../table/home/rows";
import { hosted } from "../table/stored/hosted";
import { puzzleWork, solved } from "../table/stored/puzzles";
import { seats } from "../table/stored/seats";

/** These are quick to load, so the page waits for them, and does not jump. */
export const inHand = [deals, hosted, seats, puzzleWork];

export const isReturning = (store: Store): boolean =>
  [...inHand, solved, results].some((collection) => store.values<unknown>(collection).length > 0);

/** A deal's link leads to the game of it that was played last. */
export function solitaireRows(t: Words, store: Store): Row[] {
  const rows = unfinishedGames(store)
    .filter(({ givenUp }) => !givenUp)
    .map((save): Row => {
      const { game, deal, layout, home, updated } = save;
      const href = sitePath(`solitaire/?${new URLSearchParams(deal ? { game, deal } : { layout })}`);
      const title = fullTitle(game);
      return {
        href,
        title,
        detail: msg("solGame.progress", { home, all: allCards, deal: dealLabel(t, save) }),
        when: updated,
        action: "games.resume",
      };
    });
  return rows.filter((row, i) => rows.findIndex(({ href }) => href === row.href) === i);
}
