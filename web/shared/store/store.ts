import { batch, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { newToken } from "../random";
import { type Collection, type Item, item } from "./collection";
import type { Database, Row } from "./database";
import { type Leftovers, type LocalStorage, readJournals, writeJournal } from "./journal";
import { same } from "./merges";

const retryMs = 3000;

/** What this tab knows of one collection. */
class Cache {
  readonly values = new Map<string, unknown>();
  readonly changes = signal(0);
  readonly loaded = signal(false);
  /** The reads that were asked for, by key. "" is the whole list. */
  readonly reads = new Map<string, Promise<void>>();
}

export const nameOf = ({ collection, key }: Item) => `${collection.name} ${key}`;

function mergeInto(items: Map<string, Item>, added: Item): void {
  const old = items.get(nameOf(added));
  items.set(nameOf(added), old ? { ...added, value: added.collection.merge(old.value, added.value) } : added);
}

/** The same items, with each key once. */
export function combined(items: Item[]): Item[] {
  const all = new Map<string, Item>();
  for (const added of items) mergeInto(all, added);
  return [...all.values()];
}

/**
 * All that the browser keeps. Every write is a merge, and nothing is ever removed. Reads come from memory, and a
 * component that reads is redrawn when this tab, another tab, an import or another device changes what it read.
 */
export class Store {
  /** True from when the database refuses something until it works again. Play goes on from memory. */
  readonly failing = signal(false);
  /** `saved` follows this tab's writes, `made` the player's changes in any tab, and `received` another device's. */
  readonly events = createNanoEvents<{ saved(): void; made(items: Item[]): void; received(): void }>();
  /** Names this tab's writes. */
  readonly writer = newToken();

  private readonly caches = new Map<Collection<unknown>, Cache>();
  private readonly unsaved = new Map<string, Item>();
  private readonly uncleared: Leftovers[] = [];
  /** The last change of the database that is in memory. */
  private seen = 0;
  private work: Promise<unknown>;
  private saveQueued = false;
  private waitingRefresh?: Promise<void>;
  private retry = 0;
  private closed = false;

  constructor(
    readonly collections: Collection<unknown>[],
    private readonly database: Database,
    private readonly storage: LocalStorage,
  ) {
    // Asked before any read, so that no other tab's write can fall between the two.
    this.work = database.lastChange().then(
      (change) => {
        this.seen = change;
      },
      () => this.fail(),
    );
    void this.adopt(readJournals(storage, collections));
  }

  /** What is known under a key. Await `fetch` or `load` first to be sure of it. */
  get<T>(collection: Collection<T>, key: string): T | undefined {
    const cache = this.cache(collection);
    cache.changes.value;
    return cache.values.get(key) as T | undefined;
  }

  /** What is known of a collection, which it starts to load. Archived values are left out. */
  entries<T>(collection: Collection<T>): [string, T][] {
    const cache = this.cache(collection);
    cache.changes.value;
    void this.load(collection);
    return ([...cache.values] as [string, T][]).filter(([, value]) => !collection.isArchived?.(value));
  }

  values<T>(collection: Collection<T>): T[] {
    return this.entries(collection).map(([, value]) => value);
  }

  /** Whether `entries` is whole yet. */
  isLoaded(collection: Collection<unknown>): boolean {
    void this.load(collection);
    return this.cache(collection).loaded.value;
  }

  async load(...collections: Collection<unknown>[]): Promise<void> {
    await Promise.all(collections.map((collection) => this.read(collection, "")));
  }

  async fetch<T>(collection: Collection<T>, key: string): Promise<T | undefined> {
    await this.read(collection, key);
    return this.get(collection, key);
  }

  /** Merges a value with what is under its key. It shows at once, and outlasts the tab. */
  put<T>(collection: Collection<T>, key: string, value: T): void {
    const added = item(collection, key, value);
    batch(() => {
      if (!this.remember(added)) return;
      mergeInto(this.unsaved, added);
      this.saveSoon();
    });
  }

  /** Shows what lay outside the database at once, and clears it from there only when the database has it. */
  adopt(leftovers: Leftovers): Promise<void> {
    batch(() => {
      for (const found of leftovers.items) this.remember(found);
    });
    this.uncleared.push(leftovers);
    return this.refresh();
  }

  /** Merges items whole, or rejects and changes nothing. It returns those that were news. */
  merge(items: Item[], from: "import" | "device"): Promise<Item[]> {
    return this.inTurn(async () => {
      const changed = await this.database.merge(combined(items), from === "device");
      await this.save(changed.length > 0);
      return this.itemsOf(changed);
    });
  }

  /** Stores what is unsaved, and reads what other tabs have stored. */
  refresh(): Promise<void> {
    this.waitingRefresh ??= this.inTurn(() => {
      this.waitingRefresh = undefined;
      return this.save();
    });
    return this.waitingRefresh;
  }

  /** Everything, archived or not. If the database cannot be read, it is only what this tab has in memory. */
  async everything(): Promise<{ items: Item[]; whole: boolean }> {
    const readAll = () => this.database.changedSince(0);
    // Writes that are failing may each take seconds to do so.
    const rows = await (this.failing.peek() ? readAll() : this.inTurn(readAll)).catch(() => undefined);
    const inMemory = [...this.caches].flatMap(([collection, { values }]) =>
      [...values].map(([key, value]) => item(collection, key, value)),
    );
    return { items: combined([...this.itemsOf(rows ?? []), ...inMemory]), whole: rows !== undefined };
  }

  /** What was stored after a change, apart from what other devices sent, and the change that it reaches. */
  async madeSince(change: number): Promise<{ items: Item[]; change: number }> {
    const rows = await this.inTurn(() => this.database.changedSince(change));
    return { items: this.itemsOf(rows.filter((row) => !row.received)), change: rows.at(-1)?.change ?? change };
  }

  lastChange(): Promise<number> {
    return this.inTurn(() => this.database.lastChange());
  }

  /** Leaves the database alone meanwhile. Changes still reach the journal, where the next page finds them. */
  suspendUntil(resumed: Promise<unknown>): void {
    this.database.suspendUntil(resumed);
  }

  /** Stops at once, as when the tab closes. */
  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.database.close();
  }

  private cache(collection: Collection<unknown>): Cache {
    const cache = this.caches.get(collection) ?? new Cache();
    this.caches.set(collection, cache);
    return cache;
  }

  /** Reports whether it was news. */
  private remember({ collection, key, value }: Item): boolean {
    const cache = this.cache(collection);
    const old = cache.values.get(key);
    const merged = old === undefined ? value : collection.merge(old, value);
    if (old !== undefined && same(old, merged)) return false;
    cache.values.set(key, merged);
    cache.changes.value = cache.changes.peek() + 1;
    return true;
  }

  private itemsOf(rows: Row[]): Item[] {
    return rows.flatMap(({ collection: name, key, value }) => {
      const collection = this.collections.find((known) => known.name === name);
      return collection ? [item(collection, key, value)] : [];
    });
  }

  private rememberRows(rows: Row[]): void {
    batch(() => {
      for (const stored of this.itemsOf(rows)) this.remember(stored);
    });
  }

  private read(collection: Collection<unknown>, key: string): Promise<void> {
    const { reads, loaded } = this.cache(collection);
    const read = async () => {
      try {
        const found = key ? await this.database.get(collection.name, key) : await this.database.list(collection.name);
        this.rememberRows([found ?? []].flat());
      } catch {
        // Once the database works again, it is all read afresh.
        this.seen = 0;
        this.fail();
      }
      if (!key) loaded.value = true;
    };
    const reading = reads.get(key) ?? read();
    reads.set(key, reading);
    return reading;
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.work.then(job);
    this.work = done.catch(() => {});
    return done;
  }

  /** One action's writes go together. */
  private saveSoon(): void {
    if (this.saveQueued) return;
    this.saveQueued = true;
    queueMicrotask(() => {
      this.saveQueued = false;
      writeJournal(this.storage, this.writer, [...this.unsaved.values()]);
      void this.refresh();
    });
  }

  private async save(alreadyChanged = false): Promise<void> {
    if (this.closed) return;
    const [own, leftovers] = [[...this.unsaved.values()], [...this.uncleared]];
    const items = combined([...own, ...leftovers.flatMap((found) => found.items)]);
    try {
      const changed = items.length > 0 ? await this.database.merge(items) : [];
      for (const saved of own) if (this.unsaved.get(nameOf(saved)) === saved) this.unsaved.delete(nameOf(saved));
      if (own.length > 0) writeJournal(this.storage, this.writer, [...this.unsaved.values()]);
      for (const found of this.uncleared.splice(0, leftovers.length)) await found.clear();
      if (alreadyChanged || changed.length > 0) this.events.emit("saved");
      await this.catchUp(this.seen);
      this.failing.value = false;
    } catch {
      this.fail();
    }
  }

  private async catchUp(seen: number): Promise<void> {
    const rows = await this.database.changedSince(seen);
    if (this.seen === seen) this.seen = rows.at(-1)?.change ?? seen;
    this.rememberRows(rows);
    const made = this.itemsOf(rows.filter((row) => !row.received));
    if (made.length > 0) this.events.emit("made", made);
    if (made.length < rows.length) this.events.emit("received");
  }

  private fail(): void {
    this.failing.value = true;
    clearTimeout(this.retry);
    if (!this.closed) this.retry = setTimeout(() => this.refresh(), retryMs);
  }
}
