import { batch, computed, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { canonical, fingerprint, same, union } from "../../shared/store/merges";
import { noVersions, withoutVersions, withVersion } from "../../shared/store/versions";
import type { Mark, Puzzle, PuzzleAdvice } from "../protocol";
import type { Tabletop } from "../session/tabletop";
import {
  type Board,
  boardOf,
  isDate,
  type Marks,
  type PuzzleResult,
  puzzleWork,
  solved,
  type Work,
} from "../stored/puzzles";
import { errorText } from "../words";
import { hiddenCards, listMarks, ownerOf, rivals, shown, withMark, withoutCards, withoutMark } from "./marks";
import { changeInWords } from "./spoken";
import { teachingFor } from "./teaching";

/** The id of the puzzle that teaches the idea. It starts afresh each time, and is not counted. */
export const lessonId = "first";

const undosKept = 60;
/** A longer pause between two actions is taken for a break. */
const longestThoughtMs = 3 * 60_000;

const noWork = (): Work => ({ boards: noVersions(), hints: [], wrongAnswers: [] });

interface Events {
  said(text: string): void;
  wrong(): void;
  solved(): void;
  failed(reason: string): void;
}

/** One puzzle as it is being solved. */
export class Solving {
  /** The lesson is kept here, and not in the store. */
  private readonly lesson = signal<{ work: Work; result?: PuzzleResult }>({ work: noWork() });
  private readonly work = computed(
    () => (this.isLesson ? this.lesson.value.work : this.tabletop.store.get(puzzleWork, this.id)) ?? noWork(),
  );
  readonly board = computed(() => boardOf(this.work.value));
  readonly result = computed(() =>
    this.isLesson ? this.lesson.value.result : this.tabletop.store.get(solved, this.id),
  );
  readonly events = createNanoEvents<Events>();
  /** Whether a tap says that the seat has the card, or that it does not. */
  readonly pen = signal(true);
  /** The clue whose cards are lit, counted from 1, or 0. */
  readonly chosen = signal(0);
  /** Its nudge is shown first, and its text once it is `told`. */
  readonly advice = signal<(PuzzleAdvice & { told: boolean }) | undefined>(undefined);

  readonly marks = computed(() => (this.result.value ?? this.board.value).marks);
  readonly litClues = computed(() => (this.chosen.value ? [this.chosen.value] : (this.advice.value?.clues ?? [])));
  readonly seats: number[];
  readonly isLesson: boolean;
  private actedAt: number;

  /** Use `openSolving`, which first fetches what is stored. */
  constructor(
    private readonly tabletop: Tabletop,
    readonly id: string,
    readonly puzzle: Puzzle,
  ) {
    this.seats = rivals(puzzle);
    this.isLesson = id === lessonId;
    this.actedAt = tabletop.clock.ticks();
    if (!this.result.value) void this.judge();
  }

  shown(card: string, seat: number): boolean | undefined {
    return shown(this.marks.value, this.seats, card, seat);
  }

  /** Makes a mark, or takes it back if the square already shows it. */
  toggle(mark: Mark): void {
    const { card, seat, holds } = mark;
    const marks = this.marks.value;
    // Crossing out a card that is placed elsewhere must not unplace it.
    const undoes = this.shown(card, seat) === holds && (holds || card + seat in marks);
    this.setMarks(undoes ? withoutMark(marks, card, seat) : withMark(marks, mark));
  }

  clear(card: string, seat: number): void {
    if (this.shown(card, seat) !== undefined) this.setMarks(withoutMark(this.marks.value, card, seat));
  }

  startOver(): void {
    this.setMarks({});
    this.change({ ticked: [] });
  }

  undo(): void {
    const { earlier } = this.board.value;
    const marks = earlier.at(-1);
    if (!marks) return;
    this.events.emit("said", "Undone.");
    this.setMarks(marks, earlier.slice(0, -1));
  }

  tick(clue: number): void {
    const { ticked } = this.board.value;
    this.change({ ticked: ticked.includes(clue) ? ticked.filter((other) => other !== clue) : [...ticked, clue] });
    if (this.chosen.value === clue) this.chosen.value = 0;
  }

  /** Asking again for the same hint costs nothing. */
  async hint(): Promise<void> {
    const advice = await this.consult();
    if (!advice || advice.text === this.advice.value?.text) return;
    this.count("hints", advice.text);
    this.show(advice, false);
  }

  tell(): void {
    const advice = this.advice.value;
    if (!advice || advice.told) return;
    if (advice.kind === "broken") this.count("hints", `told ${advice.text}`);
    this.show(advice, true);
  }

  /** Makes the marks that the advice gives, or rubs out those that it says are wrong. */
  follow(): void {
    const { kind, marks = [] } = this.advice.value ?? {};
    const cards = marks.map(({ card }) => card);
    this.setMarks(kind === "step" ? marks.reduce(withMark, this.marks.value) : withoutCards(this.marks.value, cards));
  }

  private keep(work: Work): void {
    if (this.isLesson) this.lesson.value = { work };
    else this.tabletop.store.put(puzzleWork, this.id, work);
  }

  private change(change: Partial<Board>): void {
    if (this.result.value) return;
    const [{ store, clock }, work, board] = [this.tabletop, this.work.value, this.board.value];
    const thought = Math.round(Math.min(clock.ticks() - this.actedAt, longestThoughtMs));
    this.actedAt = clock.ticks();
    const changed = { ...board, ...change, milliseconds: board.milliseconds + thought };
    this.keep({ ...work, boards: withVersion(work.boards, store.writer, changed) });
  }

  private count(kind: "hints" | "wrongAnswers", what: string): void {
    this.change({});
    this.keep({ ...this.work.value, [kind]: union(this.work.value[kind], [fingerprint(what)]) });
  }

  private setMarks(marks: Marks, earlier = [...this.board.value.earlier, this.marks.value].slice(-undosKept)): void {
    if (this.result.value) return;
    const change = changeInWords(this.puzzle, this.marks.value, marks);
    if (change) this.events.emit("said", change);
    batch(() => {
      this.change({ marks, earlier });
      const advice = this.advice.value;
      const pending = advice?.marks.some(({ card, seat, holds }) => this.shown(card, seat) !== holds);
      if (advice?.kind !== "step" || !pending) this.advice.value = undefined;
    });
    void this.judge(true);
  }

  private isFull(): boolean {
    return hiddenCards(this.puzzle).every((card) => ownerOf(this.marks.value, this.seats, card));
  }

  /** Checks an answer as soon as it is whole. The lesson is advised at every step. */
  private async judge(isNewAnswer = false): Promise<void> {
    const advice = (this.isFull() || this.isLesson) && (await this.consult());
    if (!advice) return;
    if (advice.kind === "solved") return this.finish();
    if (advice.kind === "broken" && isNewAnswer) {
      this.count("wrongAnswers", canonical(listMarks(this.marks.value, this.puzzle)));
      this.events.emit("wrong");
    }
    if (advice.kind !== "step" || !this.advice.value) this.show(advice, this.isLesson);
  }

  /** Gives nothing if the marks have changed meanwhile. */
  private async consult(): Promise<PuzzleAdvice | undefined> {
    const marks = this.marks.value;
    try {
      const advice = await this.tabletop.browser.call("puzzleAdvice", {
        code: this.puzzle.code,
        marks: listMarks(marks, this.puzzle),
      });
      return same(marks, this.marks.value) && !this.result.value ? advice : undefined;
    } catch (error) {
      this.events.emit("failed", errorText(error));
      return undefined;
    }
  }

  private show(advice: PuzzleAdvice, told: boolean): void {
    batch(() => {
      this.advice.value = { ...advice, told };
      this.chosen.value = 0;
    });
    const words = told ? advice.text : advice.nudge;
    this.events.emit("said", this.isLesson ? `${teachingFor(advice)} ${words}` : words);
  }

  private finish(): void {
    const [{ store, clock, choices }, work, { marks, milliseconds }] = [
      this.tabletop,
      this.work.value,
      this.board.value,
    ];
    const effort = { milliseconds, hints: work.hints.length, wrongAnswers: work.wrongAnswers.length };
    const date = isDate(this.id) ? this.id : undefined;
    const result = { level: this.puzzle.level, date, ended: clock.now(), marks, ...effort };
    batch(() => {
      if (this.isLesson) this.lesson.value = { work, result };
      else {
        store.put(solved, this.id, result);
        this.keep({ ...work, boards: withoutVersions(work.boards) });
      }
      choices.choose({ knowsPuzzles: true });
      this.advice.value = undefined;
      this.chosen.value = 0;
    });
    this.events.emit("solved");
  }
}
