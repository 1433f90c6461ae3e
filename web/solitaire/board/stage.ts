import { batch, signal } from "@preact/signals";
import { reducedMotion } from "../../shared/preferences";
import { playSound } from "../../shared/sound";
import { allCards, type Frame, type Slot, slots, stock } from "../engine/types";
import { settings } from "../game/settings";

/** One of the 104 things that glide about the board. In the stock it is no card in particular. */
export interface Piece {
  id: number;
  card: string | null;
  /** What moved later lies on top, in flight and at rest. */
  order: number;
  /** Milliseconds to wait before it moves. */
  delay: number;
}

const gatherTime = 280;
const dealPace = 16;
const automaticPace = 150;
const finishPace = 42;

const slowness = { slow: 1.7, normal: 1, fast: 0.5 };

/** A time, at the speed that the player chose. */
export const paced = (milliseconds: number) => milliseconds * slowness[settings.value.speed];

let order = 0;
let timer = 0;
let queue: Frame[] = [];

/** The pieces in each slot, bottom first, as drawn now. This may lag behind the game. */
export const stacks = signal<Piece[][]>(
  slots.map((slot) =>
    Array.from({ length: slot === stock ? allCards : 0 }, (_, id) => ({ id, card: null, order, delay: 0 })),
  ),
);

/** True when the pieces have caught up with the game. */
export const settled = signal(true);

/** Rearranges the pieces to make a frame, moving as few as it can. */
function arrange({ cards }: Frame, delayOf = (_slot: Slot, _index: number) => 0): void {
  const loose: Piece[] = [];
  const next = stacks.peek().map((stack, slot) => {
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
      if (piece) stack.push({ id: piece.id, card, order: ++order, delay: delayOf(slot, stack.length) });
    }
  }
  for (const { id } of loose) faceDown.push({ id, card: null, order: ++order, delay: 0 });
  stacks.value = next;
}

function advance(): void {
  const frame = queue.shift();
  batch(() => {
    if (frame) arrange(frame);
    settled.value = queue.length === 0;
  });
  if (queue.length === 0) return;
  timer = setTimeout(
    () => {
      playSound(queue.length > 8 ? "draw" : "home");
      advance();
    },
    paced(queue.length > 8 ? finishPace : automaticPace),
  );
}

/** Shows frames one after another, in place of any still waiting. */
export function show(frames: Frame[]): void {
  clearTimeout(timer);
  queue = reducedMotion.peek() ? frames.slice(-1) : [...frames];
  advance();
}

/** Catches up with the game at once. */
export function settle(): void {
  if (queue.length > 0) show(queue.slice(-1));
}

/** Gathers the cards, and deals a frame a row at a time. */
export function dealOut(frame: Frame): void {
  const onTable = stacks.peek()[stock]?.length !== allCards;
  show([reducedMotion.peek() ? frame : { cards: frame.cards.map(() => []), stock: allCards }]);
  if (reducedMotion.peek()) return;
  queue = [frame];
  settled.value = false;
  const deal = () => {
    queue = [];
    playSound("shuffle");
    arrange(frame, (slot, row) => paced((row * 8 + slot) * dealPace));
    settled.value = true;
  };
  timer = setTimeout(deal, onTable ? paced(gatherTime) : 30);
}

/** Brings a slot's top pieces above all others, and returns them. */
export function raise(slot: Slot, count: number): Piece[] {
  const stack = stacks.peek()[slot] ?? [];
  const raised = stack.slice(-count).map((piece) => ({ ...piece, order: ++order, delay: 0 }));
  stacks.value = stacks.peek().with(slot, [...stack.slice(0, -count), ...raised]);
  return raised;
}
