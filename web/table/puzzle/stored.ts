import * as v from "valibot";
import { forget, load, onStoredElsewhere, store, storedKeys } from "../../shared/storage";
import { daysInARow, localDate } from "../../shared/time";

// A puzzle's id is its date if it is a daily one, and otherwise its code.
const workPrefix = "table.puzzle.v1.";
const resultPrefix = "table.solved.v1.";

/** A key is a card and a seat, such as "JS2". The value says whether that seat has it. */
const marksSchema = v.record(v.pipe(v.string(), v.regex(/^[A2-9TJQK][CDHS][2-4]$/)), v.boolean());
export type Marks = v.InferOutput<typeof marksSchema>;

const effort = { milliseconds: v.number(), hints: v.number(), wrongAnswers: v.number() };

const workSchema = v.object({
  ...effort,
  marks: marksSchema,
  /** What undo goes back to, the latest last. */
  earlier: v.array(marksSchema),
  /** Clues that are ticked off, counted from 1. */
  ticked: v.array(v.number()),
});
export type Work = v.InferOutput<typeof workSchema>;

const resultSchema = v.object({
  ...effort,
  level: v.number(),
  /** Set for a daily puzzle. */
  date: v.optional(v.string()),
  ended: v.number(),
  marks: marksSchema,
});
export type PuzzleResult = v.InferOutput<typeof resultSchema>;

export const isDate = (id: string) => /^\d{4}-\d\d-\d\d$/.test(id);

export const loadWork = (id: string) => load(workPrefix + id, workSchema);
export const keepWork = (id: string, work: Work) => store(workPrefix + id, work);
export const puzzleResult = (id: string) => load(resultPrefix + id, resultSchema);

/** A puzzle counts once, as it was first solved. */
export function keepPuzzleResult(id: string, result: PuzzleResult): void {
  if (puzzleResult(id) || store(resultPrefix + id, result)) forget(workPrefix + id);
}

export function onPuzzleChangedElsewhere(id: string, changed: () => void): void {
  for (const prefix of [workPrefix, resultPrefix]) onStoredElsewhere(prefix + id, changed);
}

const idsUnder = (prefix: string) => storedKeys(prefix).map((key) => key.slice(prefix.length));

/** Oldest first. */
export function puzzleResults(): PuzzleResult[] {
  return idsUnder(resultPrefix)
    .flatMap((id) => puzzleResult(id) ?? [])
    .sort((a, b) => a.ended - b.ended);
}

export const isPuzzleDone = (date = localDate()) => puzzleResult(date) !== undefined;
export const solvedDates = () => new Set(idsUnder(resultPrefix).filter(isDate));
export const begunPuzzles = () => new Set(idsUnder(workPrefix));
export const puzzleStreak = () => daysInARow(solvedDates());

const lessonKey = "table.puzzleLesson.v1";
export const keepLessonDone = () => store(lessonKey, true);
export const isNewToPuzzles = () => [lessonKey, workPrefix, resultPrefix].every((key) => storedKeys(key).length === 0);
