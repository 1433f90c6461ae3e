import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { fields, highest, union, whole } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { mergeVersions, versionsSchema } from "../../shared/store/versions";
import { msg } from "../../shared/words";

/** A key is a card and a seat, such as "JS2". The value says whether that seat has it. */
const marksSchema = v.record(v.pipe(v.string(), v.regex(/^[A2-9TJQK][CDHS][2-4]$/)), v.boolean());
export type Marks = v.InferOutput<typeof marksSchema>;

/** What happened, in order: a card was placed, a hint was taken, or something was wrong. */
const trailSchema = v.pipe(v.string(), v.regex(/^[phw]*$/));

export const boardSchema = v.object({
  marks: marksSchema,
  /** What undo goes back to, the latest last. */
  earlier: v.array(marksSchema),
  /** Clues that are ticked off, counted from 1. */
  ticked: v.array(whole),
  /** Set while the puzzle unfolds: the clues that are shown, in that order. Every mark then follows from them. */
  shown: v.optional(v.array(whole)),
  trail: v.optional(trailSchema),
  milliseconds: whole,
});
export type Board = v.InferOutput<typeof boardSchema>;

const namesSchema = v.pipe(
  v.array(v.string()),
  v.transform((names) => union(names, [])),
);

/** Hints and wrong answers are kept by name, so each counts once, however often and wherever it is met. */
const workSchema = v.object({ boards: versionsSchema(boardSchema), hints: namesSchema, wrongAnswers: namesSchema });
export type Work = v.InferOutput<typeof workSchema>;

/** By the puzzle's id: its date if it is a daily one, and otherwise its code. */
export const puzzleWork: Collection<Work> = {
  name: "table.puzzles",
  reach: "devices",
  counted: (n) => msg("backup.puzzles", { n }),
  schema: workSchema,
  merge: fields<Work>({ boards: mergeVersions, hints: union, wrongAnswers: union }),
  isArchived: ({ boards }) => Object.keys(boards.kept).length === 0,
};

export const untouched: Board = { marks: {}, earlier: [], ticked: [], milliseconds: 0 };

/**
 * Boards that unfolded apart are all true, so they add up. Otherwise the one with the most thought is shown, and Undo
 * leads to the others.
 */
export function boardOf(work: Work | undefined): Board {
  const boards = Object.values(work?.boards.kept ?? {});
  const free = boards.filter(({ shown }) => !shown);
  const [first = untouched, ...rest] = free.length > 0 ? free : boards;
  const chosen = rest.reduce(
    highest<Board>(({ milliseconds }) => milliseconds),
    first,
  );
  const others = boards.filter((board) => board !== chosen);
  if (!chosen.shown) return { ...chosen, earlier: [...chosen.earlier, ...others.map(({ marks }) => marks)] };
  const shown = [...new Set([chosen, ...others].flatMap((board) => board.shown ?? []))];
  return { ...chosen, shown, marks: Object.assign({}, ...boards.map(({ marks }) => marks)) };
}

const resultSchema = v.object({
  level: v.pipe(whole, v.minValue(1)),
  /** Set for a daily puzzle. */
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  ended: whole,
  marks: marksSchema,
  milliseconds: whole,
  hints: whole,
  wrongAnswers: whole,
  shown: v.optional(v.array(whole)),
  trail: v.optional(trailSchema),
});
export type PuzzleResult = v.InferOutput<typeof resultSchema>;

/** A puzzle counts once, as it was first solved. */
export const solved: Collection<PuzzleResult> = {
  name: "table.solved",
  reach: "devices",
  counted: (n) => msg("backup.solvedPuzzles", { n }),
  schema: resultSchema,
  merge: highest(({ ended }) => -ended),
};

export const isDate = (id: string) => /^\d{4}-\d\d-\d\d$/.test(id);

const idsIn = (store: Store, collection: Collection<unknown>) => store.entries(collection).map(([id]) => id);

export const solvedDates = (store: Store) => new Set(idsIn(store, solved).filter(isDate));
export const begunPuzzles = (store: Store) => new Set(idsIn(store, puzzleWork));
