import { cardsOf } from "../cards";
import type { Mark, Puzzle } from "../protocol";
import type { Marks } from "../stored/puzzles";

/** The seats whose hands are hidden. */
export const rivals = ({ names }: Puzzle) => names.map((_, i) => i + 1).slice(1);

export const hiddenCards = ({ ranks, hand, table }: Puzzle) =>
  cardsOf(ranks).filter((card) => !hand.includes(card) && !table.includes(card));

/** Who has a card: the seat that is marked so, or the only one that is not crossed out. */
export function ownerOf(marks: Marks, seats: number[], card: string): number | undefined {
  const left = seats.filter((seat) => marks[card + seat] !== false);
  return left.find((seat) => marks[card + seat]) ?? (left.length === 1 ? left[0] : undefined);
}

/** Whether a square shows that the seat has the card. It is undefined while that is open. */
export function shown(marks: Marks, seats: number[], card: string, seat: number): boolean | undefined {
  const owner = ownerOf(marks, seats, card);
  return owner ? owner === seat : marks[card + seat];
}

const without = (marks: Marks, dropped: (key: string, holds: boolean) => boolean): Marks =>
  Object.fromEntries(Object.entries(marks).filter(([key, holds]) => !dropped(key, holds)));

export const withoutCards = (marks: Marks, cards: string[]) => without(marks, (key) => cards.includes(key.slice(0, 2)));

/** Makes a mark. A card that is given to one seat leaves any other. */
export function withMark(marks: Marks, { card, seat, holds }: Mark): Marks {
  return { ...without(marks, (key, held) => holds && held && key.startsWith(card)), [card + seat]: holds };
}

/** Opens a square again. If it only followed from the card's other squares, they go too. */
export function withoutMark(marks: Marks, card: string, seat: number): Marks {
  return card + seat in marks ? without(marks, (key) => key === card + seat) : withoutCards(marks, [card]);
}

/** Every square that is not open, as the engine takes them. */
export function listMarks(marks: Marks, puzzle: Puzzle): Mark[] {
  const seats = rivals(puzzle);
  return hiddenCards(puzzle).flatMap((card) =>
    seats.flatMap((seat) => {
      const holds = shown(marks, seats, card, seat);
      return holds === undefined ? [] : [{ card, seat, holds }];
    }),
  );
}
