import { batch, computed, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { askToKeepStorage } from "../../shared/backup/lasting";
import { playSound } from "../../shared/sound";
import { toast } from "../../shared/toast";
import { browser } from "../net/browser";
import type { Mark, Puzzle, PuzzleAdvice } from "../protocol";
import { errorText } from "../words";
import { hiddenCards, listMarks, ownerOf, rivals, shown, withMark, withoutCards, withoutMark } from "./marks";
import {
  isDate,
  keepLessonDone,
  keepPuzzleResult,
  keepWork,
  loadWork,
  type Marks,
  onPuzzleChangedElsewhere,
  type PuzzleResult,
  puzzleResult,
  type Work,
} from "./stored";

/** The id of the puzzle that teaches the idea. It starts afresh each time, and is not counted. */
export const lessonId = "first";

const undosKept = 60;
/** A longer pause between two actions is taken for a break. */
const longestThoughtMs = 3 * 60_000;
const untouched: Work = { marks: {}, earlier: [], ticked: [], milliseconds: 0, hints: 0, wrongAnswers: 0 };

/** One puzzle as it is being solved. */
export class Solving {
  readonly work = signal(untouched);
  readonly result = signal<PuzzleResult | undefined>(undefined);
  /** Whether a tap says that the seat has the card, or that it does not. */
  readonly pen = signal(true);
  /** The clue whose cards are lit, counted from 1, or 0. */
  readonly chosen = signal(0);
  /** Its nudge is shown first, and its text once it is `told`. */
  readonly advice = signal<(PuzzleAdvice & { told: boolean }) | undefined>(undefined);

  readonly marks = computed(() => (this.result.value ?? this.work.value).marks);
  readonly litClues = computed(() => (this.chosen.value ? [this.chosen.value] : (this.advice.value?.clues ?? [])));
  readonly seats: number[];
  readonly isLesson: boolean;
  private actedAt = performance.now();

  constructor(
    readonly id: string,
    readonly puzzle: Puzzle,
  ) {
    this.seats = rivals(puzzle);
    this.isLesson = id === lessonId;
    this.restore();
    onPuzzleChangedElsewhere(id, () => this.restore());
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
    const { earlier } = this.work.value;
    const marks = earlier.at(-1);
    if (!marks) return;
    this.setMarks(marks, earlier.slice(0, -1));
    announce("Undone.");
  }

  tick(clue: number): void {
    const { ticked } = this.work.value;
    this.change({ ticked: ticked.includes(clue) ? ticked.filter((other) => other !== clue) : [...ticked, clue] });
    if (this.chosen.value === clue) this.chosen.value = 0;
  }

  /** Asking again for the hint that is showing costs nothing. */
  async hint(): Promise<void> {
    const advice = await this.consult();
    if (!advice || advice.text === this.advice.value?.text) return;
    this.change({ hints: this.work.value.hints + 1 });
    this.show(advice, false);
  }

  tell(): void {
    const advice = this.advice.value;
    if (!advice || advice.told) return;
    if (advice.kind === "broken") this.change({ hints: this.work.value.hints + 1 });
    this.show(advice, true);
  }

  /** Makes the marks that the advice gives, or rubs out those that it says are wrong. */
  follow(): void {
    const { kind, marks = [] } = this.advice.value ?? {};
    const cards = marks.map(({ card }) => card);
    this.setMarks(kind === "step" ? marks.reduce(withMark, this.marks.value) : withoutCards(this.marks.value, cards));
  }

  private restore(): void {
    this.work.value = loadWork(this.id) ?? untouched;
    this.result.value = puzzleResult(this.id);
  }

  private change(change: Partial<Work>): void {
    if (this.result.value) return;
    const thought = Math.round(Math.min(performance.now() - this.actedAt, longestThoughtMs));
    this.actedAt = performance.now();
    this.work.value = { ...this.work.value, ...change, milliseconds: this.work.value.milliseconds + thought };
    if (!this.isLesson) keepWork(this.id, this.work.value);
  }

  private setMarks(marks: Marks, earlier = [...this.work.value.earlier, this.marks.value].slice(-undosKept)): void {
    if (this.result.value) return;
    const wasFull = this.isFull();
    batch(() => {
      this.change({ marks, earlier });
      const advice = this.advice.value;
      const pending = advice?.marks.some(({ card, seat, holds }) => this.shown(card, seat) !== holds);
      if (advice?.kind !== "step" || !pending) this.advice.value = undefined;
    });
    void this.judge(!wasFull);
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
      this.change({ wrongAnswers: this.work.value.wrongAnswers + 1 });
      playSound("refuse");
    }
    if (advice.kind !== "step" || !this.advice.value) this.show(advice, this.isLesson);
  }

  /** Gives nothing if the marks have changed meanwhile. */
  private async consult(): Promise<PuzzleAdvice | undefined> {
    const marks = this.marks.value;
    try {
      const advice = await browser.call("puzzleAdvice", {
        code: this.puzzle.code,
        marks: listMarks(marks, this.puzzle),
      });
      return marks === this.marks.value && !this.result.value ? advice : undefined;
    } catch (error) {
      toast(errorText(error), "error");
      return undefined;
    }
  }

  private show(advice: PuzzleAdvice, told: boolean): void {
    batch(() => {
      this.advice.value = { ...advice, told };
      this.chosen.value = 0;
    });
    announce(told ? advice.text : advice.nudge);
  }

  private finish(): void {
    const { marks, milliseconds, hints, wrongAnswers } = this.work.value;
    const date = isDate(this.id) ? this.id : undefined;
    const result = { level: this.puzzle.level, date, ended: Date.now(), marks, milliseconds, hints, wrongAnswers };
    if (this.isLesson) keepLessonDone();
    else keepPuzzleResult(this.id, result);
    askToKeepStorage();
    playSound("win");
    batch(() => {
      this.result.value = result;
      this.advice.value = undefined;
      this.chosen.value = 0;
    });
    announce("Solved!");
  }
}
