import { rankOf, suitOf, suits } from "../../shared/cards/names";
import type { Label } from "../../shared/words";
import type { Shape } from "../protocol";

/** Something to ask about the chosen cards. `start` is its number at first, if it takes one. */
interface Form {
  label: Label;
  start?: number;
  formula: (cards: string, n: number) => string;
}

export const shapes = {
  any: { label: "compose.any", formula: (cards) => `count(${cards})>=1` },
  none: { label: "compose.none", formula: (cards) => `count(${cards})=0` },
  atLeast: { label: "compose.atLeast", start: 2, formula: (cards, n) => `count(${cards})>=${n}` },
  exactly: { label: "compose.exactly", start: 1, formula: (cards, n) => `count(${cards})=${n}` },
  atMost: { label: "compose.atMost", start: 1, formula: (cards, n) => `count(${cards})<=${n}` },
  odd: { label: "compose.odd", formula: (cards) => `odd(count(${cards}))` },
  even: { label: "compose.even", formula: (cards) => `not odd(count(${cards}))` },
  total: { label: "compose.total", start: 20, formula: (cards, n) => `total(${cards})>${n}` },
  kind: { label: "compose.kind", start: 2, formula: (cards, n) => `ranks(${n},${cards})>=1` },
  suit: { label: "compose.suit", start: 3, formula: (cards, n) => `suits(${n},${cards})>=1` },
  run: { label: "compose.run", start: 3, formula: (cards, n) => `run(${cards})>=${n}` },
} satisfies Record<Shape, Form>;

export const shapeOf = (name: Shape): Form => shapes[name];

export const isShape = (name = ""): name is Shape => name in shapes;

/**
 * Names the chosen cards. A whole suit of a short deck is named as that suit, which reads better. `left` is the
 * deck without its claimed ranks: with only one or two of those, a card or a pair is no longer thought of as a suit.
 */
export function pattern(chosen: string[], left: string[]): string {
  const has = (cards: string[]) => cards.every((card) => chosen.includes(card));
  const suitsCount = left.length > 2 * suits.length;
  const whole = suits.filter((suit) => suitsCount && has(left.filter((card) => suitOf(card) === suit)));
  const rest = chosen.filter((card) => !whole.includes(suitOf(card)));
  const items = rest.map((card) => (has(suits.map((suit) => rankOf(card) + suit)) ? `${rankOf(card)}*` : card));
  return [...whole.map((suit) => `*${suit}`), ...new Set(items)].join();
}
