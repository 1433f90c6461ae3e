import type { Store } from "../../shared/store/store";
import { pack } from "../links";
import type { Result } from "../protocol";
import { rosterOf } from "../roster";
import { rooms } from "../stored/notes";
import { records, tallies } from "../stored/results";

function opposition({ bots, you }: Result): string {
  const [level, other] = new Set(bots.filter((_, i) => i + 1 !== you));
  return bots.filter((bot) => !bot).length > 1 ? "friends" : other || !level ? "mixed" : level;
}

const idOf = (room: string, game: Result, lastMove?: string): string =>
  [room, game.number, lastMove ?? []].flat().join(".");

/** Whether a game has yet to be kept. Practice and the tutorial never are. */
export async function isNew(store: Store, room: string, game: Result, lastMove?: string): Promise<boolean> {
  return !game.practice && !game.tutorial && !(await store.fetch(records, idOf(room, game, lastMove)));
}

/** Keeps a finished game for its replay and, if it was the player's, for the statistics. */
export async function keepGame(
  store: Store,
  room: string,
  game: Result,
  record: string,
  lastMove?: string,
): Promise<void> {
  if (!(await isNew(store, room, game, lastMove))) return;
  const { you, players, sets, winners, ended, settings } = game;
  const [about, packed] = await Promise.all([store.fetch(rooms, room), pack(record)]);
  const id = idOf(room, game, lastMove);
  store.put(records, id, { room, ...rosterOf(game, you), players, sets, winners, seen: ended, packed });
  if (!you) return;
  store.put(tallies, id, {
    ended,
    against: opposition(game),
    ranks: settings.ranks,
    aids: settings.aids,
    players: players.length,
    sets: sets[you - 1] ?? 0,
    won: winners.includes(you),
    rung: about?.rung,
    hinted: about?.hinted?.includes(game.number) ?? false,
  });
}
