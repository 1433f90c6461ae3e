import { gamePath, seatPath } from "../links";
import type { NewRoom } from "../protocol";
import { hosted, movesAfter, shrinkFinished } from "../stored/hosted";
import { rooms } from "../stored/notes";
import { keepSeat } from "../stored/seats";
import type { Tabletop } from "./tabletop";

// Both make a room and return its path. They reject with a sentence for the player.

export async function makeFriendsRoom({ server, store, clock }: Tabletop, order: NewRoom): Promise<string> {
  const { room, token } = await server.call("rooms", order);
  keepSeat(store, room, token, true, clock.now());
  // The token leaves the address once the seat is known to be stored.
  return seatPath(room, token);
}

export async function makeHostedRoom(
  { browser, store, clock }: Tabletop,
  order: NewRoom,
  rung?: string,
): Promise<string> {
  const { room, token, tokens, events } = await browser.makeRoom(order);
  const log = { moves: movesAfter([], events), revision: 0, updated: clock.now(), events };
  store.put(hosted, room, { token, tokens, logs: [log] });
  if (rung) store.put(rooms, room, { rung });
  void store.load(hosted).then(() => shrinkFinished(store));
  return gamePath(room);
}

/** Makes a game in this browser, and shows it. */
export async function playHere(tabletop: Tabletop, order: NewRoom): Promise<void> {
  tabletop.goTo(await makeHostedRoom(tabletop, order), "push");
}
