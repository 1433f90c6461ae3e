import type { Clock } from "../../shared/clock";

/** The time that a game has been played for. */
export class Stopwatch {
  private banked = 0;
  private runningSince: number | null = null;
  private wanted = false;
  private paused = false;

  constructor(private readonly clock: Clock) {}

  /** In milliseconds. */
  elapsed(): number {
    return Math.round(this.banked + (this.runningSince === null ? 0 : this.clock.ticks() - this.runningSince));
  }

  set(run: boolean, milliseconds = this.elapsed()): void {
    this.wanted = run;
    this.banked = milliseconds;
    this.runningSince = run && !this.paused ? this.clock.ticks() : null;
  }

  /** Holds it while the player cannot see the board. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.set(this.wanted);
  }
}
