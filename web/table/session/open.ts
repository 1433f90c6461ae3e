import { gamePath, seatPath } from "../links";
import { statusesOf } from "../net/statuses";
import type { NewRoom, Ticket } from "../protocol";
import { hosted, movesAfter, shrinkFinished } from "../stored/hosted";
import { rooms } from "../stored/notes";
import { allSeats, keepSeat, seats } from "../stored/seats";
import type { Tabletop } from "./tabletop";

// These find a seat and return its path. They reject with a sentence for the player.

function seatAt({ store, clock }: Tabletop, { room, token }: Ticket): string {
  keepSeat(store, room, token, true, clock.now());
  // The token leaves the address once the seat is known to be stored.
  return seatPath(room, token);
}

export async function makeFriendsRoom(tabletop: Tabletop, order: NewRoom): Promise<string> {
  return seatAt(tabletop, await tabletop.server.call("rooms", order));
}

/** Someone who waits at such a table already goes back to it, so that they cannot be seated against themselves. */
export async function takeOpenSeat(tabletop: Tabletop, slow: boolean): Promise<string> {
  const { server, store } = tabletop;
  await store.load(seats);
  const waiting = (await statusesOf(server, allSeats(store))).find(
    ({ status }) => status.strangers && status.phase === "lobby" && status.you && Boolean(status.slow) === slow,
  );
  // Asking with its token gives the same seat, or a new one if the table has let that go.
  return seatAt(tabletop, await server.call("tables", { slow, token: waiting?.token }));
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
