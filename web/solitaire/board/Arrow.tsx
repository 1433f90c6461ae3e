import { type Slot, stock, waste } from "../engine/types";
import { gripBox } from "./geometry";
import type { Measured } from "./props";

/** The arrow of the move that the coach points at. */
export function Arrow({ geometry, view, pointer: shown }: Measured) {
  if (!shown || !view || shown.from === stock || shown.to === stock) return null;
  const middle = (slot: Slot, gripped = 1) => {
    const box = gripBox(geometry, slot, view.cards[slot]?.length ?? 0, gripped);
    return { x: box.x + box.width / 2, y: box.y + box.height * 0.62 };
  };
  const [from, to] = [middle(shown.from, shown.count), middle(shown.to)];
  // From a waste below the piles, it goes straight up past the coach's banner.
  const turn =
    shown.from === waste && geometry.fan.step.x !== 0
      ? { x: from.x, y: geometry.tableau.y + geometry.tableau.height }
      : from;
  const side = to.x < from.x ? -0.2 : 0.2;
  const bend =
    turn === from
      ? { x: (from.x + to.x) / 2 - (to.y - from.y) * side, y: (from.y + to.y) / 2 + (to.x - from.x) * side }
      : { x: from.x, y: (turn.y + to.y) / 2 };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const size = Math.max(11, geometry.card.width * 0.19);
  const barb = (by: number) => `${to.x - size * Math.cos(angle + by)} ${to.y - size * Math.sin(angle + by)}`;
  const path = `M${from.x} ${from.y}V${turn.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`;
  return (
    <svg key={`${view.moves.length} ${shown.moves}`} class="arrow" aria-hidden="true">
      <path d={path} stroke-width={size * 0.3 + 3.5} />
      <path d={path} stroke-width={size * 0.3} />
    </svg>
  );
}
