import * as v from "valibot";
import { load, store, storedKeys } from "../../shared/storage";
import type { GameName } from "../engine/types";
import { gameSchema } from "../game/games";
import { date, type Save, token, whole } from "./saves";

const prefix = "solitaire.result.v1.";

/** A win that began from someone's moves has no time and no count of its own. */
const scoreSchema = v.object({ at: whole, elapsed: v.optional(whole), moves: v.optional(whole) });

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

const least = (a?: number, b?: number) => either(a, b, Math.min);

function best(a: Score, b: Score): Score {
  return { at: Math.min(a.at, b.at), elapsed: least(a.elapsed, b.elapsed), moves: least(a.moves, b.moves) };
}

/** All that two results say of one deal. Order and repeats make no difference. */
export function combined(a: Result, b: Result): Result {
  return {
    game: a.game,
    deal: a.deal,
    started: Math.min(a.started, b.started),
    daily: a.daily ?? b.daily,
    givenUp: least(a.givenUp, b.givenUp),
    unaided: either(a.unaided, b.unaided, best),
    aided: either(a.aided, b.aided, best),
  };
}

/** The keys and values to store, so that these results are added to what is known. */
export function changedResults(results: Result[]): [string, Result][] {
  const changed = new Map<string, Result>();
  for (const result of results) {
    const key = `${prefix}${result.game}.${result.deal}`;
    const known = changed.get(key) ?? load(key, resultSchema);
    const merged = combined(known ?? result, result);
    if (JSON.stringify(merged) !== JSON.stringify(known)) changed.set(key, merged);
  }
  return [...changed];
}

/** Counts a game as played, with whatever has become of it. */
export function noteResult({ game, deal, layout, daily }: Save, outcome: Partial<Result> = {}): void {
  const result = { game, deal: deal || fingerprint(layout), daily, started: Date.now(), ...outcome };
  for (const [key, merged] of changedResults([result])) store(key, merged);
}

export function allResults(game?: GameName): Result[] {
  return storedKeys(game ? `${prefix}${game}.` : prefix).flatMap((key) => load(key, resultSchema) ?? []);
}
