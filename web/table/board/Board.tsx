import "./speech.css";
import "./board.css";
import "./seats.css";
import type { GameEvent, Seat as Occupant, Position } from "../protocol";
import { type Company, nameOf } from "../words";
import { Hand, TableCards } from "./Cards";
import { Flights } from "./Flights";
import { Seat } from "./Seat";
import { Speech } from "./Speech";

export interface BoardProps {
  position: Position;
  company: Company;
  /** The events that led here, as far back as they may be shown. */
  events: GameEvent[];
  /** Laid-out cards go back to their owners. */
  returning: boolean;
  /** The seat at the foot of the table, if not your own. */
  near?: number;
  /** In a live room: who is present, as of receivedAt. */
  seats?: Occupant[];
  receivedAt?: number;
  /** The cards and the seat that the question being composed is about. */
  lit?: string[];
  target?: number;
  onSeat?: (seat: number) => void;
}

/** The table, drawn from a position. It knows no rules. */
export function Board(board: BoardProps) {
  const { position, company, events } = board;
  const players = position.hands.length;
  const near = board.near || company.you || 1;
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
    <Flights position={position} events={events}>
      <div class="baize" />
      <div class="others" data-others={others.length}>
        <h2 class="visually-hidden">The other players</h2>
        {Object.entries(sides).map(([side, seats]) => (
          <div key={side} class={`seats-${side}`}>
            {seats.map((seat) => (
              <Seat key={seat} seat={seat} board={board} />
            ))}
          </div>
        ))}
      </div>
      <div class="centre">
        <Speech events={events} company={company} />
        <TableCards {...board} />
      </div>
      <div class="near">
        <Seat seat={near} near board={board} />
        {hand && (
          <Hand
            hand={hand}
            label={company.you ? "Your hand" : `${nameOf(company, near)}’s hand`}
            lit={board.lit}
            dealing={position.step === 0}
          />
        )}
      </div>
    </Flights>
  );
}
