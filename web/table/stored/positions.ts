import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { type Latest, latest, latestSchema } from "../../shared/store/merges";
import type { GameEvent, State } from "../protocol";

/** What a hosted game last showed, so that it can be drawn before the engine has started. */
export interface Position {
  /** The engine that made it, since its shape changes from release to release. */
  engine: string;
  /** The last of its log's moves. */
  move: string;
  state: State;
  events: GameEvent[];
}

/** By room. It is null once the game is over. */
export const positions: Collection<Latest<Position | null>> = {
  name: "table.positions",
  reach: "browser",
  schema: latestSchema(v.custom<Position | null>((position) => typeof position === "object")),
  merge: latest,
  isArchived: () => true,
};
