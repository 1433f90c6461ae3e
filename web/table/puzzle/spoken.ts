import { allOf, type Message, msg, player, sentences, theCard } from "../../shared/words";
import type { Clue, Puzzle } from "../protocol";
import type { Marks } from "../stored/puzzles";
import { hiddenCards, ownerOf, rivals, shown } from "./marks";

export const holder = ({ names }: Puzzle, seat: number): Message => player(names[seat - 1] ?? "");

/** What a change of marks did, for a screen reader. That includes a card which goes to its last place by itself. */
export function changeInWords(puzzle: Puzzle, before: Marks, after: Marks): Message {
  const seats = rivals(puzzle);
  const sentence = (changed: (card: string) => boolean, words: (cards: Message) => Message) => {
    const cards = hiddenCards(puzzle).filter(changed);
    return cards.length > 0 ? [words(allOf(cards.map(theCard)))] : [];
  };
  const bySeat = seats.map((seat) => {
    const who = holder(puzzle, seat);
    const marked = (holds: boolean) => (card: string) => after[card + seat] === holds && before[card + seat] !== holds;
    const gained = (card: string) => ownerOf(after, seats, card) === seat && ownerOf(before, seats, card) !== seat;
    return {
      made: [
        ...sentence(marked(true), (cards) => msg("puzzle.given", { who, cards })),
        ...sentence(marked(false), (cards) => msg("puzzle.crossedOut", { who, cards })),
      ],
      following: sentence(
        (card) => gained(card) && !marked(true)(card),
        (cards) => msg("puzzle.leaves", { who, cards }),
      ),
    };
  });
  const reopened = (card: string) =>
    seats.some(
      (seat) => shown(before, seats, card, seat) !== undefined && shown(after, seats, card, seat) === undefined,
    );
  return sentences([
    ...bySeat.flatMap(({ made }) => made),
    ...bySeat.flatMap(({ following }) => following),
    ...sentence(reopened, (cards) => msg("puzzle.openAgain", { cards })),
  ]);
}

/** It is the same for a true guess and a false one. */
export const doesNotFollow = msg("puzzle.doesNotFollow");

export function clueInWords(puzzle: Puzzle, clue: number, place: number): Message {
  const { seat, question, yes } = puzzle.clues[clue - 1] as Clue;
  return msg("puzzle.newClue", { n: place, who: holder(puzzle, seat), question, yes });
}
