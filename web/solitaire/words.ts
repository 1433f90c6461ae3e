import { dateInWords } from "../shared/time";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** What tells a game apart from others of its kind. */
export function dealLabel({ deal, daily }: { deal: string; daily?: string }): string {
  if (daily) return `Daily deal, ${dateInWords(daily)}`;
  return deal ? `Deal ${deal}` : "Deal from a record";
}
