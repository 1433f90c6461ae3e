import { signal } from "@preact/signals";

let banked = 0;
let runningSince: number | null = null;
let wanted = false;

/** The time played, in milliseconds, for display. */
export const shownTime = signal(0);

export function elapsed(): number {
  return Math.round(banked + (runningSince === null ? 0 : performance.now() - runningSince));
}

/** Sets the clock, and whether it runs. It never runs while the page is hidden. */
export function setClock(run: boolean, milliseconds = elapsed()): void {
  wanted = run;
  banked = milliseconds;
  runningSince = run && !document.hidden ? performance.now() : null;
  tick();
}

function tick(): void {
  shownTime.value = Math.floor(elapsed() / 1000) * 1000;
}

document.addEventListener("visibilitychange", () => setClock(wanted));
setInterval(tick, 250);
