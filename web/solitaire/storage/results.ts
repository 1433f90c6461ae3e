import * as v from "valibot";
import { load, store, storedKeys } from "../../shared/storage";
import type { GameName } from "../engine/types";
import { gameSchema } from "../game/games";
import { date, type Save, token, whole } from "./saves";

const prefix = "solitaire.result.v1.";

const scoreSchema = v.object({ at: whole, elapsed: whole, moves: whole });

/** There is one result for each deal, so a deal counts once however often it is undone or replayed. */
export const resultSchema = v.object({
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

export const isWon = (result: Result) => Boolean(result.unaided ?? result.aided);

/** Names a layout that has no number, by its FNV-1a hash. */
function fingerprint(layout: string): string {
  let hash = 0x811c9dc5;
  for (const letter of layout) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `x${(hash >>> 0).toString(36)}`;
}

function either<T>(a: T | undefined, b: T | undefined, both: (a: T, b: T) => T): T | undefined {
  return a === undefined || b === undefined ? (a ?? b) : both(a, b);
}

function best(a: Score, b: Score): Score {
  return { at: Math.min(a.at, b.at), elapsed: Math.min(a.elapsed, b.elapsed), moves: Math.min(a.moves, b.moves) };
}

/** Adds a result to what is known of its deal. Order and repeats make no difference. It returns whether that changed. */
export function mergeResult(result: Result): boolean {
  const key = `${prefix}${result.game}.${result.deal}`;
  const stored = load(key, resultSchema);
  const known = stored ?? result;
  const merged: Result = {
    game: result.game,
    deal: result.deal,
    started: Math.min(known.started, result.started),
    daily: known.daily ?? result.daily,
    givenUp: either(known.givenUp, result.givenUp, Math.min),
    unaided: either(known.unaided, result.unaided, best),
    aided: either(known.aided, result.aided, best),
  };
  const changed = JSON.stringify(merged) !== JSON.stringify(stored);
  if (changed) store(key, merged);
  return changed;
}

/** Counts a game as played, with whatever has become of it. */
export function noteResult({ game, deal, layout, daily }: Save, outcome: Partial<Result> = {}): void {
  mergeResult({ game, deal: deal || fingerprint(layout), daily, started: Date.now(), ...outcome });
}

export function allResults(game?: GameName): Result[] {
  return storedKeys(game ? `${prefix}${game}.` : prefix).flatMap((key) => load(key, resultSchema) ?? []);
}
