import { dateOf } from "../../shared/time";
import { type Message, msg, type Words } from "../../shared/words";
import type { GameName } from "../engine/calls";

export const games: Record<GameName, { title: Message; summary: Message }> = {
  diplomat: { title: msg("solGame.diplomat"), summary: msg("solGame.diplomatSummary") },
  "rows-of-four": { title: msg("solGame.rowsOfFour"), summary: msg("solGame.rowsOfFourSummary") },
  "forty-and-eight": { title: msg("solGame.fortyAndEight"), summary: msg("solGame.fortyAndEightSummary") },
  congress: { title: msg("solGame.congress"), summary: msg("solGame.congressSummary") },
};

/** "Congress solitaire". */
export const fullTitle = (game: GameName): Message => msg("solGame.fullTitle", { game: games[game].title });

/** What tells a game apart from others of its kind. */
export function dealLabel(t: Words, { deal, daily }: { deal: string; daily?: string }): string {
  if (daily) return t("solGame.daily", { date: dateOf(t, daily) });
  return deal ? t("solGame.numbered", { deal }) : t("solGame.unnumbered");
}
