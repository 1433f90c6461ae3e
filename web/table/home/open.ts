import { storageFailing } from "../../shared/storage";
import { gamePath, roomPath, seatPath } from "../links";
import type { Host } from "../net/host";
import type { NewRoom } from "../protocol";
import { goTo } from "../route";
import { keepVisit, type Visit } from "../stored";

/** Makes a room and shows it. It rejects with a sentence for the player. */
export async function openRoom(
  host: Host,
  order: NewRoom,
  how: "push" | "replace",
  about?: Partial<Visit>,
): Promise<void> {
  const { room, token, tokens } = await host.call("rooms", order);
  keepVisit(room, { token, tokens, seated: true, local: host.local, ...about });
  if (host.local) goTo(gamePath(room), how);
  else goTo(storageFailing.value ? seatPath(room, token) : roomPath(room), how);
}
