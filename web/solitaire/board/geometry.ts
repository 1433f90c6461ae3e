import { firstFoundation, isPile, type Slot, slots, stock, waste } from "../engine/types";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Place extends Point {
  /** Wholly under other cards. */
  buried?: boolean;
  /** How much of its top shows, when a card lies on it. */
  strip?: number;
  /** The edge that shows, in a fan that runs sideways. */
  edge?: "left" | "right";
}

/** Where everything lies on a board of some size, in pixels. */
export interface Geometry {
  board: Box;
  card: Box;
  /** From one pile to the next. */
  pitch: number;
  /** From one card of a pile to the next, while the pile has room. */
  spread: number;
  /** Each slot's bottom card. */
  origins: Point[];
  tableau: Box;
  /** The button that opens the waste. */
  look: Box;
  fan: { size: number; step: Point };
}

const laneWidth = 8;
const aspect = 1.4;
const widestCard = 132;
/** Narrower cards have a big index, as cards.css draws them. */
const smallCard = 62;

const naturalStep = (width: number) => (width < smallCard ? width * 0.64 : Math.max(27, width * 0.33));

function cardOf(width: number): Box {
  const whole = Math.max(20, Math.floor(Math.min(width, widestCard)));
  return { x: 0, y: 0, width: whole, height: whole * aspect };
}

/** Foundations on top, and the stock and waste at the bottom, under the thumb. */
function upright(board: Box, leftHanded: boolean): Geometry {
  const gapShare = board.width < 520 ? 0.07 : 0.12;
  const card = cardOf(Math.min(board.width / (8 + 9 * gapShare), board.height / 8.6));
  const gap = Math.min((board.width - 8 * card.width) / 9, card.width * 0.14);
  const pitch = card.width + gap;
  const left = (board.width - 8 * pitch + gap) / 2;
  const margin = Math.max(10, card.width * 0.22);
  const top = 4 + card.height + margin;
  const bottom = board.height - card.height - 8;
  const column = (i: number) => left + (leftHanded ? 7 - i : i) * pitch;
  const origins = slots.map((slot) => {
    if (slot >= waste) return { x: column(slot === stock ? 6.85 : 5.55), y: bottom };
    return isPile(slot) ? { x: left + slot * pitch, y: top } : { x: left + (slot - firstFoundation) * pitch, y: 4 };
  });
  const step = card.width * (card.width < smallCard ? 0.56 : 0.4);
  return {
    board,
    card,
    pitch,
    // A phone's cards are as wide as eight piles allow, which leaves height to spare.
    spread: Math.max(naturalStep(card.width), Math.min(card.height * 0.96, (bottom - margin - top - card.height) / 5)),
    origins,
    tableau: { x: left, y: top, width: 8 * pitch - gap, height: bottom - margin - top },
    look: { ...card, x: column(0.15), y: bottom },
    fan: { size: 1 + Math.floor((4.35 * pitch) / step), step: { x: leftHanded ? step : -step, y: 0 } },
  };
}

/** Foundations on one side and the stock on the other, so that the piles have the whole height. */
function sideways(board: Box, leftHanded: boolean): Geometry {
  const gapShare = board.width < 900 ? 0.07 : 0.12;
  const aisle = board.width < 900 ? 0.14 : 0.34;
  const columns = 11 + 2 * aisle;
  const card = cardOf(Math.min(board.width / (columns * (1 + gapShare) + 3 * gapShare), (board.height - 12) / 6.1));
  const gap = card.width * gapShare;
  const pitch = card.width + gap;
  const left = (board.width - columns * pitch + gap) / 2;
  const top = Math.min(gap * 1.2, 16);
  const at = (column: number, y: number) => ({ x: left + column * pitch, y });
  const firstPile = (leftHanded ? 1 : 2) + aisle;
  const talon = leftHanded ? 0 : columns - 1;
  const wasteTop = top + card.height + 2 * gap + 4;
  const origins = slots.map((slot) => {
    if (isPile(slot)) return at(firstPile + slot, top);
    if (slot >= waste) return at(talon, slot === stock ? top : wasteTop);
    const i = slot - firstFoundation;
    return at((leftHanded ? columns - 2 : 0) + (i % 2), top + Math.floor(i / 2) * (card.height + gap));
  });
  const step = card.width < smallCard ? card.width * 0.52 : naturalStep(card.width);
  const lookHeight = 44;
  const room = Math.min(board.height - 4, top + 4 * card.height + 3 * gap) - lookHeight - gap - wasteTop - card.height;
  const size = 1 + Math.max(0, Math.floor(room / step));
  return {
    board,
    card,
    pitch,
    spread: naturalStep(card.width),
    origins,
    tableau: { ...at(firstPile, top), width: 8 * pitch - gap, height: board.height - top - 6 },
    look: { ...at(talon, wasteTop + (size - 1) * step + card.height + gap), width: card.width, height: lookHeight },
    fan: { size, step: { x: 0, y: step } },
  };
}

/** `reserved` pixels at the foot of the tableau are kept clear for the coach. */
export function measure(width: number, height: number, leftHanded: boolean, reserved: number): Geometry {
  const g = (width > height * 1.2 ? sideways : upright)({ x: 0, y: 0, width, height }, leftHanded);
  return { ...g, tableau: { ...g.tableau, height: g.tableau.height - reserved } };
}

/** Where the card at an index lies, in a slot that holds count cards. */
export function place(g: Geometry, slot: Slot, index: number, count: number): Place {
  const { x, y } = g.origins[slot] ?? g.board;
  const above = count - 1 - index;
  if (isPile(slot)) {
    const fitting = Math.max(4, (g.tableau.height - g.card.height) / Math.max(1, count - 1));
    const step = Math.min(g.spread, fitting);
    return { x, y: y + index * step, strip: above > 0 ? step : undefined };
  }
  if (slot !== waste) return { x, y, buried: slot === stock || above > 1 };
  const { size, step } = g.fan;
  const depth = Math.min(above, size - 1);
  if (step.y > 0) return { x, y: y + (Math.min(count, size) - 1 - depth) * step.y, buried: above >= size };
  return {
    x: x + depth * step.x,
    y,
    buried: above >= size,
    edge: above === 0 ? undefined : step.x < 0 ? "left" : "right",
  };
}

/** A slot's top card, or its empty place. */
export function topBox(g: Geometry, slot: Slot, count: number): Box {
  const { x, y } = place(g, slot, Math.max(count, 1) - 1, Math.max(count, 1));
  return { ...g.card, x, y };
}

/**
 * Where the coach's banner may lie, from side to side. On an upright board it is between the waste and the piles, so it
 * can leave a lane for an arrow.
 */
export function bannerSpan({ tableau, origins, card, fan }: Geometry, lane: boolean): { x: number; width: number } {
  if (!lane || fan.step.x === 0) return tableau;
  const middle = (origins[waste]?.x ?? 0) + card.width / 2;
  const [left, right] =
    fan.step.x < 0 ? [tableau.x, middle - laneWidth] : [middle + laneWidth, tableau.x + tableau.width];
  return { x: left, width: right - left };
}

/** The top cards of a pile, as one box. */
export function gripBox(g: Geometry, slot: Slot, count: number, gripped: number): Box {
  const top = topBox(g, slot, count);
  const y = gripped > 1 ? place(g, slot, count - gripped, count).y : top.y;
  return { ...top, y, height: top.height + top.y - y };
}

/** The button that opens the waste keeps just under a fan that runs down. */
export function lookBox({ look, fan }: Geometry, count: number): Box {
  return { ...look, y: look.y - Math.max(0, fan.size - count) * fan.step.y };
}

/** The ring that the cards form when the game is won. */
export function wreath(g: Geometry, slot: Slot, index: number): Point & { turn: number } {
  const i = slot - firstFoundation;
  const turn = (((Math.floor(i / 2) + 2 * (i % 2)) * 13 + index) / 52) * 2 * Math.PI;
  const { width, height } = g.board;
  const outer = Math.max(Math.min(width, height) * 0.52, Math.min(width * 0.33, 440));
  const radius = outer - (i % 2) * g.card.height * 0.8;
  return {
    x: (width - g.card.width) / 2 + radius * Math.sin(turn),
    y: (height - g.card.height) / 2 - radius * Math.cos(turn),
    turn,
  };
}
