import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { entries, type Latest, latest, latestSchema, replacing } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { msg } from "../../shared/words";

/** Whether each token has a seat. A token cannot be had again, so one that has lost its seat is kept too. */
type Tokens = Record<string, Latest<boolean>>;

export const tokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/));

/** The player's seats in a server's rooms, by room. Watching stores nothing. */
export const seats: Collection<Tokens> = {
  name: "table.seats",
  reach: "devices",
  secret: true,
  counted: (n) => msg("backup.seats", { n }),
  schema: v.record(tokenSchema, latestSchema(v.boolean())),
  merge: entries(latest),
  isArchived: (tokens) => Object.values(tokens).every(({ value }) => !value),
};

/** The first taken comes first. There are two only where two devices sat down apart, and were then joined. */
function tokensIn(tokens: Tokens, seated: boolean): string[] {
  return Object.entries(tokens)
    .filter(([, { value }]) => value === seated)
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([token]) => token);
}

export const seatTokens = (store: Store, room: string): string[] => tokensIn(store.get(seats, room) ?? {}, true);

export const formerToken = (store: Store, room: string) => tokensIn(store.get(seats, room) ?? {}, false).at(-1);

export const allSeats = (store: Store): { room: string; token: string }[] =>
  store.entries(seats).flatMap(([room, tokens]) => tokensIn(tokens, true).map((token) => ({ room, token })));

export function keepSeat(store: Store, room: string, token: string, seated: boolean, now: number): void {
  const old = store.get(seats, room)?.[token];
  if ((old?.value ?? false) !== seated) store.put(seats, room, { [token]: replacing(old, seated, now) });
}
