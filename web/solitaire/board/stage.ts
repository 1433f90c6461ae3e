import { batch, signal } from "@preact/signals";
import type { Sound } from "../../shared/sound";
import { allCards, type Frame, type Slot, slots, stock } from "../engine/types";

/** One of the 104 things that glide about the board. In the stock it is no card in particular. */
export interface Piece {
  id: number;
  card: string | null;
  /** What moved later lies on top, in flight and at rest. */
  order: number;
  /** Milliseconds to wait before it moves. */
  delay: number;
}

/** How the player likes cards to move. */
export interface Motion {
  speed(): "slow" | "normal" | "fast";
  isReduced(): boolean;
  play(sound: Sound): void;
}

const gatherTime = 280;
const dealPace = 16;
const automaticPace = 150;
const finishPace = 42;

const slowness = { slow: 1.7, normal: 1, fast: 0.5 };

/** The cards as they are drawn, which may lag behind the game. */
export class Stage {
  /** The pieces in each slot, bottom first. */
  readonly stacks = signal<Piece[][]>(
    slots.map((slot) =>
      Array.from({ length: slot === stock ? allCards : 0 }, (_, id) => ({ id, card: null, order: 0, delay: 0 })),
    ),
  );

  /** True when the pieces have caught up with the game. */
  readonly settled = signal(true);

  private order = 0;
  private timer = 0;
  private queue: Frame[] = [];

  constructor(readonly motion: Motion) {}

  /** A time, at the speed that the player chose. */
  paced(milliseconds: number): number {
    return milliseconds * slowness[this.motion.speed()];
  }

  /** Shows frames one after another, in place of any still waiting. */
  show(frames: Frame[]): void {
    clearTimeout(this.timer);
    this.queue = this.motion.isReduced() ? frames.slice(-1) : [...frames];
    this.advance();
  }

  /** Catches up with the game at once. */
  settle(): void {
    if (this.queue.length > 0) this.show(this.queue.slice(-1));
  }

  /** Gathers the cards, and deals a frame a row at a time. */
  dealOut(frame: Frame): void {
    const onTable = this.stacks.peek()[stock]?.length !== allCards;
    this.show([this.motion.isReduced() ? frame : { cards: frame.cards.map(() => []), stock: allCards }]);
    if (this.motion.isReduced()) return;
    this.queue = [frame];
    this.settled.value = false;
    const deal = () => {
      this.queue = [];
      this.motion.play("shuffle");
      this.arrange(frame, (slot, row) => this.paced((row * 8 + slot) * dealPace));
      this.settled.value = true;
    };
    this.timer = setTimeout(deal, onTable ? this.paced(gatherTime) : 30);
  }

  /** Brings a slot's top pieces above all others, and returns them. */
  raise(slot: Slot, count: number): Piece[] {
    const stack = this.stacks.peek()[slot] ?? [];
    const raised = stack.slice(-count).map((piece) => ({ ...piece, order: ++this.order, delay: 0 }));
    this.stacks.value = this.stacks.peek().with(slot, [...stack.slice(0, -count), ...raised]);
    return raised;
  }

  /** Rearranges the pieces to make a frame, moving as few as it can. */
  private arrange({ cards }: Frame, delayOf = (_slot: Slot, _index: number) => 0): void {
    const loose: Piece[] = [];
    const next = this.stacks.peek().map((stack, slot) => {
      const differs = stack.findIndex((piece, i) => slot !== stock && piece.card !== cards[slot]?.[i]);
      if (differs < 0) return [...stack];
      loose.push(...stack.slice(differs));
      return stack.slice(0, differs);
    });
    const faceDown = next[stock] ?? [];
    for (const [slot, wanted] of cards.entries()) {
      const stack = next[slot] ?? [];
      for (const card of wanted.slice(stack.length)) {
        const at = loose.findIndex((piece) => piece.card === card);
        const piece = at >= 0 ? loose.splice(at, 1)[0] : (faceDown.pop() ?? loose.pop());
        if (piece) stack.push({ id: piece.id, card, order: ++this.order, delay: delayOf(slot, stack.length) });
      }
    }
    for (const { id } of loose) faceDown.push({ id, card: null, order: ++this.order, delay: 0 });
    this.stacks.value = next;
  }

  private advance(): void {
    const frame = this.queue.shift();
    batch(() => {
      if (frame) this.arrange(frame);
      this.settled.value = this.queue.length === 0;
    });
    if (this.queue.length === 0) return;
    const isFinish = this.queue.length > 8;
    const next = () => {
      this.motion.play(isFinish ? "draw" : "home");
      this.advance();
    };
    this.timer = setTimeout(next, this.paced(isFinish ? finishPace : automaticPace));
  }
}
