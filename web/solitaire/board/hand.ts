import { signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { eachOf, msg, sentences, theCard, type Words } from "../../shared/words";
import { type Grip, isFoundation, type Slot, stock } from "../engine/types";
import type { Stage } from "./stage";
import { slotName } from "./words";

/** What the board asks of whoever has the rules. Each says whether it was allowed. */
export interface Intentions {
  /** The slots that take the cards. */
  lift(grip: Grip): Slot[] | false;
  move(grip: Grip, to: Slot): boolean;
  sendToBest(grip: Grip): boolean;
  draw(): boolean;
}

export function focusSlot(slot: Slot): void {
  document.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();
}

/** The cards that are selected or being dragged. */
export class Hand {
  readonly held = signal<(Grip & { targets: Slot[] }) | null>(null);
  /** The slot that dragged cards would land on. */
  readonly aimedAt = signal<Slot | undefined>(undefined);

  constructor(
    readonly intentions: Intentions,
    private readonly stage: Stage,
    private readonly t: Words,
  ) {}

  release(): void {
    this.held.value = null;
  }

  hold({ slot, count }: Grip): boolean {
    this.stage.settle();
    const targets = this.intentions.lift({ slot, count });
    if (targets) this.held.value = { slot, count, targets };
    return Boolean(targets);
  }

  select(grip: Grip): void {
    if (!this.hold(grip)) return;
    const card = this.stage.stacks.value[grip.slot]?.at(-Math.max(grip.count, 1))?.card ?? "";
    const targets =
      this.held.value?.targets.map((slot) => (isFoundation(slot) ? msg("solBoard.aFoundation") : slotName(slot))) ?? [];
    const selected = msg(grip.count > 1 ? "solBoard.selectedRun" : "solBoard.selected", { card: theCard(card) });
    const where = targets.length > 0 ? msg("solBoard.canGo", { slots: eachOf(targets) }) : msg("solBoard.nowhere");
    announce(this.t(sentences([selected, where])));
  }

  /** The one gesture behind tap-then-tap and the keyboard: pick cards up, or put down those in hand. */
  choose(grip: Grip): void {
    const held = this.held.value;
    if (grip.slot === stock) this.intentions.draw();
    else if (!held) this.select(grip);
    else if (held.slot !== grip.slot) this.intentions.move(held, grip.slot);
    else if (grip.count > 0 && grip.count !== Math.max(held.count, 1)) this.select(grip);
    else if (held.targets.length > 0 && !isFoundation(held.slot)) this.intentions.sendToBest(held);
    if (this.held.value === held) this.release();
  }
}
