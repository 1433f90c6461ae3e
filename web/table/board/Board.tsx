import "./board.css";
import type { ComponentChildren } from "preact";
import { useWords } from "../../shared/words";
import { nameOf } from "../phrases";
import { Hand, TableCards } from "./Cards";
import { Flights } from "./Flights";
import type { BoardProps } from "./props";
import { Seat } from "./Seat";
import { Speech } from "./Speech";

/** The table, drawn from a position. It knows no rules. */
export function Board({ children, ...board }: BoardProps & { children?: ComponentChildren }) {
  const t = useWords();
  const { position, roster, events } = board;
  const players = position.hands.length;
  const near = board.near || roster.you || 1;
  const others = Array.from({ length: players - 1 }, (_, i) => ((near + i) % players) + 1);
  // Play goes clockwise: up the left side, along the top and down the right.
  const perSide = Math.floor(others.length / 3);
  const sides = {
    left: others.slice(0, perSide),
    top: others.slice(perSide, others.length - perSide),
    right: others.slice(others.length - perSide),
  };
  const hand = position.hands[near - 1];
  return (
    <Flights class="board" position={position} events={events} roster={roster}>
      <div class="baize" />
      <div class="others" data-others={others.length}>
        <h2 class="visually-hidden">{t("seat.others")}</h2>
        {Object.entries(sides).map(([side, seats]) => (
          <div key={side} class={`seats-${side}`}>
            {seats.map((seat) => (
              <Seat key={seat} seat={seat} board={board} />
            ))}
          </div>
        ))}
      </div>
      <div class="centre">
        <Speech events={events} roster={roster}>
          {board.lessons}
        </Speech>
        <TableCards {...board} />
        {children}
      </div>
      <div class="near">
        <Seat seat={near} near board={board} />
        {hand && (
          <Hand
            hand={hand}
            label={roster.you ? t("seat.yourHand") : t("seat.hand", { who: nameOf(roster, near) })}
            lit={board.lit}
            dealing={position.step === 0}
          />
        )}
      </div>
    </Flights>
  );
}
