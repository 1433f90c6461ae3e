import { useMemo } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardBack, CardFace } from "../../shared/cards/Card";
import { isFoundation, stock, waste } from "../engine/types";
import { bringIntoFan } from "./find";
import { type Place, place, wreath } from "./geometry";
import type { Measured } from "./props";
import type { Piece } from "./stage";

interface Props extends Piece, Place {
  turn?: number;
  marks: string;
}

function PieceView({ id, card, order, delay, x, y, turn = 0, strip, marks }: Props) {
  // A move leaves most pieces as they were, and this spares them all work.
  return useMemo(
    () => (
      <div
        class={marks}
        data-piece={id}
        style={{
          transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${turn}rad)`,
          zIndex: order,
          "--delay": `${delay}ms`,
          "--index-limit": strip ? `${Math.floor(strip)}px` : "",
        }}
      >
        {card ? <CardFace card={card} /> : order > 0 && <CardBack />}
      </div>
    ),
    [id, card, order, delay, x, y, turn, strip, marks],
  );
}

/** The cards. They only show the game: Slots speaks for them, and the board takes the input. */
export function Pieces({
  geometry,
  view,
  goal,
  sought,
  celebrating,
  stage: { stacks, settled },
  hand: { held },
}: Measured) {
  const hand = held.value;
  const pieces = stacks.value.flatMap((stack, slot) =>
    (slot === waste ? bringIntoFan(stack, geometry.fan.size, sought) : stack).map((piece, index): Props => {
      if (celebrating && isFoundation(slot)) {
        const order = 1e6 + (slot % 2) * 200 + slot * 13 + index;
        return {
          ...piece,
          ...wreath(geometry, slot, index),
          order,
          delay: 300 + (12 - index) * 60 + slot * 8,
          marks: "piece",
        };
      }
      const at = place(geometry, slot, index, stack.length);
      const depth = stack.length - index;
      const marks = classes(
        "piece",
        at.buried && "buried",
        at.edge && `fanned-${at.edge}`,
        hand?.slot === slot && depth <= Math.max(hand.count, 1) && "held",
        goal?.slot === slot && stack.at(-1 - goal.depth) === piece && settled.value && "goal",
        piece.card === sought && "found",
        view?.last === slot && slot !== stock && depth === 1 && settled.value && "last",
      );
      return { ...piece, ...at, marks };
    }),
  );
  return (
    <div class={classes("pieces", celebrating && "celebrating")} aria-hidden="true">
      {/* A fixed order keeps each element in place, and so keeps its glide going. */}
      {pieces
        .sort((a, b) => a.id - b.id)
        .map((piece) => (
          <PieceView key={piece.id} {...piece} />
        ))}
    </div>
  );
}
