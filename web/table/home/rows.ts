import type { Page } from "../../shared/page/page";
import type { Store } from "../../shared/store/store";
import { gamePath, replayPath, roomPath, seatPath } from "../links";
import type { Server } from "../net/host";
import { statusesOf } from "../net/statuses";
import type { RoomStatus, Ticket } from "../protocol";
import { isNew, keepGame } from "../session/finish";
import type { HostedLog } from "../stored/hosted";
import { finishedGames } from "../stored/results";
import { keepSeat, seatTokens } from "../stored/seats";
import { counted, listed, nameOf, outcome, type Roster } from "../words";

/** One line of the list of games. */
export interface Row {
  href: string;
  title: string;
  detail: string;
  when: number;
  action: "Resume" | "Return" | "Replay";
  urgent?: boolean;
  /** Of the turn, if a clock runs. */
  msLeft?: number;
  /** Set for a game that can be discarded. */
  log?: HostedLog;
}

function others({ names, you }: Roster): string {
  const present = names.filter((name, i) => name && i + 1 !== you);
  return present.length ? `with ${listed(present)}` : "nobody else yet";
}

const turnTitle = (turn: number, roster: Roster): string =>
  turn === roster.you ? "Your turn" : `${nameOf(roster, turn)}’s turn`;

function roomTitle(status: RoomStatus): string {
  const { phase, turn, queued, standIn, strangers } = status;
  if (queued) return "Waiting for the next game";
  if (phase === "lobby") return strangers ? "Waiting for players" : "Waiting to deal";
  // A result that is the player's has a row of its own.
  const last = status.games?.at(-1);
  if (phase === "over") return last?.seat && !last.you ? outcome(last, last) : "Between games";
  return standIn ? "A bot is playing for you" : turnTitle(turn, status);
}

function roomRow(status: RoomStatus, href: string): Row {
  const { phase, turn, you, tutorial, standIn, clockMs } = status;
  const urgent = phase === "playing" && turn === you && !standIn;
  return {
    href,
    title: roomTitle(status),
    detail: tutorial ? "the tutorial" : others(status),
    when: status.updated,
    action: phase === "over" ? "Return" : "Resume",
    urgent,
    msLeft: clockMs,
  };
}

/** A room that the server no longer has open. */
export interface GoneRoom extends Ticket {
  reason: string;
}

/** Asks the server about the player's rooms, and keeps the games that ended while they were away. */
export async function roomRows(
  { store, clock }: Page,
  server: Server,
  tickets: Ticket[],
): Promise<{ rows: Row[]; gone: GoneRoom[] }> {
  const [rows, gone]: [Row[], GoneRoom[]] = [[], []];
  for (const { status, token } of await statusesOf(server, tickets)) {
    const { room, phase, games = [], reason = "" } = status;
    for (const game of games) {
      if (!game.you || !(await isNew(store, room, game))) continue;
      await keepGame(store, room, game, (await server.call("record", { room, token, number: game.number })).record);
    }
    const href = seatTokens(store, room)[0] === token ? roomPath(room) : seatPath(room, token);
    if (phase !== "gone") {
      if ((status.you || status.queued) && !(phase === "over" && status.tutorial)) rows.push(roomRow(status, href));
    } else if (status.expired && finishedGames(store).some((game) => game.room === room)) {
      // Every room ends so, and its games are listed.
      keepSeat(store, room, token, false, clock.now());
    } else {
      gone.push({ room, token, reason });
    }
  }
  return { rows, gone };
}

const localKinds: Record<string, string> = {
  tutorial: "the tutorial",
  practice: "practice",
  oneDevice: "round one phone",
};

export function hostedRow(log: HostedLog): Row {
  const { room, fork, summary, updated } = log;
  const row = { href: gamePath(room, fork), when: updated, action: "Resume" as const, log };
  if (!summary) return { ...row, title: "Just dealt", detail: "not opened yet" };
  const { turn, you, kind, rung } = summary;
  const detail = localKinds[kind] ?? (rung ? "on the ladder" : others(summary));
  return { ...row, title: turnTitle(turn, summary), detail, urgent: turn === you };
}

export function finishedRows(store: Store): Row[] {
  return finishedGames(store).map((game) => ({
    href: replayPath(game.packed, game.you),
    title: outcome(game, game),
    detail: game.you ? `you took ${counted(game.sets[game.you - 1] ?? 0, "set")}, ${others(game)}` : "round one phone",
    action: "Replay",
    when: game.seen,
  }));
}
