import { type Frame, isFoundation, isPile, type Slot, waste } from "../engine/types";

/** Where a card's two copies are. It needs only the cards that are face up. */
export function whereabouts({ cards }: Frame, card: string) {
  const copies = cards.flatMap((stack, slot: Slot) =>
    stack.flatMap((other, i) => (other === card ? { slot, depth: stack.length - 1 - i } : [])),
  );
  return {
    piles: copies.map(({ slot }) => slot).filter(isPile),
    /** How many cards lie on each copy in the waste. */
    wasteDepths: copies.flatMap(({ slot, depth }) => (slot === waste ? depth : [])).reverse(),
    home: copies.filter(({ slot }) => isFoundation(slot)).length,
    stock: 2 - copies.length,
  };
}

/** The waste in the order that its fan shows it: a sought card that is buried takes a place at the fan's far end. */
export function bringIntoFan<T extends { card: string | null }>(stack: T[], size: number, sought?: string): T[] {
  const [top, found] = [stack.at(-1), stack.filter(({ card }) => card === sought)];
  const nearest = stack.filter((piece) => piece !== top && !found.includes(piece)).reverse();
  const shown = [...new Set([top, ...found.toReversed(), ...nearest])].slice(0, size);
  return [...stack.filter((piece) => !shown.includes(piece)), ...stack.filter((piece) => shown.includes(piece))];
}
