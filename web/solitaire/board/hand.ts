import { effect, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { cardName } from "../../shared/cards/names";
import { pause, pointer, position } from "../coach/advice";
import { engine } from "../engine/engine";
import { isFoundation, type Slot, stock } from "../engine/types";
import { draw, type Grip, move, refuse, tap } from "../game/actions";
import { current } from "../game/session";
import { settle } from "./stage";
import { slotName } from "./words";

/** The cards that are selected or being dragged, and the slots that take them. */
export const held = signal<(Grip & { targets: Slot[] }) | null>(null);

export function focusSlot(slot: Slot): void {
  document.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();
}

export function release(): void {
  held.value = null;
}

// Any change to the position lets go of them.
effect(() => {
  if (position.value) release();
});

export function hold({ slot, count }: Grip): boolean {
  settle();
  pause();
  try {
    held.value = { slot, count, targets: engine("targets", slot, count) };
    return true;
  } catch (error) {
    return refuse(error);
  }
}

export function select(grip: Grip): void {
  if (!hold(grip)) return;
  const card = current().view.cards[grip.slot]?.at(-Math.max(grip.count, 1)) ?? "";
  const targets = held.value?.targets.map((slot) => (isFoundation(slot) ? "a foundation" : slotName(slot))) ?? [];
  const where = targets.length > 0 ? `It can go to ${targets.join(", ")}.` : "It has nowhere to go.";
  announce(`Selected ${grip.count > 1 ? "the run from " : ""}the ${cardName(card)}. ${where}`);
}

/** Sends cards to their best place. While the coach points at them, that is where it points. */
export function sendToBest(grip: Grip): boolean {
  const shown = pointer.value;
  const pointedAt = shown?.from === grip.slot && grip.count <= shown.count;
  return pointedAt ? move({ ...grip, count: shown.count }, shown.to) : tap(grip);
}

/** The one gesture behind tap-then-tap and the keyboard: pick cards up, or put down those in hand. */
export function choose(grip: Grip): void {
  const hand = held.value;
  if (grip.slot === stock) draw();
  else if (!hand) select(grip);
  else if (hand.slot !== grip.slot) move(hand, grip.slot);
  else if (grip.count > 0 && grip.count !== Math.max(hand.count, 1)) select(grip);
  else if (hand.targets.length > 0 && !isFoundation(hand.slot)) sendToBest(hand);
  if (held.value === hand) release();
}
