// What a player can do about pairing. Each rejects with a Refusal.
import type { Page } from "../shared/page/page";
import { newToken } from "../shared/random";
import { replacing } from "../shared/store/merges";
import { devices, pairingPart, setPairingPart } from "../shared/store/pairing";
import { msg, Refusal } from "../shared/words";
import { newCode } from "./code";
import { keysOf } from "./seal";
import { Sync, tagOf, unpair } from "./sync";
import type { Transport } from "./vault";

export interface Pairer extends Pick<Page, "store" | "clock"> {
  transport: Transport;
  /** As the other devices will list this one. */
  name: string;
}

/** Names a device in the list, or takes it off. */
function list({ store, clock }: Pairer, key: string, name: string | null): void {
  store.put(devices, key, replacing(store.get(devices, key), name, clock.now()));
}

async function pairWith(pairer: Pairer, code: string, retiring: string[] = []): Promise<void> {
  const { store } = pairer;
  const [tag, device] = [tagOf(await keysOf(code)), newToken()];
  unpair(store, null);
  setPairingPart(store, "pairing", { code, device, retiring });
  list(pairer, tag + device, pairer.name);
}

/** Makes a code, which other devices can then pair with. */
export const begin = (pairer: Pairer): Promise<void> => pairWith(pairer, newCode());

/** Pairs this device with those that have a code. */
export async function join(pairer: Pairer, code: string): Promise<void> {
  const { cursor, ended } = await pairer.transport({ vault: (await keysOf(code)).name });
  if (ended === "changed") throw new Refusal(msg("devices.codeChanged"));
  if (ended === "deleted") throw new Refusal(msg("devices.copyDeleted"));
  if (!cursor) throw new Refusal(msg("devices.unknownCode"));
  if (pairingPart(pairer.store, "pairing")?.code === code) return;
  await leave(pairer);
  await pairWith(pairer, code);
}

/** Another device hears of it when it is next online. It keeps the code, so a lost one needs `changeCode`. */
export const removeDevice = (pairer: Pairer, key: string): void => list(pairer, key, null);

/** Unpairs this device, even offline. Its games stay. */
export async function leave(pairer: Pairer): Promise<void> {
  const { store, transport } = pairer;
  const pairing = pairingPart(store, "pairing");
  if (!pairing) return;
  removeDevice(pairer, tagOf(await keysOf(pairing.code)) + pairing.device);
  await new Sync(store, transport).round().catch(() => {});
  unpair(store, null);
}

/** Gathers all that the old code holds, ends it, and fills a new one. */
export async function changeCode(pairer: Pairer): Promise<void> {
  const sync = new Sync(pairer.store, pairer.transport);
  const pairing = pairingPart(pairer.store, "pairing");
  if (!pairing) return;
  await sync.gather(pairing);
  await pairWith(pairer, newCode(), [...pairing.retiring, pairing.code]);
  await sync.round();
}

/** Gathers all that the server's copy holds, and deletes it. Every device keeps its games. */
export async function deleteCopy({ store, transport }: Pairer): Promise<void> {
  const pairing = pairingPart(store, "pairing");
  if (!pairing) return;
  await new Sync(store, transport).gather(pairing);
  await transport({ vault: (await keysOf(pairing.code)).name, end: "deleted" });
  unpair(store, null);
}
