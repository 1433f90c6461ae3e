import { type Message, msg } from "./message";

export const you: Message = msg("player.you");

/** Someone who gave no name is stored as "?", as "? 2" if they are the second, or round one phone as "#2". */
function nameShown(name: string): Message | string {
  const [, mark, n = 0] = /^(\? |#)([1-9])$/.exec(name) ?? [];
  if (mark) return msg(mark === "#" ? "player.numbered" : "player.anotherGuest", { n: Number(n) });
  return name === "?" ? msg("player.guest") : name;
}

export const player = (name: string): Message => msg("player.named", { name: nameShown(name) });

/** A card is its code, such as "7H". This is "7 of hearts", which rich text draws as a small card. */
export const cardName = (card: string): Message => msg("card.name", { rank: card.charAt(0), suit: card.charAt(1) });
export const theCard = (card: string): Message => msg("card.the", { rank: card.charAt(0), card: cardName(card) });

/** "jack". Its form `plural` is "jacks". */
export const rankName = (rank: string): Message => msg("card.rank", { rank });
/** "a jack". */
export const aRank = (rank: string): Message => msg("card.aRank", { rank });
/** "the jacks". */
export const theRank = (rank: string): Message => msg("card.theRank", { rank });
export const suitName = (suit: string): Message => msg("card.suit", { suit });

/** A string is a user's text. What says nothing is left out. */
type Item = Message | string | number | false | null | undefined;
type Joint = "list.comma" | "list.and" | "list.or" | "list.sentences";

function phraseOf(item: Item): Message[] {
  if (typeof item === "number") return [msg("phrase.number", { n: item })];
  if (!item) return [];
  if (typeof item === "string") return [msg("phrase.verbatim", { text: item })];
  return item.kind ? [item] : [];
}

function list(between: Joint, beforeLast: Joint, items: readonly Item[]): Message {
  const [first = { kind: "" }, ...rest] = items.flatMap(phraseOf);
  return rest.reduce((head, last, i) => msg(i === rest.length - 1 ? beforeLast : between, { head, last }), first);
}

/** "a, b and c". */
export const allOf = (items: readonly Item[]): Message => list("list.comma", "list.and", items);
/** "a, b or c". */
export const anyOf = (items: readonly Item[]): Message => list("list.comma", "list.or", items);
/** "a, b, c". */
export const eachOf = (items: readonly Item[]): Message => list("list.comma", "list.comma", items);
/** Whole sentences, one after another. */
export const sentences = (items: readonly Item[]): Message => list("list.sentences", "list.sentences", items);
