import * as v from "valibot";
import { load, store, storedKeys } from "../shared/storage";
import { pack } from "./links";
import type { Result } from "./protocol";
import { finishedGames, isFinished, keepFinished, visitTo } from "./stored";

const resultPrefix = "table.result.v1.";

/** What the statistics keep of a game, long after its record has gone. */
const resultSchema = v.object({
  ended: v.number(),
  /** The level of all the bots, or "mixed", or "friends" if another person played. */
  against: v.string(),
  ranks: v.string(),
  aids: v.string(),
  players: v.number(),
  sets: v.number(),
  /** A shared win counts. */
  won: v.boolean(),
  rung: v.optional(v.string()),
  hinted: v.optional(v.boolean()),
  /** Set once the game has been reviewed. */
  accuracy: v.optional(v.number()),
});
export type Tally = v.InferOutput<typeof resultSchema>;

/** Oldest first. */
export function allResults(): Tally[] {
  return storedKeys(resultPrefix)
    .flatMap((key) => load(key, resultSchema) ?? [])
    .sort((a, b) => a.ended - b.ended);
}

/** A game is its room and its number there, however it was come by. */
const idOf = (room: string, game: Result): string => `${room}.${game.number}`;

function opposition({ bots, you }: Result): string {
  const [level, other] = new Set(bots.filter((_, i) => i + 1 !== you));
  return bots.filter((bot) => !bot).length > 1 ? "friends" : other || !level ? "mixed" : level;
}

/** Whether a game that this browser played has yet to be kept. Practice and the tutorial never are. */
export function isNew(room: string, game: Result): boolean {
  const id = idOf(room, game);
  return !game.practice && !game.tutorial && !isFinished(id) && !load(resultPrefix + id, resultSchema);
}

/** Keeps a finished game for its replay and, if one seat was this browser's, for the statistics. */
export async function keepGame(room: string, game: Result, record: string): Promise<void> {
  if (!isNew(room, game)) return;
  const { you, names, sets, winners, ended, settings } = game;
  if (you) {
    store(resultPrefix + idOf(room, game), {
      ended,
      against: opposition(game),
      ranks: settings.ranks,
      aids: settings.aids,
      players: names.length,
      sets: sets[you - 1] ?? 0,
      won: winners.includes(you),
      rung: visitTo(room)?.rung,
      hinted: visitTo(room)?.hintedIn === game.number,
    } satisfies Tally);
  }
  keepFinished(idOf(room, game), { room, you, names, sets, winners, seen: ended, packed: await pack(record) });
}

/** Notes a review's accuracy, if the record is of a game that this browser played in that seat. */
export function keepAccuracy(packed: string, seat: number, accuracy: number): void {
  const key = resultPrefix + finishedGames().find((game) => game.packed === packed && game.you === seat)?.id;
  const result = load(key, resultSchema);
  if (result) store(key, { ...result, accuracy });
}

/** Who the rivals were, if the record is of a game that this browser played. */
export function playedAgainst(packed: string): string | undefined {
  return load(resultPrefix + finishedGames().find((game) => game.packed === packed)?.id, resultSchema)?.against;
}
