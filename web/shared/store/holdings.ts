import type { Collection, Item } from "./collection";
import { clearTexts, type Leftovers, type LocalStorage, textsUnder } from "./journal";

/** What one game keeps in the store, and how to read what earlier releases kept of it. */
export interface Holdings {
  collections: Collection<unknown>[];
  earlierKeys: EarlierKeys[];
  /** Reads the game's fields of a version 1 export. It throws if they are damaged. */
  readEarlierExport(file: Record<string, unknown>): Item[];
}

/** The keys of localStorage that begin with "diplomat." and then a prefix. */
export interface EarlierKeys {
  prefix: string;
  /** It is given the rest of the key, and throws if the value cannot be read. */
  read(id: string, value: unknown, now: number): Item[] | Promise<Item[]>;
  /** A tab of the earlier release may still need it, so it is read and left in place. */
  isInUse?(value: unknown, now: number): boolean;
  /** Deletes whatever else belongs to the key. */
  clear?(id: string): Promise<void>;
}

async function readKeys(storage: LocalStorage, keys: EarlierKeys, now: number): Promise<Leftovers> {
  const prefix = `diplomat.${keys.prefix}`;
  const items: Item[] = [];
  const spent = new Map<string, string>();
  for (const [id, text] of textsUnder(storage, prefix)) {
    try {
      const value = JSON.parse(text);
      items.push(...(await keys.read(id, value, now)));
      if (!keys.isInUse?.(value, now)) spent.set(id, text);
    } catch {
      // What cannot be read is never deleted.
    }
  }
  async function clear(): Promise<void> {
    clearTexts(storage, prefix, spent);
    for (const id of spent.keys()) await keys.clear?.(id);
  }
  return { items, clear };
}

/** What earlier releases left in this browser. A tab of theirs may go on writing, so this is a merge like any other. */
export async function readEarlierStorage(storage: LocalStorage, holdings: Holdings[], now: number): Promise<Leftovers> {
  const kinds = holdings.flatMap(({ earlierKeys }) => earlierKeys);
  const found = await Promise.all(kinds.map((keys) => readKeys(storage, keys, now)));
  async function clear(): Promise<void> {
    for (const leftovers of found) await leftovers.clear();
  }
  return { items: found.flatMap(({ items }) => items), clear };
}
