import * as v from "valibot";
import { type Message, msg, Refusal } from "../words";
import { bundle, type Item, unbundle } from "./collection";
import type { Holdings } from "./holdings";
import type { Latest } from "./merges";
import { screenSettings } from "./settings";
import type { Store } from "./store";

// The format began with the solitaire alone. With its name unchanged, an earlier release can say that a file is newer.
const format = "diplomat-solitaire";
const version = 2;

const headSchema = v.looseObject({ format: v.literal(format), version: v.number() });

/** Another screen's settings yield to any that were chosen on this one. */
const yielding = (item: Item): Item =>
  item.collection === screenSettings ? { ...item, value: { ...(item.value as Latest<unknown>), at: 1 } } : item;

/** It is not `whole` if the database could not be read, and holds only what this page has. */
export async function exportEverything(store: Store, withSecrets = false): Promise<{ text: string; whole: boolean }> {
  const { items, whole } = await store.everything();
  const wanted = items.filter(
    ({ collection }) => collection.reach !== "browser" && (withSecrets || !collection.secret),
  );
  return { text: `${JSON.stringify({ format, version, collections: bundle(wanted.map(yielding)) })}\n`, whole };
}

function parseHead(text: string) {
  try {
    return v.parse(headSchema, JSON.parse(text));
  } catch {
    throw new Refusal(msg("backup.notAnExport"));
  }
}

/** Reads and checks an export of any release. It throws a Refusal. */
export function readExport(text: string, holdings: Holdings[]): Item[] {
  const file = parseHead(text);
  if (file.version > version) throw new Refusal(msg("backup.newer"));
  if (file.version < version) return holdings.flatMap((game) => game.readEarlierExport(file));
  const collections = holdings.flatMap((game) => game.collections).filter(({ reach }) => reach !== "browser");
  return unbundle(collections, file.collections);
}

/** Merges an export whole or not at all. It returns what was new, as "4 results". */
export async function importItems(store: Store, items: Item[]): Promise<Message[]> {
  const news = await store.merge(items, "import").catch(() => {
    throw new Refusal(msg("storage.failed"));
  });
  const counted = store.collections.flatMap((collection) => {
    const count = news.filter((item) => item.collection === collection).length;
    return count > 0 && collection.counted ? [collection.counted(count)] : [];
  });
  return counted.length === 0 && news.length > 0 ? [msg("backup.settings")] : counted;
}
