import { batch, computed, signal } from "@preact/signals";
import { fingerprint, union } from "../../shared/store/merges";
import { noVersions, withoutVersions, withVersion } from "../../shared/store/versions";
import type { Tabletop } from "../session/tabletop";
import { type Board, boardOf, isDate, type PuzzleResult, puzzleWork, solved, type Work } from "../stored/puzzles";

/** The id of the puzzle that teaches the idea. It starts afresh each time, and is not counted. */
export const lessonId = "first";

/** A longer pause between two actions is taken for a break. */
const longestThoughtMs = 3 * 60_000;

const noWork = (): Work => ({ boards: noVersions(), hints: [], wrongAnswers: [] });

/** What is kept of one puzzle: its board, the time and help that it has taken, and its result. */
export class Workbook {
  readonly isLesson: boolean;
  /** The lesson is kept here, and not in the store. */
  private readonly lesson = signal<{ work: Work; result?: PuzzleResult }>({ work: noWork() });
  private readonly work = computed(
    () => (this.isLesson ? this.lesson.value.work : this.tabletop.store.get(puzzleWork, this.id)) ?? noWork(),
  );
  readonly board = computed(() => boardOf(this.work.value));
  readonly isUntouched = computed(() => Object.keys(this.work.value.boards.kept).length === 0);
  readonly result = computed(() =>
    this.isLesson ? this.lesson.value.result : this.tabletop.store.get(solved, this.id),
  );
  private actedAt: number;

  constructor(
    private readonly tabletop: Tabletop,
    private readonly id: string,
  ) {
    this.isLesson = id === lessonId;
    this.actedAt = tabletop.clock.ticks();
  }

  change(change: Partial<Board>): void {
    if (this.result.value) return;
    const [{ store, clock }, work, board] = [this.tabletop, this.work.value, this.board.value];
    const thought = Math.round(Math.min(clock.ticks() - this.actedAt, longestThoughtMs));
    this.actedAt = clock.ticks();
    const changed = { ...board, ...change, milliseconds: board.milliseconds + thought };
    this.keep({ ...work, boards: withVersion(work.boards, store.writer, changed) });
  }

  /** `what` tells this hint or mistake from others, so that meeting it again costs nothing. */
  count(kind: "hints" | "wrongAnswers", what: string): void {
    if (this.work.value[kind].includes(fingerprint(what))) return;
    this.change({ trail: (this.board.value.trail ?? "") + (kind === "hints" ? "h" : "w") });
    this.keep({ ...this.work.value, [kind]: union(this.work.value[kind], [fingerprint(what)]) });
  }

  finish(level: number): void {
    const [{ store, clock, choices }, work] = [this.tabletop, this.work.value];
    const { marks, milliseconds, shown, trail } = this.board.value;
    const effort = { milliseconds, hints: work.hints.length, wrongAnswers: work.wrongAnswers.length };
    const result = {
      level,
      date: isDate(this.id) ? this.id : undefined,
      ended: clock.now(),
      marks,
      shown,
      trail,
      ...effort,
    };
    batch(() => {
      if (this.isLesson) this.lesson.value = { work, result };
      else {
        store.put(solved, this.id, result);
        this.keep({ ...work, boards: withoutVersions(work.boards) });
      }
      choices.choose({ knowsPuzzles: true });
    });
  }

  private keep(work: Work): void {
    if (this.isLesson) this.lesson.value = { work };
    else this.tabletop.store.put(puzzleWork, this.id, work);
  }
}
