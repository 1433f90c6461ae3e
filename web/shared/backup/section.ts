import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { load, storedKeys } from "../storage";

/** What an import would add. Working it out changes nothing, so that a file can be refused whole. */
export interface Merge {
  /** Keys and values for localStorage. */
  entries?: [string, unknown][];
  /** How many things are new. */
  count?: number;
  /** Runs once every section's entries are stored. */
  finish?: () => void | Promise<void>;
}

/** One field of the export file. */
export interface Section<T> {
  /** The field's name. Once released it never changes. */
  field: string;
  schema: v.GenericSchema<unknown, T>;
  gather(): T | Promise<T>;
  merge(incoming: T): Merge | Promise<Merge>;
  /** What it counts, as one and as many: ["new result", "new results"]. */
  nouns?: [string, string];
}

interface Keyed<T> {
  field: string;
  prefix: string;
  schema: v.GenericSchema<unknown, T>;
  nouns?: [string, string];
  /** Joins two values under one key. Without it the one that is here stays. */
  combine?: (here: T, incoming: T) => T;
}

/** A section for everything that is stored under a prefix. */
export function keyedSection<T>({ field, prefix, schema, nouns, combine }: Keyed<T>): Section<Record<string, T>> {
  return {
    field,
    nouns,
    schema: v.record(v.pipe(v.string(), v.maxLength(200)), schema),
    gather: () =>
      Object.fromEntries(
        storedKeys(prefix).flatMap((key) => {
          const value = load(key, schema);
          return value === undefined ? [] : [[key.slice(prefix.length), value]];
        }),
      ),
    merge(incoming) {
      const entries = Object.entries(incoming).flatMap(([id, value]): [string, T][] => {
        const here = load(prefix + id, schema);
        const merged = here === undefined ? value : (combine?.(here, value) ?? here);
        return JSON.stringify(merged) === JSON.stringify(here) ? [] : [[prefix + id, merged]];
      });
      return { entries, count: entries.length };
    },
  };
}

/** A section for what storedSettings returns. It applies only in a browser where none were chosen. */
export function settingsSection<T>(
  field: string,
  key: string,
  schema: v.GenericSchema<unknown, T>,
  [settings, change]: [ReadonlySignal<T>, (change: T) => void],
): Section<T> {
  return {
    field,
    schema,
    gather: () => settings.peek(),
    merge: (incoming) => (storedKeys(key).length > 0 ? {} : { finish: () => change(incoming) }),
  };
}
