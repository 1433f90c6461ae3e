import { type Frame, firstFoundation, isFoundation, type Pointer, stock, waste } from "../engine/types";
import { Diagram, type Spot } from "../learn/Diagram";

/** A picture of a position, with a move lit. */
export function Position({ frame, lit, label }: { frame: Frame; lit?: Pointer | null; label: string }) {
  const spot = (cards: string[], slot: number): Spot => ({
    cards,
    mark: slot === lit?.from || slot === lit?.to ? "lit" : undefined,
  });
  const tops = frame.cards.map((cards, slot) => spot(cards.slice(-1), slot));
  const talon = [spot(frame.cards[waste]?.slice(-1) ?? [], waste), spot(frame.stock > 0 ? ["back"] : [], stock)];
  const piles = frame.cards.slice(0, firstFoundation).map(spot);
  return <Diagram label={label} rows={[tops.filter((_, slot) => isFoundation(slot)), piles, talon]} />;
}
