// What every page knows of pairing. The code that pairs and syncs is in web/devices, and loads only when it is needed.
import * as v from "valibot";
import { hostSetting } from "../site";
import type { Label, Message } from "../words";
import type { Collection } from "./collection";
import type { Holdings } from "./holdings";
import { type Latest, latest, latestSchema, replacing, whole } from "./merges";
import type { Store } from "./store";

const parts = {
  /** `device` names this browser among the others. `retiring` are earlier codes, which must never work again. */
  pairing: v.object({ code: v.string(), device: v.string(), retiring: v.array(v.string()) }),
  /** How far this browser has read the server's copy, and sent its own changes. `baseBytes` is the copy's least size. */
  progress: v.object({ code: v.string(), cursor: v.string(), sent: whole, baseBytes: whole }),
  /** When it last worked, and why it does not now. */
  status: v.object({
    succeeded: v.optional(whole),
    trouble: v.optional(v.custom<Message>((said) => typeof said === "object")),
  }),
  /** Why another device ended this one's pairing. */
  ended: v.picklist(["changed", "deleted", "removed"]),
};

type Parts = { [Part in keyof typeof parts]: v.InferOutput<(typeof parts)[Part]> };
export type Pairing = Parts["pairing"];
export type Progress = Parts["progress"];
export type Ending = Parts["ended"];

/** By the names of the parts. It never leaves this browser. */
export const pairingState: Collection<Latest<unknown>> = {
  name: "pairing",
  reach: "browser",
  schema: latestSchema(v.unknown()),
  merge: latest,
};

/** The names of the paired devices, by a tag of their code and then their own. One that was unpaired has none. */
export const devices: Collection<Latest<string | null>> = {
  name: "devices",
  reach: "devices",
  schema: latestSchema(v.nullable(v.string())),
  merge: latest,
};

export const pairingHoldings: Holdings = {
  collections: [pairingState, devices],
  earlierKeys: [],
  readEarlierExport: () => [],
};

/** Load `pairingState` first. */
export function pairingPart<Part extends keyof Parts>(store: Store, part: Part): Parts[Part] | undefined {
  const { success, output } = v.safeParse(parts[part], store.get(pairingState, part)?.value);
  return success ? (output as Parts[Part]) : undefined;
}

export function setPairingPart<Part extends keyof Parts>(store: Store, part: Part, value: Parts[Part] | null): void {
  store.put(pairingState, part, replacing(store.get(pairingState, part), value, Date.now()));
}

/** Why devices cannot be paired on this site, if they cannot. */
export function pairingObstacle(): Label | undefined {
  if (hostSetting("serverless")) return "sync.noServer";
  if (hostSetting("no-sync")) return "sync.turnedOff";
  return isSecureContext ? undefined : "sync.plainHttp";
}
