import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { either, entries, fields, fingerprint, highest, whole } from "../../shared/store/merges";
import { mergeVersions, versionsSchema } from "../../shared/store/versions";
import { msg } from "../../shared/words";
import { type GameName, gameNames } from "../engine/types";

export const token = v.pipe(v.string(), v.regex(/^\w{1,40}$/));
export const date = v.pipe(v.string(), v.isoDate());
export const gameSchema = v.picklist(gameNames);

export const cardsSchema = v.object({
  game: gameSchema,
  /** Empty for a layout with no number. */
  deal: v.pipe(v.string(), v.regex(/^\d{0,21}$/)),
  layout: v.string(),
});

/** The moves of one game. A game that went on in two places has two lines, with one id. */
export const lineSchema = v.object({
  id: token,
  steps: v.array(v.string()),
  /** The steps from here on were undone. */
  done: whole,
  home: whole,
  updated: whole,
  /** A won line never changes again. */
  won: v.optional(v.boolean()),
  givenUp: v.optional(v.boolean()),
  /** The moves that the solver played, counted from 0. */
  shown: v.optional(v.array(whole)),
});

/** Someone else's win of the deal, to be beaten. `at` is when its link was opened. */
const challengeSchema = v.object({ at: whole, moves: v.string(), elapsed: whole, aided: v.boolean() });

/** What is true of a game, whichever way its moves go. Each only ever grows, so noting one never makes a fork. */
export const factsSchema = v.object({
  elapsed: whole,
  aided: v.boolean(),
  /** Its first moves came from a link or a record. */
  continued: v.optional(v.boolean()),
  daily: v.optional(date),
  difficulty: v.optional(v.picklist(["easy", "medium", "hard"])),
  guide: v.optional(v.picklist(["on", "ended"])),
  /** Automatic moves are at most the safe ones, since the others would undo a review's advice. */
  careful: v.optional(v.boolean()),
  /** The deal's par, once it has been worked out. It is 0 if the solver found no win. */
  par: v.optional(whole),
  /** The length of the shortest win that has been shown: the solver's from some position of this game, or the coach's. */
  shortestShown: v.optional(whole),
  /** The length of the coach's game of the deal, once it has played it. It is 0 if it lost. */
  coach: v.optional(whole),
  challenge: v.optional(challengeSchema),
});

const dealSchema = v.object({
  cards: cardsSchema,
  lines: versionsSchema(lineSchema),
  /** By the game's id. */
  facts: v.record(token, factsSchema),
});

export type Cards = v.InferOutput<typeof cardsSchema>;
export type Line = v.InferOutput<typeof lineSchema>;
export type Challenge = v.InferOutput<typeof challengeSchema>;
export type Facts = v.InferOutput<typeof factsSchema>;

/** All the player's games of one deal. */
export type Deal = v.InferOutput<typeof dealSchema>;

/** Of two targets, the one that is easier to meet, so that no merge takes a medal away. */
export const easier = highest<number>((moves) => moves || Infinity);

export const mergeFacts = fields<Facts>({
  elapsed: Math.max,
  aided: either,
  continued: either,
  daily: highest(),
  difficulty: highest(),
  guide: highest((guide) => Number(guide === "ended")),
  careful: either,
  par: highest((par) => (par > 0 ? -par : -Infinity)),
  shortestShown: highest((moves) => -moves),
  coach: easier,
  challenge: highest(({ at }) => at),
});

/** Par is the solver's shortest win, so one that it shows later in a game can lower it. */
export function parOf({ par, shortestShown = Infinity }: Facts): number | undefined {
  const shortest = Math.min(par || Infinity, shortestShown);
  return par === undefined || shortest === Infinity ? par : shortest;
}

export const deals: Collection<Deal> = {
  name: "solitaire.deals",
  reach: "devices",
  counted: (n) => msg("backup.solitaireGames", { n }),
  schema: dealSchema,
  merge: fields<Deal>({ cards: highest(), lines: mergeVersions, facts: entries(mergeFacts) }),
  isArchived: ({ lines }) => Object.values(lines.kept).every(({ won }) => won),
};

/** A layout that has no number is named by its hash. */
export const dealName = ({ deal, layout }: Cards): string => deal || `x${fingerprint(layout)}`;

export const keyOf = (game: GameName, name: string): string => `${game}.${name}`;

export const dealKey = (cards: Cards): string => keyOf(cards.game, dealName(cards));
