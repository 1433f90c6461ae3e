import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { fields, fingerprint, highest, whole } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { msg } from "../../shared/words";

/** How a game stands, so that it can be listed without the engine. `turn` is 0 once it is over and its record is kept. */
export const summarySchema = v.object({
  turn: whole,
  you: whole,
  names: v.array(v.string()),
  kind: v.string(),
  rung: v.optional(v.string()),
});
export type Summary = v.InferOutput<typeof summarySchema>;

const logSchema = v.object({
  /** A hash for each deal and action, which covers those before it too. */
  moves: v.array(v.string()),
  /** Rises with every write, and settles logs that have the same moves. */
  revision: whole,
  updated: whole,
  /** As a server stores them. A game that is discarded, or has shrunk to its record, has none. */
  events: v.optional(v.array(v.string())),
  summary: v.optional(summarySchema),
});
export type Log = v.InferOutput<typeof logSchema>;

const hostedSchema = v.object({
  token: v.string(),
  /** Round one phone: each person's token by seat, and "" for a bot. */
  tokens: v.optional(v.array(v.string())),
  /** There is more than one if the game went on differently in two places. */
  logs: v.array(logSchema),
});
export type Hosted = v.InferOutput<typeof hostedSchema>;

export const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ k: v.string(), text: v.optional(v.string()), record: v.optional(v.string()) }),
);

/** Adds the deals and actions among some events to a log's moves. Times and presence differ from tab to tab. */
export function movesAfter(moves: string[], events: string[]): string[] {
  const all = [...moves];
  for (const { k, text, record } of events.map((event) => v.parse(eventSchema, event))) {
    if (k === "deal" || k === "act") all.push(fingerprint(`${all.at(-1) ?? ""} ${text ?? record}`));
  }
  return all;
}

const presence = ["arrive", "depart", "resume", "clock"];

/** Opening and closing a game adds events too, but does not change it. */
export const isOnlyPresence = (events: string[]) =>
  events.every((event) => presence.includes(v.parse(eventSchema, event).k));

export const carriesOn = (longer: Log, shorter: Log): boolean =>
  shorter.moves.every((move, i) => move === longer.moves[i]);

const newer = highest<Log>(({ revision }) => revision);

/** A longer log absorbs its own beginning, and a fork keeps both. */
function mergeLogs(a: Log[], b: Log[]): Log[] {
  const byMoves = new Map<string, Log>();
  for (const log of [...a, ...b]) {
    const twin = byMoves.get(log.moves.join());
    byMoves.set(log.moves.join(), twin ? newer(twin, log) : log);
  }
  const logs = [...byMoves].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, log]) => log);
  return logs.filter((log) => !logs.some((other) => other !== log && carriesOn(other, log)));
}

/** The rooms that the player's browsers host: against bots, or round one phone. */
export const hosted: Collection<Hosted> = {
  name: "table.hosted",
  reach: "devices",
  counted: (n) => msg("backup.tableGames", { n }),
  schema: v.pipe(
    hostedSchema,
    v.transform((room) => ({ ...room, logs: mergeLogs(room.logs, []) })),
  ),
  merge: fields<Hosted>({ token: highest(), tokens: highest(), logs: mergeLogs }),
  isArchived: ({ logs }) => logs.every(({ events }) => !events),
};

export const latestFirst = (a: Log, b: Log): number => b.updated - a.updated;

export interface HostedLog extends Log {
  room: string;
  /** Tells it from the room's other logs, if there are any. */
  fork?: string;
}

/** The logs that can be opened, the one played last first. */
export function hostedLogs(store: Store): HostedLog[] {
  return store
    .entries(hosted)
    .flatMap(([room, { logs }]) =>
      logs.map((log) => ({ ...log, room, fork: logs.length > 1 ? log.moves.at(-1) : undefined })),
    )
    .filter(({ events }) => events)
    .sort(latestFirst);
}

export const unfinishedLogs = (store: Store): HostedLog[] =>
  hostedLogs(store).filter(({ summary }) => summary?.turn !== 0);

/** Deletes a log's events. Its moves stay, so that an older copy of it is known for one. */
export function dropEvents(store: Store, { room, moves, revision, updated }: HostedLog): void {
  const kept = store.get(hosted, room);
  if (kept) store.put(hosted, room, { ...kept, logs: [{ moves, revision: revision + 1, updated }] });
}

export function restoreEvents(store: Store, { room, fork: _, ...log }: HostedLog): void {
  const kept = store.get(hosted, room);
  if (kept) store.put(hosted, room, { ...kept, logs: [{ ...log, revision: log.revision + 2 }] });
}

/** Finished games shrink to their records. The last keeps its log, for its results and a rematch. */
export function shrinkFinished(store: Store): void {
  const finished = hostedLogs(store).filter(({ summary }) => summary?.turn === 0);
  for (const log of finished.slice(1)) dropEvents(store, log);
}
