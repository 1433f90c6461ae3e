import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { either, fields, highest, whole } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { msg } from "../../shared/words";

/** What the statistics keep of a game. */
const tallySchema = v.object({
  ended: whole,
  /** The level of all the bots, or "mixed", or "friends" if another person played. */
  against: v.string(),
  ranks: v.string(),
  aids: v.string(),
  players: whole,
  sets: whole,
  /** A shared win counts. */
  won: v.boolean(),
  rung: v.optional(v.string()),
  hinted: v.optional(v.boolean()),
  /** Set once the game has been reviewed. */
  accuracy: v.optional(v.number()),
});
export type Tally = v.InferOutput<typeof tallySchema>;

/** Both are by room and the game's number there. A hosted game adds its last move, since it may have ended two ways. */
export const tallies: Collection<Tally> = {
  name: "table.results",
  reach: "devices",
  counted: (n) => msg("backup.tableResults", { n }),
  schema: tallySchema,
  merge: fields<Tally>({
    ended: Math.min,
    against: highest(),
    ranks: highest(),
    aids: highest(),
    players: Math.max,
    sets: Math.max,
    won: either,
    rung: highest(),
    hinted: either,
    accuracy: Math.max,
  }),
};

const playerSchema = v.object({
  name: v.string(),
  for: v.optional(v.string()),
  missed: v.optional(v.picklist(["clock", "standIn", "autoClaim"])),
});

const finishedSchema = v.object({
  room: v.string(),
  /** When it ended. */
  seen: whole,
  you: whole,
  names: v.array(v.string()),
  /** Who stood in for whom. Earlier releases said that in the names, in English. */
  players: v.optional(v.array(playerSchema)),
  sets: v.array(whole),
  winners: v.array(whole),
  packed: v.string(),
});

/** A finished game carries its record, so it outlives its room. */
export type Finished = v.InferOutput<typeof finishedSchema>;

export const records: Collection<Finished> = {
  name: "table.records",
  reach: "devices",
  counted: (n) => msg("backup.replays", { n }),
  schema: finishedSchema,
  merge: highest(({ seen }) => -seen),
};

/** Earlier releases left the last move out of a key, so one game may be under two. It then ended at one moment. */
function onceEach<T>(store: Store, collection: Collection<T>, ended: (value: T) => number): [string, T][] {
  const games = new Map<string, [string, T]>();
  for (const [key, value] of store.entries(collection)) {
    const game = `${key.split(".", 2)} ${ended(value)}`;
    const twin = games.get(game);
    games.set(game, [key, twin ? collection.merge(twin[1], value) : value]);
  }
  return [...games.values()].sort(([, a], [, b]) => ended(a) - ended(b));
}

/** Oldest first. */
export const allResults = (store: Store): Tally[] =>
  onceEach(store, tallies, ({ ended }) => ended).map(([, tally]) => tally);

/** Newest first. */
export const finishedGames = (store: Store): (Finished & { id: string })[] =>
  onceEach(store, records, ({ seen }) => seen)
    .map(([id, game]) => ({ ...game, id }))
    .reverse();

/** The games that count in the statistics and still have their records, oldest first. */
export async function ownGames(store: Store): Promise<(Finished & Pick<Tally, "ended" | "against" | "won">)[]> {
  await Promise.all([store.load(records), store.load(tallies)]);
  return onceEach(store, records, ({ seen }) => seen).flatMap(([id, game]) => {
    const tally = store.get(tallies, id);
    return tally ? [{ ...game, ended: tally.ended, against: tally.against, won: tally.won }] : [];
  });
}

/** The result of the game that a replay's link carries, if the player was in it. */
export async function resultOfLink(store: Store, packed: string) {
  await store.load(records);
  const [id, game] = store.entries(records).find(([, game]) => game.packed === packed) ?? [];
  const tally = id && (await store.fetch(tallies, id));
  return id && game && tally ? { id, seat: game.you, tally } : undefined;
}

/** Notes a review's accuracy, if the record is of a game that the player played in that seat. */
export async function keepAccuracy(store: Store, packed: string, seat: number, accuracy: number): Promise<void> {
  const played = await resultOfLink(store, packed);
  if (played?.seat === seat) store.put(tallies, played.id, { ...played.tally, accuracy });
}
