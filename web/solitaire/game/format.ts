const twoDigits = (n: number) => String(n).padStart(2, "0");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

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

export function dateInWords(date: string, month: "short" | "long" = "short"): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month, year: "numeric" });
}

/** What tells a game apart from others of its kind. */
export function dealLabel({ deal, daily }: { deal: string; daily?: string }): string {
  if (daily) return `Daily deal, ${dateInWords(daily)}`;
  return deal ? `Deal ${deal}` : "Deal from a record";
}
