import type { Pointer, Spot, View } from "../engine/types";
import type { Geometry } from "./geometry";
import type { Hand } from "./hand";
import type { Stage } from "./stage";

/** All that the board knows. It has no rules, and no session. */
export interface BoardProps {
  /** There is none until the first game opens. */
  view?: View;
  stage: Stage;
  hand: Hand;
  /** A move to show, and the card that it works towards. */
  pointer?: Pointer | null;
  goal?: Spot | null;
  /** A card whose copies are lit. */
  sought?: string;
  /** The banner must leave room for an arrow from the waste. */
  pointsFromWaste: boolean;
  celebrating: boolean;
  leftHanded: boolean;
  tap: "moves" | "selects";
  onLookAtWaste(): void;
  onSelectByTapping(): void;
}

export type Measured = BoardProps & { geometry: Geometry };
