import { siteLink } from "../shared/site";
import { bundle, type Collection, type Item, unbundle } from "../shared/store/collection";
import { msg, Refusal } from "../shared/words";
import { type Keys, seal, unseal } from "./seal";

/** The server's one call, as docs/sync.md gives it. */
export interface Request {
  vault: string;
  after?: string;
  batch?: string;
  drop?: string;
  wait?: boolean;
  end?: "changed" | "deleted";
}

export interface Reply {
  stored: boolean;
  batches: string[];
  cursor: string;
  more: boolean;
  lost: boolean;
  bytes: number;
  ended?: "changed" | "deleted";
}

/** It rejects with a Refusal. */
export type Transport = (request: Request, signal?: AbortSignal) => Promise<Reply>;

/** Longer than the server holds a waiting read, and than a slow line takes for a page of batches. */
const patienceMs = 90_000;
/** A browser finishes a request of up to 64 KB after its page has closed. */
const keepaliveBytes = 60_000;

export function overHttp(address = siteLink("api/sync")): Transport {
  return async (request, signal = AbortSignal.timeout(patienceMs)) => {
    const body = JSON.stringify(request);
    const keepalive = Boolean(request.batch) && body.length < keepaliveBytes;
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive, signal };
    const response = await fetch(address, sent).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok || !answer) throw new Refusal(answer?.words ?? msg("sync.unreachable"));
    return answer;
  };
}

const batchVersion = 1;

/** Sealed, that stays under the 1 MB which proxies often allow a request. */
const batchCharacters = 600_000;

/** Splits items into what fits a batch. */
export function inBatches(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = JSON.stringify(item.value).length + item.key.length;
    if (size > room) {
      batches.push([]);
      room = batchCharacters;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}

export const sealItems = (keys: Keys, items: Item[]): Promise<string> =>
  seal(keys, JSON.stringify({ version: batchVersion, collections: bundle(items) }));

export async function unsealItems(keys: Keys, batch: string, collections: Collection<unknown>[]): Promise<Item[]> {
  // A batch that the server's disk has spoilt is past saving, and must not stop those after it.
  const text = await unseal(keys, batch).catch(() => undefined);
  if (text === undefined) return [];
  try {
    const { version, collections: bundled } = JSON.parse(text);
    if (version === batchVersion) return unbundle(collections, bundled);
  } catch {
    // It has a collection or a field that this release does not know.
  }
  throw new Refusal(msg("sync.newer"));
}
