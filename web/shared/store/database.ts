import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, unwrap } from "idb";
import type { Item } from "./collection";
import { same } from "./merges";

export interface Row {
  collection: string;
  key: string;
  value: unknown;
  /** Rises with every write to the database, so that a tab or a device can ask what it has missed. */
  change: number;
  /** The collection again, unless the value is archived. */
  listed?: string;
  /** The value is just as another device sent it, so it need not be sent back. */
  received?: boolean;
}

interface Schema extends DBSchema {
  items: { key: [string, string]; value: Row; indexes: { change: number; listed: string } };
}

/** Safari has been known never to answer, and a page must not wait for ever. */
const patienceMs = 4000;

class NoAnswer extends Error {}

export function patiently<T>(opening: Promise<T>): Promise<T> {
  return new Promise((opened, failed) => {
    const timer = setTimeout(failed, patienceMs, new NoAnswer("the database does not answer"));
    opening.then(opened, failed).finally(() => clearTimeout(timer));
  });
}

type Rows<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ["items"], "items", Mode>;

async function lastChange(rows: Rows<"readonly" | "readwrite">): Promise<number> {
  return (await rows.index("change").openKeyCursor(null, "prev"))?.key ?? 0;
}

/** An archived value is stored as JSON. Those are most of the bytes, and a browser copies text far faster than objects. */
const packed = (row: Row): Row => (row.listed ? row : { ...row, value: JSON.stringify(row.value) });
const unpacked = (row: Row): Row =>
  typeof row.value === "string" && !row.listed ? { ...row, value: JSON.parse(row.value) } : row;

/** Past this many items, one request for all the keys costs less than asking after each. */
const manyItems = 200;

async function storedValues(rows: Rows<"readwrite">, items: Item[]): Promise<unknown[]> {
  const taken = items.length > manyItems && new Set((await rows.getAllKeys()).map(String));
  return Promise.all(
    items.map(async ({ collection, key }) => {
      const place: [string, string] = [collection.name, key];
      const row = (!taken || taken.has(String(place))) && (await rows.get(place));
      return row ? unpacked(row).value : undefined;
    }),
  );
}

/** The IndexedDB database under the store. Every call rejects if the browser will not do it. */
export class Database {
  private connection?: Promise<IDBPDatabase<Schema>>;
  private readonly underWay = new Set<{ abort(): void }>();
  private resumed?: Promise<unknown>;

  constructor(private readonly name: string) {}

  lastChange(): Promise<number> {
    return this.transact("readonly", lastChange);
  }

  async get(collection: string, key: string): Promise<Row | undefined> {
    const row = await this.transact("readonly", (rows) => rows.get([collection, key]));
    return row && unpacked(row);
  }

  /** A collection, without what is archived. */
  list(collection: string): Promise<Row[]> {
    return this.transact("readonly", (rows) => rows.index("listed").getAll(collection));
  }

  /** In the order of their changes. */
  async changedSince(change: number): Promise<Row[]> {
    const since = IDBKeyRange.lowerBound(change, true);
    return (await this.transact("readonly", (rows) => rows.index("change").getAll(since))).map(unpacked);
  }

  /** Merges items, each key once, whole or not at all. It returns the rows that they changed. */
  merge(items: Item[], received = false): Promise<Row[]> {
    return this.transact("readwrite", async (rows) => {
      let change = await lastChange(rows);
      const stored = await storedValues(rows, items);
      const changed = items.flatMap(({ collection, key, value: incoming }, i): Row[] => {
        const old = stored[i];
        const value = old === undefined ? incoming : collection.merge(old, incoming);
        if (old !== undefined && same(old, value)) return [];
        const listed = collection.isArchived?.(value) ? undefined : collection.name;
        const asSent = received && same(value, incoming);
        return [{ collection: collection.name, key, value, change: ++change, listed, received: asSent }];
      });
      // A put that fails takes the transaction with it, so none needs a promise of its own.
      for (const row of changed) unwrap(rows).put(packed(row));
      return changed;
    });
  }

  /** Takes back the transactions under way, and does them and any others afterwards. */
  suspendUntil(resumed: Promise<unknown>): void {
    this.resumed = resumed;
    for (const transaction of this.underWay) {
      try {
        transaction.abort();
      } catch {
        // It is already being committed.
      }
    }
  }

  close(): void {
    this.connection?.then((open) => open.close()).catch(() => {});
    this.connection = undefined;
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const opening = openDB<Schema>(this.name, 1, {
      upgrade(database) {
        const rows = database.createObjectStore("items", { keyPath: ["collection", "key"] });
        rows.createIndex("change", "change");
        rows.createIndex("listed", "listed");
      },
      blocking: () => this.close(),
    });
    return patiently(opening);
  }

  /** WebKit closes the connections of background tabs, so a failure gets one more try on a new one. */
  private async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (rows: Rows<Mode>) => Promise<T>,
  ): Promise<T> {
    const attempt = async () => {
      await this.resumed;
      this.connection ??= this.open();
      const transaction = (await this.connection).transaction("items", mode);
      this.underWay.add(transaction);
      const result = work(transaction.store).catch((error) => {
        transaction.abort();
        throw error;
      });
      return (await Promise.all([result, transaction.done]).finally(() => this.underWay.delete(transaction)))[0];
    };
    return attempt().catch((error) => {
      this.close();
      if (error instanceof NoAnswer) throw error;
      return attempt();
    });
  }
}
