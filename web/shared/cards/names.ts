import { rankWords, suitWords } from "./words";

/** Cards are their two-letter codes, such as "TH". */
export { ranks, suits } from "./words";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

/** As printed on a card: "10", "Q". */
export const rankIndex = (rank: string) => (rank === "T" ? "10" : rank);
export const rankName = (rank: string) => rankWords[rank] ?? rank;
/** The class that gives a suit its colour. */
export const suitClass = (suit: string) => suitWords[suit] ?? suit;
export const suitName = (suit: string) => suitWords[suit] ?? suit;

/** "10 of hearts". */
export const cardName = (card: string) => `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
