import { batch, computed, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { canonical, same } from "../../shared/store/merges";
import { causeOf, type Message, msg, sentences } from "../../shared/words";
import type { Mark, Puzzle, PuzzleAdvice, PuzzleUnfolding } from "../protocol";
import type { Tabletop } from "../session/tabletop";
import type { Board, Marks } from "../stored/puzzles";
import { hiddenCards, listMarks, ownerOf, rivals, shown, withMark, withoutCards, withoutMark } from "./marks";
import { changeInWords, clueInWords, doesNotFollow } from "./spoken";
import { teachingFor } from "./teaching";
import { Workbook } from "./workbook";

const undosKept = 60;

interface Events {
  said(words: Message): void;
  /** A mark followed, and perhaps earned a clue. */
  right(earned: boolean): void;
  wrong(): void;
  solved(): void;
  failed(reason: Message): void;
}

/**
 * One puzzle as it is being solved. While it unfolds, each mark is judged at once by the clues that are shown. With all
 * clues at once, marks are free, and only a whole answer is judged.
 */
export class Solving {
  readonly workbook: Workbook;
  readonly events = createNanoEvents<Events>();
  /** Whether a tap says that the seat has the card, or that it does not. */
  readonly pen = signal(true);
  /** The place in `clues` of the one whose cards are lit, counted from 1, or 0. */
  readonly chosen = signal(0);
  /** Its nudge is shown first, and its words once it is `told`. */
  readonly advice = signal<(PuzzleAdvice & { told: boolean }) | undefined>(undefined);
  /** The last mark, if it was turned back. */
  readonly turnedBack = signal<Mark | undefined>(undefined);
  /** The engine's last word on which clues are shown and spent, and how many were shown before it. */
  readonly unfolded = signal({ shown: [] as number[], spent: [] as number[], before: 0 });

  readonly unfolds = computed(() => {
    const { board, result, isUntouched, isLesson } = this.workbook;
    if (result.value) return Boolean(result.value.shown);
    return isUntouched.value ? isLesson || !this.tabletop.choices.value.allClues : Boolean(board.value.shown);
  });

  /** The clues on screen, in their order there, by their numbers in the puzzle. */
  readonly clues = computed(() => {
    if (!this.unfolds.value) return this.puzzle.clues.map((_, i) => i + 1);
    const kept = (this.workbook.result.value ?? this.workbook.board.value).shown ?? [];
    return [...new Set([...kept, ...this.unfolded.value.shown])];
  });

  readonly marks = computed(() => (this.workbook.result.value ?? this.workbook.board.value).marks);
  readonly litClues = computed(() => (this.chosen.value ? [this.chosen.value] : (this.advice.value?.clues ?? [])));
  readonly seats: number[];
  private judging: Promise<void> = Promise.resolve();

  /** Use `openSolving`, which first fetches what is stored. */
  constructor(
    private readonly tabletop: Tabletop,
    readonly id: string,
    readonly puzzle: Puzzle,
  ) {
    this.seats = rivals(puzzle);
    this.workbook = new Workbook(tabletop, id);
  }

  shown(card: string, seat: number): boolean | undefined {
    return shown(this.marks.value, this.seats, card, seat);
  }

  /** Brings the clues and the verdict up to marks that were made before, or elsewhere. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const unfolding = this.unfolds.value && (await this.unfold([]));
      if (unfolding && !same(unfolding.spent, this.unfolded.value.spent))
        this.unfolded.value = { ...this.unfolded.value, spent: unfolding.spent };
      if (unfolding && !same(unfolding.shown, this.clues.value))
        this.unfolded.value = { ...unfolding, before: this.clues.value.length };
      await this.judge();
    });
  }

  /** Makes a mark. With all clues at once, it takes the mark back if the square already shows it. */
  async toggle(mark: Mark): Promise<void> {
    if (this.unfolds.value) return this.attempt([mark]);
    const { card, seat, holds } = mark;
    const marks = this.marks.value;
    // Crossing out a card that is placed elsewhere must not unplace it.
    const undoes = this.shown(card, seat) === holds && (holds || card + seat in marks);
    await this.setMarks(undoes ? withoutMark(marks, card, seat) : withMark(marks, mark));
  }

  clear(card: string, seat: number): void {
    if (!this.unfolds.value && this.shown(card, seat) !== undefined)
      this.setMarks(withoutMark(this.marks.value, card, seat));
  }

  startOver(): void {
    this.setMarks({}, { ticked: [] });
  }

  undo(): void {
    const { earlier } = this.workbook.board.value;
    const marks = earlier.at(-1);
    if (!marks || this.unfolds.value) return;
    this.events.emit("said", msg("puzzle.undone"));
    this.setMarks(marks, { earlier: earlier.slice(0, -1) });
  }

  tick(clue: number): void {
    const { ticked } = this.workbook.board.value;
    this.workbook.change({
      ticked: ticked.includes(clue) ? ticked.filter((other) => other !== clue) : [...ticked, clue],
    });
    if (this.chosen.value === clue) this.chosen.value = 0;
  }

  /** Chooses how puzzles are shown. One that is begun can show all its clues, but cannot hide them again. */
  showAllClues(allClues: boolean): void {
    batch(() => {
      this.tabletop.choices.choose({ allClues });
      if (allClues && !this.workbook.isUntouched.value && !this.workbook.isLesson)
        this.workbook.change({ shown: undefined });
      [this.advice.value, this.chosen.value, this.turnedBack.value] = [undefined, 0, undefined];
    });
    void this.catchUp();
  }

  /** A hint that has been had before, or is only partly followed, costs nothing. */
  hint(): Promise<void> {
    return this.inTurn(async () => {
      const advice = this.advice.value?.kind === "step" ? undefined : await this.consult();
      if (!advice || same(advice.words, this.advice.value?.words)) return;
      this.count("hints", canonical(advice.marks));
      this.show(advice, false);
    });
  }

  tell(): void {
    const advice = this.advice.value;
    if (!advice || advice.told) return;
    if (advice.kind === "broken") this.count("hints", canonical(["told", advice.marks]));
    this.show(advice, true);
  }

  /** Makes the marks that the advice gives, or rubs out those that it says are wrong. */
  follow(): Promise<void> {
    const { kind, marks = [] } = this.advice.value ?? {};
    if (this.unfolds.value) return this.attempt(marks);
    const cards = marks.map(({ card }) => card);
    return this.setMarks(
      kind === "step" ? marks.reduce(withMark, this.marks.value) : withoutCards(this.marks.value, cards),
    );
  }

  /** Taps come faster than the engine answers, and each is judged by the marks before it. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    this.judging = this.judging
      .then(() => (this.workbook.result.value ? undefined : job()))
      .catch((error) => this.events.emit("failed", causeOf(error)));
    return this.judging;
  }

  private attempt(marks: Mark[]): Promise<void> {
    return this.inTurn(async () => {
      const tried = marks.filter(({ card, seat }) => this.shown(card, seat) === undefined);
      if (tried.length === 0) return;
      const before = this.clues.value.length;
      const { follows, shown, spent } = await this.unfold(tried);
      this.turnedBack.value = follows ? undefined : tried[0];
      if (follows) {
        batch(() => {
          this.keepMarks(tried.reduce(withMark, this.marks.value), { shown, earlier: [] });
          this.unfolded.value = { shown, spent, before: shown.length > before ? before : this.unfolded.value.before };
          if (shown.length > before) this.chosen.value = 0;
        });
        for (const [i, clue] of shown.entries())
          if (i >= before) this.events.emit("said", clueInWords(this.puzzle, clue, i + 1));
        this.events.emit("right", shown.length > before);
        return this.judge();
      }
      this.count("wrongAnswers", canonical([tried, before]));
      this.events.emit("said", doesNotFollow);
      this.events.emit("wrong");
    });
  }

  private unfold(tried: Mark[]): Promise<PuzzleUnfolding> {
    return this.tabletop.browser.call("puzzleUnfold", { ...this.query(), tried });
  }

  private query() {
    const marks = listMarks(this.marks.value, this.puzzle);
    return { code: this.puzzle.code, marks, shown: this.unfolds.value ? this.clues.value : undefined };
  }

  private count(kind: "hints" | "wrongAnswers", what: string): void {
    batch(() => {
      if (this.unfolds.value) this.workbook.change({ shown: this.clues.value });
      this.workbook.count(kind, what);
    });
  }

  private setMarks(marks: Marks, change: Partial<Board> = {}): Promise<void> {
    if (this.workbook.result.value) return this.judging;
    this.keepMarks(marks, {
      earlier: [...this.workbook.board.value.earlier, this.marks.value].slice(-undosKept),
      ...change,
    });
    return this.inTurn(() => this.judge(true));
  }

  private keepMarks(marks: Marks, change: Partial<Board>): void {
    const said = changeInWords(this.puzzle, this.marks.value, marks);
    if (said.kind) this.events.emit("said", said);
    const { trail = "" } = this.workbook.board.value;
    const unnoted = this.placed(marks) - trail.replace(/[^p]/g, "").length;
    batch(() => {
      this.workbook.change({ marks, trail: trail + "p".repeat(Math.max(0, unnoted)), ...change });
      const advice = this.advice.value;
      const pending = advice?.marks.some(({ card, seat, holds }) => this.shown(card, seat) !== holds);
      if (advice?.kind !== "step" || !pending) this.advice.value = undefined;
    });
  }

  private placed(marks: Marks): number {
    return hiddenCards(this.puzzle).filter((card) => ownerOf(marks, this.seats, card)).length;
  }

  /** Checks an answer as soon as it is whole. The lesson is advised at every step. */
  private async judge(isNewAnswer = false): Promise<void> {
    const isWhole = this.placed(this.marks.value) === hiddenCards(this.puzzle).length;
    const advice = (isWhole || this.workbook.isLesson) && (await this.consult());
    if (!advice) return;
    if (advice.kind === "solved") {
      this.workbook.finish(this.puzzle.level);
      [this.advice.value, this.chosen.value] = [undefined, 0];
      return this.events.emit("solved");
    }
    if (advice.kind === "broken" && isNewAnswer && !this.advice.value) {
      this.count("wrongAnswers", canonical(this.query().marks));
      this.events.emit("wrong");
    }
    if (!this.advice.value) this.show(advice, this.workbook.isLesson);
  }

  /** Gives nothing if the marks have changed meanwhile. */
  private async consult(): Promise<PuzzleAdvice | undefined> {
    const marks = this.marks.value;
    const advice = await this.tabletop.browser.call("puzzleAdvice", this.query());
    return same(marks, this.marks.value) && !this.workbook.result.value ? advice : undefined;
  }

  private show(advice: PuzzleAdvice, told: boolean): void {
    batch(() => {
      [this.advice.value, this.chosen.value, this.turnedBack.value] = [{ ...advice, told }, 0, undefined];
    });
    const teaching = this.workbook.isLesson && teachingFor(advice);
    this.events.emit("said", sentences([teaching, told ? advice.words : advice.nudge]));
  }
}
