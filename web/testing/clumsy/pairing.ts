import { expect } from "vitest";
import { begin, join } from "../../devices/pair";
import { Sync } from "../../devices/sync";
import { bundle } from "../../shared/store/collection";
import { pairingPart } from "../../shared/store/pairing";
import { pick } from "./model";

const unreachable = () => Promise.reject(new Error("The server cannot be reached."));

/** What the line may do to a request. */
const mishaps = {
  lost: unreachable,
  unanswered: (request, { transport }) => transport(request).then(unreachable),
  doubled: (request, { transport }) => transport(request).then(() => transport(request)),
  late(request, world) {
    world.late.push(request);
    return unreachable();
  },
};

async function pair(tab, world) {
  if (pairingPart(tab.store, "pairing")) return;
  const pairer = { ...tab, transport: world.transport, name: "A browser" };
  await (world.code ? join(pairer, world.code) : begin(pairer));
  world.code = pairingPart(tab.store, "pairing").code;
}

/** A round that works, after which the device and the copy know the same. */
async function syncWell(tab, world) {
  await pair(tab, world);
  await new Sync(tab.store, world.transport).round();
  world.copy.learn(tab.device.model.facts);
  tab.device.model.learn(world.copy.facts);
}

export const acts = {
  /** A round in which one request comes to grief. Then one works, and any late requests arrive. */
  async sync(tab, n, world) {
    await pair(tab, world);
    const mishap = pick(Object.values(mishaps), n);
    let wait = Math.floor(n / 4) % 2;
    const line = (request) => (wait-- === 0 ? mishap(request, world) : world.transport(request));
    await new Sync(tab.store, line)
      .round()
      .catch((error) => expect(error.message).toBe("The server cannot be reached."));
    const late = world.late.splice(0, n % 3 === 0 ? undefined : 0);
    for (const request of late) await world.transport(request);
    await syncWell(tab, world);
  },
};

/** Once every device has been online, all hold the same, and nothing that any of them knew is lost. */
export async function expectAllEqual(world) {
  const held = [];
  for (const round of ["send", "send what following that caused", "read"]) {
    for (const device of world.devices) {
      const tab = await world.tabOn(device);
      await syncWell(tab, world);
      await world.settle();
      if (round !== "read") continue;
      await world.check();
      held.push(
        bundle((await tab.store.everything()).items.filter(({ collection }) => collection.reach === "devices")),
      );
    }
  }
  for (const other of held) expect(other).toEqual(held[0]);
}
