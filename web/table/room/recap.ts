import { ranks as allRanks, rankOf, suitName, suitOf } from "../../shared/cards/names";
import type { GameEvent } from "../protocol";
import { listed, rankPlural } from "../words";

/** One turn in brief. */
export interface TurnSummary {
  number: number;
  seat: number;
  /** Each seat that said yes, with all the cards that it said so about. */
  asked: { seat: number; cards: string[] }[];
  /** Without those that were claimed in the same turn. */
  laidOut: string[];
  claimed: string[];
  /** The question or request whose "no" ended the turn. */
  refused?: GameEvent;
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

/** The others' turns since a seat last acted. */
export function turnsSince(events: GameEvent[], you: number): TurnSummary[] {
  const since = events.slice(events.findLastIndex((event) => event.seat === you) + 1);
  return distinct(since.map((event) => event.turnNumber)).map((number) => {
    const turn = since.filter((event) => event.turnNumber === number);
    const claimed = turn.flatMap((event) => event.rank ?? []);
    const granted = turn.filter((event) => event.yes);
    return {
      number,
      seat: turn[0]?.seat ?? 0,
      asked: distinct(granted.flatMap((event) => event.to ?? [])).map((seat) => ({
        seat,
        cards: distinct(granted.flatMap((event) => (event.to === seat && event.about) || [])),
      })),
      laidOut: turn.flatMap(({ card, yes }) => (card && yes && !claimed.includes(rankOf(card)) ? [card] : [])),
      claimed,
      refused: turn.find((event) => event.to && !event.yes),
    };
  });
}

/** A few words for more cards than are worth drawing. */
export function topicOf(cards: string[]): string {
  const [ranks, suits] = [
    allRanks.filter((rank) => cards.some((card) => rankOf(card) === rank)),
    distinct(cards.map(suitOf)),
  ];
  if (ranks.length === 0) return "cards not in the deck";
  if (ranks.length <= 4 && ranks.length <= 2 * suits.length) return listed(ranks.map(rankPlural));
  const colour = { DH: "red cards", CS: "black cards" }[suits.toSorted().join("")];
  if (colour) return colour;
  return suits.length <= 2 ? listed(suits.map(suitName)) : `${cards.length} cards`;
}
