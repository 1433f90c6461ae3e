import * as v from "valibot";
import { keyedSection, type Section } from "../shared/backup/section";
import { type SavedRoom, savedRooms } from "./engine/saved";

/** The logs of games that this browser hosts. A longer log replaces its own beginning. */
const localRooms: Section<SavedRoom[]> = {
  field: "tableLogs",
  schema: v.array(v.object({ room: v.string(), updated: v.number(), events: v.array(v.string()) })),
  gather: () =>
    savedRooms().then(
      (database) => database.getAll("rooms"),
      () => [],
    ),
  async merge(incoming) {
    const here = new Map((await localRooms.gather()).map(({ room, events }) => [room, events]));
    const longer = incoming.filter(({ room, events }) => {
      const kept = here.get(room) ?? [];
      return events.length > kept.length && kept.every((event, i) => event === events[i]);
    });
    const finish = async () => {
      for (const saved of longer) await (await savedRooms()).put("rooms", saved);
    };
    return { count: longer.length, finish };
  },
  nouns: ["saved table game", "saved table games"],
};

export const tableSections: Section<unknown>[] = [
  // Each of these is checked against its own schema whenever it is read.
  keyedSection({
    field: "table",
    prefix: "table.",
    schema: v.unknown(),
    nouns: ["item of the table game", "items of the table game"],
  }),
  localRooms,
];
