import * as v from "valibot";
import { type Message, msg, Refusal } from "../words";

/** How far a collection travels: to the player's other devices and their export, to the export alone, or nowhere. */
export type Reach = "devices" | "export" | "browser";

/** One kind of thing that is stored, by key. */
export interface Collection<T> {
  /** Once released it never changes. */
  name: string;
  reach: Reach;
  schema: v.GenericSchema<unknown, T>;
  /** Commutative, associative and idempotent, so that a tab, an import and a device all add to it in the same way. */
  merge(a: T, b: T): T;
  /** Values that are kept for good, but read only by their key, so that they never slow a page's start. */
  isArchived?(value: T): boolean;
  /** It holds keys to rooms, so an export leaves it out unless asked. */
  secret?: boolean;
  /** What an import calls so many of its items. Without this it does not count them. */
  counted?(n: number): Message;
}

export interface Item<T = unknown> {
  collection: Collection<T>;
  key: string;
  value: T;
}

export const item = <T>(collection: Collection<T>, key: string, value: T): Item => ({ collection, key, value });

/** Items as JSON: values by key, by the collection's name. The export, the journal and devices all carry this. */
export type Bundle = Record<string, Record<string, unknown>>;

export function bundle(items: Item[]): Bundle {
  const all: Bundle = {};
  for (const { collection, key, value } of items) {
    const values = all[collection.name] ?? {};
    values[key] = value;
    all[collection.name] = values;
  }
  return all;
}

/** Names the place in a file or message that does not fit its schema. */
export class Damage extends Refusal {
  constructor(...path: (string | null)[]) {
    super(msg("backup.damaged", { place: path.filter(Boolean).join(".") }));
  }
}

export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, ...path: string[]): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!success) throw new Damage(...path, v.getDotPath(issues[0]));
  return output;
}

export const keySchema = v.pipe(v.string(), v.regex(/^[a-z\d][\w.-]{0,199}$/i));
const bundleSchema = v.record(v.string(), v.record(keySchema, v.unknown()));

/** Checks every item of a bundle. */
export function unbundle(collections: Collection<unknown>[], json: unknown): Item[] {
  return Object.entries(checked(bundleSchema, json, "collections")).flatMap(([name, values]) => {
    const collection = collections.find((known) => known.name === name);
    if (!collection) throw new Damage(name);
    return Object.entries(values).map(([key, value]) =>
      item(collection, key, checked(collection.schema, value, name, key)),
    );
  });
}
