import { cardName } from "../../shared/cards/names";
import type { Puzzle } from "../protocol";
import type { Marks } from "../stored/puzzles";
import { listed } from "../words";
import { hiddenCards, ownerOf, rivals, shown } from "./marks";

/** What a change of marks did, for a screen reader. That includes a card which goes to its last place by itself. */
export function changeInWords(puzzle: Puzzle, before: Marks, after: Marks): string {
  const seats = rivals(puzzle);
  const sentence = (changed: (card: string) => boolean, words: (cards: string) => string) => {
    const cards = hiddenCards(puzzle).filter(changed);
    return cards.length > 0 ? [words(listed(cards.map((card) => `the ${cardName(card)}`)))] : [];
  };
  const bySeat = seats.map((seat) => {
    const name = puzzle.names[seat - 1];
    const marked = (holds: boolean) => (card: string) => after[card + seat] === holds && before[card + seat] !== holds;
    const gained = (card: string) => ownerOf(after, seats, card) === seat && ownerOf(before, seats, card) !== seat;
    return {
      made: [
        ...sentence(marked(true), (cards) => `Given to ${name}: ${cards}.`),
        ...sentence(marked(false), (cards) => `Crossed out for ${name}: ${cards}.`),
      ],
      following: sentence(
        (card) => gained(card) && !marked(true)(card),
        (cards) => `That leaves ${cards} to ${name}.`,
      ),
    };
  });
  const reopened = (card: string) =>
    seats.some(
      (seat) => shown(before, seats, card, seat) !== undefined && shown(after, seats, card, seat) === undefined,
    );
  return [
    ...bySeat.flatMap(({ made }) => made),
    ...bySeat.flatMap(({ following }) => following),
    ...sentence(reopened, (cards) => `Open again: ${cards}.`),
  ].join(" ");
}

/** It is the same for a true guess and a false one. */
export const doesNotFollow = "That does not follow from the clues so far. It may be true, or it may not.";

export function clueInWords({ clues, names }: Puzzle, clue: number, place: number): string {
  const { seat = 0, text, yes } = clues[clue - 1] ?? {};
  return `New clue ${place}, to ${names[seat - 1]}: ${text} ${yes ? "Yes" : "No"}.`;
}
