import { maxStatuses, type RoomStatus, type Ticket } from "../protocol";
import type { Server } from "./host";

/** How each of some seats' rooms stands. */
export async function statusesOf(server: Server, tickets: Ticket[]): Promise<{ token: string; status: RoomStatus }[]> {
  const statuses: RoomStatus[] = [];
  for (let i = 0; i < tickets.length; i += maxStatuses) {
    statuses.push(...(await server.call("status", { rooms: tickets.slice(i, i + maxStatuses) })).rooms);
  }
  return statuses.map((status, i) => ({ status, token: tickets[i]?.token ?? "" }));
}
