import { rankOf, suits } from "../shared/cards/names";
import { allOf, cardName, type Message, msg, sentences, theRank } from "../shared/words";
import type { Fact, GameEvent } from "./protocol";

/** More cards than this are not worth drawing, so their question is quoted. */
const mostDrawn = 6;

/** What one answer said of a hand. Without facts, only the question itself says it. */
export interface Answer {
  event: GameEvent;
  facts?: (Fact & { /** Some of its cards have moved since. */ past: boolean })[];
}

/** One turn in brief. */
export interface TurnSummary {
  number: number;
  seat: number;
  /** What took the turn in place of its player. */
  by?: GameEvent["by"];
  /** Without those that a narrower answer, a lay-out or a claim in the same turn made needless. */
  answers: Answer[];
  /** By seat, without the cards that were claimed in the same turn. */
  laidOut: { seat: number; cards: string[] }[];
  claimed: string[];
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

/** The ranks that some cards make up, if they are a few whole ones. */
function wholeRanks(cards: string[]): string[] | undefined {
  const ranks = distinct(cards.map(rankOf));
  return ranks.length <= 3 && ranks.length * suits.length === cards.length ? ranks : undefined;
}

function factsOf({ kind, card = "", yes, facts }: GameEvent): Fact[] | undefined {
  if (kind === "lay") return [{ cards: [card], least: Number(Boolean(yes)), most: Number(Boolean(yes)) }];
  return facts?.every(({ cards }) => cards.length <= mostDrawn || wholeRanks(cards)) ? facts : undefined;
}

/** A question for "some of these" that a narrower yes from the same seat has since made needless. */
function isNarrowed({ to, facts = [] }: GameEvent, later: GameEvent[]): boolean {
  const [wide, other] = facts;
  if (!wide || other || wide.most < wide.cards.length) return false;
  const implies = ({ cards, least }: Fact) => least >= wide.least && cards.every((card) => wide.cards.includes(card));
  return later.some((event) => event.to === to && (event.facts ?? factsOf(event))?.some(implies));
}

/** The cards that an event took from a hand, or gave back to one. */
function movedBy({ kind, yes, about = [], returned = [] }: GameEvent): string[] {
  return [...(kind === "claim" || (kind === "lay" && yes) ? about : []), ...returned.map(({ card }) => card)];
}

/** The events since a seat's player last acted themselves. */
export function missedBy(events: GameEvent[], you: number): GameEvent[] {
  return events.slice(events.findLastIndex(({ seat, by }) => seat === you && (!by || by === "autoClaim")) + 1);
}

export function turnsIn(events: GameEvent[]): TurnSummary[] {
  const lastMoved = new Map(events.flatMap((event) => movedBy(event).map((card) => [card, event.step] as const)));
  return distinct(events.map((event) => event.turnNumber)).map((number) => {
    const turn = events.filter((event) => event.turnNumber === number);
    const claimed = turn.flatMap((event) => event.rank ?? []);
    const laid = turn.filter(({ card, yes }) => card && yes && !claimed.includes(rankOf(card)));
    const isSpent = ({ kind, yes, about }: GameEvent) =>
      yes && (kind === "lay" || about?.every((card) => claimed.includes(rankOf(card))));
    const telling = turn.filter((event, i) => event.to && !isSpent(event) && !isNarrowed(event, turn.slice(i + 1)));
    const isPast = ({ cards }: Fact, step: number) => cards.some((card) => (lastMoved.get(card) ?? 0) >= step);
    return {
      number,
      seat: turn[0]?.seat ?? 0,
      by: turn.findLast(({ by }) => by && by !== "autoClaim")?.by,
      answers: telling.map((event) => ({
        event,
        facts: factsOf(event)?.map((fact) => ({ ...fact, past: isPast(fact, event.step) })),
      })),
      laidOut: distinct(laid.map(({ to = 0 }) => to)).map((seat) => ({
        seat,
        cards: laid.flatMap(({ to, card }) => (to === seat && card) || []),
      })),
      claimed,
    };
  });
}

/** Cards side by side, to be drawn. */
export const cardRow = (cards: string[]): Message => sentences(cards.map(cardName));

/** What a fact says of a player's hand, in a sentence. */
export function factWords({ cards: codes, least, most, past }: Fact & { past: boolean }, who: Message): Message {
  const ranks = wholeRanks(codes);
  const about = { who, past, cards: ranks ? allOf(ranks.map(theRank)) : cardRow(codes) };
  if (most === 0) return msg(ranks ? "recap.noneOf" : "recap.lacks", about);
  if (least === codes.length) return msg(ranks ? "recap.allOf" : "recap.has", about);
  if (least === most) return msg("recap.exactly", { ...about, n: least });
  if (most === codes.length) return msg("recap.atLeast", { ...about, n: least });
  if (least > 0) return msg("recap.between", { ...about, least, n: most });
  return most === codes.length - 1 ? msg("recap.notAll", about) : msg("recap.atMost", { ...about, n: most });
}
