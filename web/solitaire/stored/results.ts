import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { fields, highest, whole } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { msg } from "../../shared/words";
import type { GameName } from "../engine/types";
import { date, dealKey, dealName, gameSchema, token } from "./deals";
import type { Save } from "./saves";

/** A win that began from someone's moves has no time and no count of its own. */
const scoreSchema = v.object({ at: whole, elapsed: v.optional(whole), moves: v.optional(whole) });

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

const best = fields<Score>({ at: Math.min, elapsed: Math.min, moves: Math.min });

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

export const resultsOf = (store: Store, game: GameName): Result[] =>
  store.values(results).filter((result) => result.game === game);
