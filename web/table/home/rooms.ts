import { useEffect, useState } from "preact/hooks";
import { usePage } from "../../shared/page/page";
import { hostSetting } from "../../shared/site";
import { server } from "../net/server";
import { allSeats } from "../stored/seats";
import { type GoneRoom, type Row, roomRows } from "./rows";

const refreshMs = 60_000;

/** The player's rooms on the server. */
export interface Rooms {
  rows: Row[];
  gone: GoneRoom[];
  /** The server could not say how they stand. */
  unknown?: boolean;
}

/** Keeps them fresh for as long as the page is in view. */
export function useRooms(): Rooms {
  const page = usePage();
  const tickets = hostSetting("serverless") ? [] : allSeats(page.store);
  const [rooms, setRooms] = useState<Rooms>({ rows: [], gone: [] });
  useEffect(() => {
    const stopped = new AbortController();
    async function refresh(): Promise<void> {
      const found = await roomRows(page, server, tickets).catch(() => ({ rows: [], gone: [], unknown: true }));
      if (!stopped.signal.aborted) setRooms(found);
    }
    const refreshIfSeen = () => document.hidden || refresh();
    void refresh();
    const timer = setInterval(refreshIfSeen, refreshMs);
    document.addEventListener("visibilitychange", refreshIfSeen, stopped);
    addEventListener("online", refreshIfSeen, stopped);
    return () => {
      stopped.abort();
      clearInterval(timer);
    };
  }, [JSON.stringify(tickets)]);
  return rooms;
}
