import { suitClasses } from "./words";

/** Cards are their two-letter codes, such as "TH". */
export { ranks, suits } from "./words";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

/** The class that gives a suit its colour. */
export const suitClass = (suit: string) => suitClasses[suit] ?? suit;
