import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** A room that this browser hosts: its log, in the same events that a server stores. */
export interface SavedRoom {
  room: string;
  updated: number;
  events: string[];
}

interface Schema extends DBSchema {
  rooms: { key: string; value: SavedRoom; indexes: { updated: number } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** IndexedDB, and not localStorage, because a worker can reach it and two tabs' writes cannot cross. */
export async function savedRooms(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("diplomat.table", 1, {
    upgrade: (database) => database.createObjectStore("rooms", { keyPath: "room" }).createIndex("updated", "updated"),
  });
  return opened;
}
