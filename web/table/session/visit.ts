import { effect, untracked } from "@preact/signals";
import { HostedGame } from "../net/hosted";
import type { State } from "../protocol";
import { hosted, latestFirst } from "../stored/hosted";
import { formerToken, keepSeat, seats, seatTokens } from "../stored/seats";
import { keepGame } from "./finish";
import { RoomMemory } from "./memory";
import { Session } from "./session";
import type { Tabletop } from "./tabletop";

/** A room that is open in this tab, and is being saved. */
export interface Visit {
  /** The player's own. Round one phone it looks on, and is never sent a hand. */
  session: Session;
  /** Round one phone: each person's session by seat, and none for a bot. */
  people?: (Session | undefined)[];
  /** Set if this browser hosts it. */
  game?: HostedGame;
  close(): void;
}

const isSeated = ({ you, can }: State) => you > 0 || Boolean(can.withdraw);

/** Opens a server's room. `linkedToken` is that of a private link. */
export async function visitFriends(tabletop: Tabletop, room: string, linkedToken?: string): Promise<Visit> {
  const { store, clock, server } = tabletop;
  const memory = new RoomMemory(tabletop, room);
  await Promise.all([memory.load(), store.fetch(seats, room)]);
  const ownToken = () => linkedToken ?? seatTokens(store, room)[0] ?? formerToken(store, room);
  const session = new Session(server, room, memory, clock, ownToken);

  session.listeners.on("news", ({ state }) => {
    const own = seatTokens(store, room);
    // A private link to another seat must not make that seat this browser's too.
    if (own.length === 0 || own.includes(session.token))
      keepSeat(store, room, session.token, isSeated(state), clock.now());
    const { result, record } = state.game ?? {};
    if (result?.you && record) void keepGame(store, room, result, record);
  });

  // Another tab or device may take a seat, with a token that this one has not used yet.
  const stopFollowing = effect(() => {
    const [token] = seatTokens(store, room);
    const state = session.state.peek();
    if (!token || linkedToken || !state || isSeated(state) || token === session.token) return;
    untracked(() => session.connection.connect());
  });

  function close(): void {
    stopFollowing();
    session.connection.close();
  }
  return { session, close };
}

function kindOf({ tutorial, practice, oneDevice }: State): string {
  return tutorial ? "tutorial" : practice ? "practice" : oneDevice ? "oneDevice" : "bots";
}

/** Opens a game that this browser hosts, if it has one that can be played. `fork` is one of its moves. */
export async function visitHosted(tabletop: Tabletop, room: string, fork?: string): Promise<Visit | undefined> {
  const { store, clock, browser } = tabletop;
  const memory = new RoomMemory(tabletop, room);
  const [kept] = await Promise.all([store.fetch(hosted, room), memory.load()]);
  const logs = kept?.logs.filter(({ events }) => events).sort(latestFirst) ?? [];
  const log = logs.find(({ moves }) => fork && moves.includes(fork)) ?? logs[0];
  if (!kept || !log) return undefined;

  const { token, tokens } = kept;
  const game = new HostedGame(tabletop, browser, room, { token, tokens }, log);
  const sit = (seatToken?: string) => new Session(game, room, memory, clock, () => seatToken);
  const session = sit(tokens ? undefined : token);
  const people = tokens?.map((personal) => (personal ? sit(personal) : undefined));

  session.listeners.on("news", async ({ state }) => {
    const { result, record, position } = state.game ?? {};
    // A game is listed as unfinished until its record is safe.
    if (result && record) await keepGame(store, room, result, record, game.log.peek().moves.at(-1));
    if (state !== session.state.peek()) return;
    const { names, you } = session.roster.peek();
    // A lesson of a minute is never left waiting in the list.
    const turn = state.tutorial && memory.rung ? 0 : (position?.turn ?? 0);
    game.keepSummary({ names, you, turn, kind: kindOf(state), rung: memory.rung });
  });

  function close(): void {
    game.close();
    for (const each of [session, ...(people ?? [])]) each?.connection.close();
  }
  return { session, people, game, close };
}
