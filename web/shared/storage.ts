import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";

const prefix = "diplomat.";

/** What the browser refused to store, kept so that play goes on. null marks a removed key. */
const unsaved = new Map<string, string | null>();

/** True while something could not be stored, because storage is full or blocked. */
export const storageFailing = signal(false);

function readText(key: string): string | null {
  const kept = unsaved.get(key);
  if (kept !== undefined) return kept;
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): boolean {
  unsaved.delete(key);
  unsaved.set(key, text);
  for (const [name, value] of unsaved) {
    try {
      if (value === null) localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, value);
      unsaved.delete(name);
    } catch {
      // It stays in memory, and the next write tries it again.
    }
  }
  storageFailing.value = unsaved.size > 0;
  return !unsaved.has(key);
}

/** Returns what is stored under a key, or undefined if that is missing or does not fit the schema. */
export function load<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(readText(key) ?? ""));
  } catch {
    return undefined;
  }
}

/** Stores a value, and says whether it will outlast the page. It never throws. */
export function store(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}

/** Stores every entry, or none of them if they do not all fit. */
export function storeAll(entries: [string, unknown][]): boolean {
  const before: [string, string | null][] = [];
  try {
    for (const [key, value] of entries) {
      const old = localStorage.getItem(prefix + key);
      localStorage.setItem(prefix + key, JSON.stringify(value));
      before.push([key, old]);
    }
  } catch {
    for (const [key, old] of before.reverse()) {
      if (old === null) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, old);
    }
    return false;
  }
  for (const [key] of entries) unsaved.delete(key);
  return true;
}

export function forget(key: string): void {
  writeText(key, null);
}

export function storedKeys(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
  } catch {
    // Blocked storage has no keys.
  }
  return [...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

/** Calls back when another tab changes a key that begins with start. */
export function onStoredElsewhere(start: string, changed: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix + start)) changed(key.slice(prefix.length));
  });
}

/** Settings that all tabs share. The schema must give every field a fallback. */
export function storedSettings<T extends object>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
): [ReadonlySignal<T>, (change: Partial<T>) => void] {
  const read = () => load(key, schema) ?? v.parse(schema, {});
  const settings = signal(read());
  onStoredElsewhere(key, () => {
    settings.value = read();
  });
  return [
    settings,
    (change) => {
      settings.value = { ...settings.peek(), ...change };
      store(key, settings.peek());
    },
  ];
}
