import { bundle, type Collection, type Item, unbundle } from "./collection";

/** localStorage, which may throw as soon as it is reached for. */
export type LocalStorage = () => Storage;

/** What lies outside the database, to be merged into it. */
export interface Leftovers {
  items: Item[];
  /** Deletes them where they were. Call it only once the database has them. */
  clear(): void | Promise<void>;
}

/** The texts under keys that begin so, by the rest of their keys. Blocked storage has none. */
export function textsUnder(storage: LocalStorage, prefix: string): Map<string, string> {
  try {
    const keys = Object.keys(storage()).filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key.slice(prefix.length), storage().getItem(key) ?? ""]));
  } catch {
    return new Map();
  }
}

/** Deletes texts that were read, but not one that another tab has since rewritten. */
export function clearTexts(storage: LocalStorage, prefix: string, texts: Iterable<[string, string]>): void {
  for (const [key, text] of texts) if (storage().getItem(prefix + key) === text) storage().removeItem(prefix + key);
}

const prefix = "diplomat.journal.";

/**
 * A tab that closes takes its unfinished transactions with it. So each change is first noted in localStorage, which
 * writes at once, and stays there until the database has it.
 */
export function writeJournal(storage: LocalStorage, writer: string, items: Item[]): void {
  try {
    if (items.length > 0) storage().setItem(prefix + writer, JSON.stringify(bundle(items)));
    else storage().removeItem(prefix + writer);
  } catch {
    // The database may still take them, and the store says so if it does not.
  }
}

/** What tabs noted and may not have stored. */
export function readJournals(storage: LocalStorage, collections: Collection<unknown>[]): Leftovers {
  const read: [string, string][] = [];
  const items = [...textsUnder(storage, prefix)].flatMap(([writer, text]) => {
    try {
      const noted = unbundle(collections, JSON.parse(text));
      read.push([writer, text]);
      return noted;
    } catch {
      // A newer release's journal waits for that release.
      return [];
    }
  });
  return { items, clear: () => clearTexts(storage, prefix, read) };
}
