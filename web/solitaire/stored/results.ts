import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { fields, highest, whole } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { msg } from "../../shared/words";
import type { GameName } from "../engine/types";
import { date, dealKey, dealName, deals, easier, gameSchema, keyOf, parOf, token } from "./deals";
import { linesOf, movesOf, type Save } from "./saves";

/** A win that began from someone's moves has no time and no count of its own. */
const scoreSchema = v.object({
  at: whole,
  elapsed: v.optional(whole),
  moves: v.optional(whole),
  /** The targets that it was played against, in moves. */
  coach: v.optional(whole),
  par: v.optional(whole),
  challenge: v.optional(whole),
});

const resultSchema = v.object({
  game: gameSchema,
  deal: token,
  started: whole,
  daily: v.optional(date),
  givenUp: v.optional(whole),
  unaided: v.optional(scoreSchema),
  aided: v.optional(scoreSchema),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type Score = v.InferOutput<typeof scoreSchema>;

const best = fields<Score>({
  at: Math.min,
  elapsed: Math.min,
  moves: Math.min,
  coach: easier,
  par: easier,
  challenge: easier,
});

/** There is one result for each deal, so a deal counts once however often it is undone or replayed. */
export const results: Collection<Result> = {
  name: "solitaire.results",
  reach: "devices",
  counted: (n) => msg("backup.solitaireResults", { n }),
  schema: resultSchema,
  merge: fields<Result>({
    game: highest(),
    deal: highest(),
    started: Math.min,
    daily: highest(),
    givenUp: Math.min,
    unaided: best,
    aided: best,
  }),
};

export const isWon = (result: Result) => Boolean(result.unaided ?? result.aided);

/** Counts a game as played, with whatever has become of it. */
export function noteResult(store: Store, save: Save, now: number, outcome: Partial<Result> = {}): void {
  store.put(results, dealKey(save), {
    game: save.game,
    deal: dealName(save),
    daily: save.daily,
    started: now,
    ...outcome,
  });
}

/** The score of a game that was won. */
export function scoreOf(save: Save): Score {
  const { updated: at, elapsed, coach } = save;
  const challenge = save.challenge?.moves.split(" ").length;
  return save.continued
    ? { at }
    : { at, elapsed, moves: movesOf(save.steps).length, coach, par: parOf(save), challenge };
}

/** It is noted again when a target is worked out after the win. */
export const noteWin = (store: Store, save: Save): void =>
  noteResult(store, save, save.updated, { [save.aided ? "aided" : "unaided"]: scoreOf(save) });

/** Earlier releases kept a win's par only with its game. This copies it into the results that lack one. */
export async function recoverPars(store: Store, wanted: Result[]): Promise<void> {
  const lacksPar = (score?: Score) => score?.moves !== undefined && score.par === undefined;
  for (const { game, deal } of wanted.filter(({ unaided, aided }) => lacksPar(unaided) || lacksPar(aided))) {
    for (const save of linesOf(await store.fetch(deals, keyOf(game, deal)))) {
      if (save.won && save.par !== undefined) noteWin(store, save);
    }
  }
}

export const resultsOf = (store: Store, game: GameName): Result[] =>
  store.values(results).filter((result) => result.game === game);
