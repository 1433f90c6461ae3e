import { signal } from "@preact/signals";
import { noteResult } from "../stored/results";
import { dropGame, gamesOf, isSameLine, type Save, storedDeal } from "../stored/saves";
import type { Session } from "./session";

/** Counts a game as lost. Leaving a lesson is no defeat, and nor is leaving one of two tries at a deal. */
export function countAsGivenUp({ store, clock }: Session, save: Save): void {
  const isAnotherTry = (other: Save) => other.write !== save.write && !other.won && !other.givenUp;
  if (!save.write || save.won || save.guide === "on" || gamesOf(storedDeal(store, save)).some(isAnotherTry)) return;
  noteResult(store, save, clock.now(), { givenUp: clock.now() });
}

/** Games that are being discarded. They can be brought back until `settle`, which comes before any game is opened. */
export class Bin {
  readonly games = signal<Save[]>([]);

  constructor(private readonly session: Session) {}

  toggle(save: Save): void {
    const others = this.games.value.filter((other) => !isSameLine(other, save));
    this.games.value = this.has(save) ? others : [...others, save];
  }

  has(save: Save): boolean {
    return this.games.value.some((other) => isSameLine(other, save));
  }

  settle(): void {
    for (const save of this.games.peek()) {
      countAsGivenUp(this.session, save);
      dropGame(this.session.store, save);
    }
    this.games.value = [];
  }
}
