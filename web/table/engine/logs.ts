import { savedRooms } from "./saved";

const mostKept = 60;

/** The logs of the rooms that this worker hosts. Where the browser will store nothing, play goes on from memory. */
export class Logs {
  private readonly known = new Map<string, string[]>();
  private readonly otherTabs = new BroadcastChannel("diplomat.table");

  constructor(
    appendedElsewhere: (room: string, events: number) => void,
    private readonly unsaved: () => void,
  ) {
    this.otherTabs.onmessage = ({ data }: MessageEvent<[string, number]>) => appendedElsewhere(...data);
  }

  /** A room's events, which are none if there is no such room. */
  async load(room: string): Promise<string[]> {
    const saved = await savedRooms()
      .then((database) => database.get("rooms", room))
      .catch(() => undefined);
    if (saved && saved.events.length > (this.known.get(room)?.length ?? 0)) this.known.set(room, saved.events);
    return this.known.get(room) ?? [];
  }

  /** Adds to a log of `after` events. It resolves with false if another tab has added to it first. */
  async append(room: string, after: number, added: string[]): Promise<boolean> {
    const events = [...(this.known.get(room) ?? []).slice(0, after), ...added];
    try {
      const { store, done } = (await savedRooms()).transaction("rooms", "readwrite");
      done.catch(() => {});
      if (((await store.get(room))?.events.length ?? 0) > after) return false;
      await store.put({ room, updated: Date.now(), events });
      const oldest = after === 0 ? (await store.index("updated").getAllKeys()).slice(0, -mostKept) : [];
      await Promise.all([...oldest.map((key) => store.delete(key)), done]);
      this.otherTabs.postMessage([room, events.length]);
    } catch {
      this.unsaved();
    }
    this.known.set(room, events);
    return true;
  }
}
