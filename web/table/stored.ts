import * as v from "valibot";
import { forget, load, store, storedKeys, storedSettings } from "../shared/storage";
import { maxPlayers, minPlayers } from "./protocol";

export const levels = ["easy", "medium", "sharp", "hard"] as const;

const choicesSchema = v.object({
  name: v.fallback(v.string(), ""),
  level: v.fallback(v.picklist(levels), "easy"),
  opponents: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(minPlayers - 1), v.maxValue(maxPlayers - 1)), 3),
  deck: v.fallback(v.picklist(["all", "even", "odd", "faces"]), "all"),
  aids: v.fallback(v.picklist(["memory", "log", "notebook"]), "notebook"),
  pace: v.fallback(v.picklist(["slow", "normal", "fast", "instant"]), "normal"),
  notify: v.fallback(v.boolean(), false),
  /** Who last played round one phone. */
  people: v.fallback(v.array(v.string()), () => ["", ""]),
});

/** What the person chose last time. */
export const [choices, choose] = storedSettings("table.choices.v1", choicesSchema);

const mark = v.picklist(["yes", "no"]);
export type Mark = v.InferOutput<typeof mark>;

/** An action that was put together and not sent. */
const draftSchema = v.object({
  target: v.number(),
  text: v.string(),
  chosen: v.array(v.string()),
  shape: v.string(),
  amount: v.number(),
});
const notesSchema = v.object({
  game: v.number(),
  text: v.string(),
  marks: v.record(v.string(), mark),
  draft: v.optional(draftSchema),
});
export type Notes = v.InferOutput<typeof notesSchema>;

const visitSchema = v.object({
  token: v.string(),
  seated: v.boolean(),
  seen: v.number(),
  /** This browser hosts the room. */
  local: v.optional(v.boolean()),
  /** How such a room stood when it was last seen, so that it can be listed without the engine. */
  summary: v.optional(v.object({ turn: v.number(), you: v.number(), names: v.array(v.string()), kind: v.string() })),
  /** Round one phone: each person's token by seat, and "" for a bot. */
  tokens: v.optional(v.array(v.string())),
  rung: v.optional(v.string()),
  /** The number of the last game in which a hint was taken. */
  hintedIn: v.optional(v.number()),
  muted: v.optional(v.array(v.number())),
  notesBySeat: v.optional(v.record(v.string(), notesSchema)),
  /** As the first release kept them, when a browser had one seat. */
  notes: v.optional(notesSchema),
});

/** What this browser keeps about one room. */
export type Visit = v.InferOutput<typeof visitSchema>;

const finishedSchema = v.object({
  room: v.string(),
  seen: v.number(),
  you: v.number(),
  names: v.array(v.string()),
  sets: v.array(v.number()),
  winners: v.array(v.number()),
  packed: v.string(),
});

/** A finished game carries its record, so it outlives its room. */
export type Finished = v.InferOutput<typeof finishedSchema>;

export const visitPrefix = "table.room.v1.";
const finishedPrefix = "table.finished.v1.";
const mostKept = 60;

function newestFirst<T extends { seen: number }>(prefix: string, schema: v.GenericSchema<unknown, T>) {
  return storedKeys(prefix)
    .flatMap((key) => {
      const value = load(key, schema);
      return value ? [{ ...value, id: key.slice(prefix.length) }] : [];
    })
    .sort((a, b) => b.seen - a.seen);
}

export const visits = () => newestFirst(visitPrefix, visitSchema);
export const finishedGames = () => newestFirst(finishedPrefix, finishedSchema);
export const visitTo = (room: string) => load(visitPrefix + room, visitSchema);
export const forgetVisit = (room: string) => forget(visitPrefix + room);

export function keepVisit(room: string, change: Partial<Visit>): void {
  const old = visitTo(room);
  store(visitPrefix + room, { token: "", seated: false, ...old, ...change, seen: Date.now() });
  if (old) return;
  // Rooms that were only watched go first: a seat's token cannot be had again.
  const byWorth = visits().sort((a, b) => Number(b.seated || b.id === room) - Number(a.seated || a.id === room));
  for (const { id } of byWorth.slice(mostKept)) forgetVisit(id);
}

export const isFinished = (id: string): boolean => Boolean(load(finishedPrefix + id, finishedSchema));

export function keepFinished(id: string, game: Finished): void {
  if (isFinished(id)) return;
  store(finishedPrefix + id, game);
  for (const { id } of finishedGames().slice(mostKept)) forget(finishedPrefix + id);
}
