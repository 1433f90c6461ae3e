import * as v from "valibot";
import { load, store, storedKeys } from "../shared/storage";
import { finishedGames } from "./stored";

export const resultPrefix = "table.result.v1.";

/** What the statistics keep of a game, long after its record has gone. */
export const resultSchema = v.object({
  ended: v.number(),
  /** The level of all the bots, or "mixed", or "friends" if another person played. */
  against: v.string(),
  ranks: v.string(),
  aids: v.string(),
  players: v.number(),
  sets: v.number(),
  /** A shared win counts. */
  won: v.boolean(),
  rung: v.optional(v.string()),
  /** Set once the game has been reviewed. */
  accuracy: v.optional(v.number()),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** Oldest first. */
export function allResults(): Result[] {
  return storedKeys(resultPrefix)
    .flatMap((key) => load(key, resultSchema) ?? [])
    .sort((a, b) => a.ended - b.ended);
}

/** A game counts once, however often it is seen. Its id is that of the finished game. */
export function keepResult(id: string, result: Result): void {
  if (!load(resultPrefix + id, resultSchema)) store(resultPrefix + id, result);
}

/** Notes a review's accuracy, if the record is of a game that this browser played in that seat. */
export function keepAccuracy(packed: string, seat: number, accuracy: number): void {
  const key = resultPrefix + finishedGames().find((game) => game.packed === packed && game.you === seat)?.id;
  const result = load(key, resultSchema);
  if (result) store(key, { ...result, accuracy });
}
