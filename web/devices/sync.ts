import type { Item } from "../shared/store/collection";
import { fingerprint, same } from "../shared/store/merges";
import {
  devices,
  type Ending,
  type Pairing,
  type Progress,
  pairingPart,
  setPairingPart,
} from "../shared/store/pairing";
import { combined, nameOf, type Store } from "../shared/store/store";
import { msg, Refusal } from "../shared/words";
import { type Keys, keysOf } from "./seal";
import { inBatches, type Reply, type Request, sealItems, type Transport, unsealItems } from "./vault";

/** The copy is replaced by a snapshot once it has grown by half, so all snapshots cost at most thrice the changes. */
const growthBeforeSnapshot = 1.5;
const bytesBeforeSnapshot = 256_000;

const travels = ({ collection }: Item) => collection.reach === "devices";

/** Starts the keys of one code's devices. */
export const tagOf = ({ name }: Keys): string => `${fingerprint(name)}.`;

/** The server has gone back to a backup, or lost the copy. */
class Lost extends Error {}

/** Another device has ended this pairing. */
class Ended extends Refusal {
  constructor(readonly why: Ending) {
    super(msg("sync.ended", { why }));
  }
}

export function unpair(store: Store, why: Ending | null): void {
  for (const part of ["pairing", "progress", "status"] as const) setPairingPart(store, part, null);
  setPairingPart(store, "ended", why);
}

/** One exchange with the server's copy. Any part of it may fail or be repeated, since all that it does is merge. */
class Exchange {
  cursor = "";
  bytes = 0;

  constructor(
    private readonly store: Store,
    private readonly transport: Transport,
    private readonly keys: Keys,
  ) {}

  /** Reads to the end, and returns what it read. With a signal it waits for news, until that is aborted. */
  async read(waiting?: AbortSignal): Promise<Item[]> {
    let { more, items } = await this.call({ wait: Boolean(waiting) }, waiting);
    const read = [items];
    while (more) {
      ({ more, items } = await this.call({}));
      read.push(items);
    }
    return read.flat();
  }

  /** With `drop`, the items take the place of everything up to that cursor. */
  async send(items: Item[], drop?: string): Promise<void> {
    const batches = inBatches(items);
    for (const [i, some] of batches.entries()) {
      const request = { batch: await sealItems(this.keys, some), drop: i === batches.length - 1 ? drop : undefined };
      // A batch is stored only at the end. Otherwise the reply is what others have added.
      while (!(await this.call(request)).stored);
    }
  }

  private async call(request: Omit<Request, "vault">, signal?: AbortSignal): Promise<Reply & { items: Item[] }> {
    const reply = await this.transport({ vault: this.keys.name, after: this.cursor, ...request }, signal);
    if (reply.ended) throw new Ended(reply.ended);
    if (reply.lost) throw new Lost();
    const known = this.store.collections.filter(({ reach }) => reach === "devices");
    const items = (await Promise.all(reply.batches.map((batch) => unsealItems(this.keys, batch, known)))).flat();
    if (items.length > 0) await this.store.merge(items, "device").catch(storageFailed);
    [this.cursor, this.bytes] = [reply.cursor, reply.bytes];
    return { ...reply, items };
  }
}

function storageFailed(): never {
  throw new Refusal(msg("storage.failed"));
}

/** Keeps the store in step with the server's copy, a round at a time. */
export class Sync {
  constructor(
    private readonly store: Store,
    private readonly transport: Transport,
  ) {}

  /**
   * Sends what this browser has changed, and merges what others have. With nothing to send, it waits for news until
   * `waiting` is aborted. It rejects with a Refusal.
   */
  async round(waiting?: AbortSignal): Promise<void> {
    const { store } = this;
    await store.refresh();
    const pairing = pairingPart(store, "pairing");
    if (!pairing) return;
    const keys = await keysOf(pairing.code);
    const isStillPaired = () => pairingPart(store, "pairing")?.code === pairing.code;
    const kept = pairingPart(store, "progress");
    try {
      const exchange = new Exchange(store, this.transport, keys);
      const progress = await (kept?.code === pairing.code
        ? this.goOn(exchange, kept, waiting)
        : this.join(exchange, pairing));
      if (isStillPaired() && progress.cursor !== kept?.cursor) setPairingPart(store, "progress", progress);
      if ((await store.fetch(devices, tagOf(keys) + pairing.device))?.value === null) throw new Ended("removed");
    } catch (error) {
      if (error instanceof Ended) return isStillPaired() ? unpair(store, error.why) : undefined;
      if (!(error instanceof Lost)) throw error;
      setPairingPart(store, "progress", null);
      await this.round();
    }
    // What could not be stored was not sent either.
    if (store.failing.peek()) storageFailed();
  }

  /** Merges the whole copy, and sends nothing, so it works even when the copy is full. */
  async gather({ code }: Pairing): Promise<void> {
    await new Exchange(this.store, this.transport, await keysOf(code)).read();
  }

  private async goOn(exchange: Exchange, progress: Progress, waiting?: AbortSignal): Promise<Progress> {
    exchange.cursor = progress.cursor;
    const { items, change } = await this.store.madeSince(progress.sent).catch(storageFailed);
    if (!items.some(travels)) await exchange.read(waiting);
    else await exchange.send(items.filter(travels));
    let baseBytes = Math.min(progress.baseBytes, exchange.bytes);
    if (items.some(travels) && exchange.bytes > baseBytes * growthBeforeSnapshot + bytesBeforeSnapshot) {
      await exchange.send(await this.everything(), exchange.cursor);
      baseBytes = exchange.bytes;
    }
    return { ...progress, cursor: exchange.cursor, sent: change, baseBytes };
  }

  /** Reads the whole copy, and sends all that it lacks. */
  private async join(exchange: Exchange, { code, retiring }: Pairing): Promise<Progress> {
    // A server that has gone back to a backup may have brought an old code back too.
    for (const old of retiring) await this.transport({ vault: (await keysOf(old)).name, end: "changed" });
    // Taken first, since on a new device it is still small.
    const sent = await this.store.lastChange().catch(storageFailed);
    const ours = await this.everything();
    const theirs = new Map(combined(await exchange.read()).map((item) => [nameOf(item), item.value]));
    const isLacking = (item: Item) => {
      const their = theirs.get(nameOf(item));
      return their === undefined || !same(their, item.collection.merge(their, item.value));
    };
    await exchange.send(ours.filter(isLacking));
    return { code, cursor: exchange.cursor, sent, baseBytes: exchange.bytes };
  }

  private async everything(): Promise<Item[]> {
    const { items, whole } = await this.store.everything();
    // A snapshot of only part would delete the rest.
    return whole ? items.filter(travels) : storageFailed();
  }
}
