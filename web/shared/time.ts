import type { Words } from "./words";

const twoDigits = (n: number) => String(n).padStart(2, "0");

/** "4:07", or "1:04:07". */
export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** A day by the player's own calendar, as "2026-03-09". */
export function localDate(day = new Date()): string {
  return `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
}

/** Noon of a date, which no change of the clocks moves to another day. */
export const noonOf = (date: string) => new Date(`${date}T12:00`);

/** How many days in a row are among the dates, up to today. Today's may still be to come. */
export function daysInARow(dates: ReadonlySet<string | undefined>, today: string): number {
  const day = noonOf(today);
  let run = Number(dates.has(today));
  for (day.setDate(day.getDate() - 1); dates.has(localDate(day)); day.setDate(day.getDate() - 1)) run++;
  return run;
}

export function mostDaysInARow(dates: ReadonlySet<string>): number {
  let [run, best] = [0, 0];
  for (const date of [...dates].sort()) {
    const eve = noonOf(date);
    eve.setDate(eve.getDate() - 1);
    run = dates.has(localDate(eve)) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return best;
}

/** "9 Mar 2027". */
export const dateOf = (t: Words, date: string, month: "short" | "long" = "short"): string =>
  t.date(noonOf(date), { day: "numeric", month, year: "numeric" });

/** "9 Mar, 14:05". */
export const timeOf = (t: Words, when: number): string =>
  t.date(when, { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });
