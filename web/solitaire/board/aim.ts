import { type Frame, type Grip, isFoundation, isPile, type Slot, slots, stock, waste } from "../engine/types";
import { type Box, type Geometry, type Point, place, topBox } from "./geometry";

/** All the room that a slot's cards take, and for a pile the felt below them too. */
function reach(g: Geometry, frame: Frame, slot: Slot): Box {
  const count = frame.cards[slot]?.length ?? 0;
  const top = topBox(g, slot, count);
  if (isPile(slot)) return { ...top, y: g.tableau.y, height: g.tableau.height };
  const bottom = count > 0 ? place(g, slot, 0, count) : top;
  const [x, y] = [Math.min(top.x, bottom.x), Math.min(top.y, bottom.y)];
  return { x, y, width: top.width + Math.abs(top.x - bottom.x), height: top.height + Math.abs(top.y - bottom.y) };
}

function distance(point: Point, box: Box): number {
  const beyond = (value: number, start: number, length: number) => Math.max(start - value, value - start - length, 0);
  return Math.hypot(beyond(point.x, box.x, box.width), beyond(point.y, box.y, box.height));
}

function nearest(candidates: Slot[], within: number, measure: (slot: Slot) => number): Slot | undefined {
  return candidates.filter((slot) => measure(slot) <= within).sort((a, b) => measure(a) - measure(b))[0];
}

export interface Hit extends Grip {
  /** True well below a pile's cards, where a tap means the pile but not its top card. */
  onFelt: boolean;
}

/** The cards under a point. It goes by the game, not by where gliding cards happen to be. */
export function hitAt(g: Geometry, frame: Frame, point: Point): Hit | undefined {
  const slot = nearest(slots, g.card.width * 0.2, (slot) => distance(point, reach(g, frame, slot)));
  if (slot === undefined) return undefined;
  const cards = frame.cards[slot] ?? [];
  const top = topBox(g, slot, cards.length);
  if (!isPile(slot)) {
    const covered = slot === waste && cards.length > 1 && distance(point, top) > g.card.width * 0.2;
    return { slot, count: covered ? 2 : 1, onFelt: false };
  }
  const index = cards.findLastIndex((_, i) => i === 0 || place(g, slot, i, cards.length).y <= point.y);
  return { slot, count: Math.max(1, cards.length - index), onFelt: point.y > top.y + 1.6 * top.height };
}

/**
 * Where a card lands when its middle is dropped at a point: the nearest slot that takes it, if one is near. Otherwise
 * the slot under it, so that the rules can say why not.
 */
export function dropAt(g: Geometry, frame: Frame, from: Slot, targets: Slot[], middle: Point): Slot | undefined {
  const away = (slot: Slot) => distance(middle, reach(g, frame, slot));
  const under = nearest(slots, g.card.width * 0.2, away);
  const home = targets.find(isFoundation);
  if (under !== undefined && isFoundation(under) && home !== undefined) return home;
  const near = nearest(targets, g.pitch * 0.42, away);
  // A card barely lifted is being put back.
  const putBack = under === from && (near === undefined || away(near) > g.pitch * 0.25);
  return putBack || (near === undefined && under === stock) ? undefined : (near ?? under);
}
