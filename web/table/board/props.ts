import type { ComponentChildren } from "preact";
import type { GameEvent, Seat as Occupant, Position } from "../protocol";
import type { Roster } from "../roster";

export interface BoardProps {
  position: Position;
  roster: Roster;
  /** The events that led here, as far back as they may be shown. */
  events: GameEvent[];
  /** Laid-out cards go back to their owners. */
  returning: boolean;
  /** The seat at the foot of the table, if not your own. */
  near?: number;
  /** In a live room: who is present, as of receivedAt. */
  seats?: Occupant[];
  receivedAt?: number;
  /** In a replay: by seat, the level of a built-in bot. */
  bots?: string[];
  /** The cards and the seat that the question being composed is about. */
  lit?: string[];
  target?: number;
  /** The question whose asker and answerer stand out. */
  exchange?: GameEvent;
  /** Each seat's chance of holding the one card that is chosen. */
  chances?: number[];
  /** What the last answer taught, to go under it. */
  lessons?: ComponentChildren;
  onSeat?: (seat: number) => void;
}
