import { type ReadonlySignal, signal } from "@preact/signals";
import { localDate } from "./time";

export interface Clock {
  /** Milliseconds since 1970, by a device that may be wrong. */
  now(): number;
  /** Milliseconds that only go forwards, for measuring. */
  ticks(): number;
  /** The player's date, which turns over at midnight. */
  readonly today: ReadonlySignal<string>;
}

export function deviceClock(): Clock {
  const today = signal(localDate());
  // Timers stop while a device sleeps, so it looks every second.
  setInterval(() => {
    today.value = localDate();
  }, 1000);
  return { now: () => Date.now(), ticks: () => performance.now(), today };
}
