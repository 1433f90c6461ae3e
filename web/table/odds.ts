import { cardsOf } from "./cards";
import type { Notebook } from "./protocol";

/** Never rounds a doubt into a certainty. */
export const percent = (chance: number): number => Math.min(99, Math.max(1, Math.round(chance * 100)));

/** The seat that is proved to hold a card, or 0. */
export const ownerOf = (odds: Notebook | null, card: string): number => (odds?.cards[card]?.indexOf(1) ?? -1) + 1;

export interface Holding {
  card: string;
  seat: number;
}

/** The lay-outs that bring in a rank, if the notebook has proved all of them. Otherwise there are none. */
export function provedLayOuts(odds: Notebook, rank: string, you: number): Holding[] {
  const held = cardsOf([rank]).filter((card) => card in odds.cards);
  const lacking = held.map((card) => ({ card, seat: ownerOf(odds, card) })).filter(({ seat }) => seat !== you);
  return lacking.every(({ seat }) => seat > 0) ? lacking : [];
}

/** What became certain about one seat. */
export interface Lesson {
  seat: number;
  holds: boolean;
  cards: string[];
}

/** What is certain now and was not before, with the seat that was asked first. Others need not be said to lack a card whose owner is known. */
export function lessonsBetween(before: Notebook, after: Notebook, asked: number): Lesson[] {
  const seats = (Object.values(after.cards)[0] ?? []).map((_, i) => i + 1);
  const turned = (seat: number, to: number) =>
    Object.keys(after.cards).filter(
      (card) => after.cards[card]?.[seat - 1] === to && (before.cards[card]?.[seat - 1] ?? to) !== to,
    );
  return seats
    .sort((a, b) => Number(b === asked) - Number(a === asked))
    .flatMap((seat) => [
      { seat, holds: true, cards: turned(seat, 1) },
      { seat, holds: false, cards: turned(seat, 0).filter((card) => seat === asked || !ownerOf(after, card)) },
    ])
    .filter(({ cards }) => cards.length > 0);
}

/** The commonest chance, in per cent, that a seat has a card in doubt. There is none unless several cards share it. */
export function usualChance(odds: Notebook | null, seat: number): number | undefined {
  const chances = Object.values(odds?.cards ?? {}).flatMap((bySeat) => bySeat[seat - 1] ?? []);
  const doubtful = chances.filter((chance) => chance > 0 && chance < 1);
  const alike = (usual: number) => doubtful.filter((chance) => !standsOut(chance, usual)).length;
  const [usual] = doubtful.map(percent).sort((a, b) => alike(b) - alike(a) || a - b);
  return usual !== undefined && alike(usual) >= fewestUsual ? usual : undefined;
}

const fewestUsual = 4;
const pointsAlike = 2;

export const standsOut = (chance: number, usual?: number): boolean =>
  usual === undefined || Math.abs(percent(chance) - usual) > pointsAlike;
