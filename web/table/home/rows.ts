import type { Page } from "../../shared/page/page";
import type { Store } from "../../shared/store/store";
import { allOf, type Message, msg } from "../../shared/words";
import { gamePath, replayPath, roomPath, seatPath } from "../links";
import type { Server } from "../net/host";
import { statusesOf } from "../net/statuses";
import { nameOf, outcome, turnOf } from "../phrases";
import type { RoomStatus, Ticket } from "../protocol";
import { type Roster, rosterOf } from "../roster";
import { isNew, keepGame } from "../session/finish";
import type { HostedLog } from "../stored/hosted";
import { finishedGames } from "../stored/results";
import { keepSeat, seatTokens } from "../stored/seats";

/** One line of the list of games. */
export interface Row {
  href: string;
  title: Message;
  detail: Message;
  when: number;
  action: "games.resume" | "games.return" | "games.replay";
  urgent?: boolean;
  /** Of the turn, if a clock runs. */
  msLeft?: number;
  /** Set for a game that can be discarded. */
  log?: HostedLog;
}

function othersIn(roster: Roster): Message[] {
  return roster.names.flatMap((name, i) => (name && i + 1 !== roster.you ? nameOf(roster, i + 1) : []));
}

function company(roster: Roster): Message {
  const others = othersIn(roster);
  return others.length > 0 ? msg("games.with", { who: allOf(others) }) : msg("games.alone");
}

function roomTitle(status: RoomStatus): Message {
  const { phase, turn, queued, standIn, strangers } = status;
  if (queued) return msg("games.queued");
  if (phase === "lobby") return strangers ? msg("games.gathering") : msg("games.undealt");
  // A result that is the player's has a row of its own.
  const last = status.games?.at(-1);
  if (phase === "over") return last?.seat && !last.you ? outcome(last, rosterOf(last, 0)) : msg("games.between");
  return standIn ? msg("games.standIn") : turnOf(status, turn);
}

function roomRow(status: RoomStatus, href: string): Row {
  const { phase, turn, you, tutorial, standIn, clockMs } = status;
  const last = phase === "over" ? status.games?.at(-1) : undefined;
  const urgent = phase === "playing" && turn === you && !standIn;
  return {
    href,
    title: roomTitle(status),
    detail: tutorial ? msg("games.tutorial") : company(last ? rosterOf(last, you) : status),
    when: status.updated,
    action: phase === "over" ? "games.return" : "games.resume",
    urgent,
    msLeft: clockMs,
  };
}

/** A room that the server no longer has open. */
export interface GoneRoom extends Ticket {
  reason?: Message;
}

/** Asks the server about the player's rooms, and keeps the games that ended while they were away. */
export async function roomRows(
  { store, clock }: Page,
  server: Server,
  tickets: Ticket[],
): Promise<{ rows: Row[]; gone: GoneRoom[] }> {
  const [rows, gone]: [Row[], GoneRoom[]] = [[], []];
  for (const { status, token } of await statusesOf(server, tickets)) {
    const { room, phase, games = [], reasonWords: reason } = status;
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

const localKinds: Record<string, Message> = {
  tutorial: msg("games.tutorial"),
  practice: msg("games.practice"),
  oneDevice: msg("games.onePhone"),
};

export function hostedRow(log: HostedLog): Row {
  const { room, fork, summary, updated } = log;
  const row = { href: gamePath(room, fork), when: updated, action: "games.resume" as const, log };
  if (!summary) return { ...row, title: msg("games.justDealt"), detail: msg("games.unopened") };
  const { turn, you, kind, rung } = summary;
  const detail = localKinds[kind] ?? (rung ? msg("games.ladder") : company(summary));
  return { ...row, title: turnOf(summary, turn), detail, urgent: turn === you };
}

export function finishedRows(store: Store): Row[] {
  return finishedGames(store).map((game) => ({
    href: replayPath(game.packed, game.you),
    title: outcome(game, game),
    detail: game.you
      ? msg("games.took", { n: game.sets[game.you - 1] ?? 0, who: allOf(othersIn(game)) })
      : msg("games.onePhone"),
    action: "games.replay",
    when: game.seen,
  }));
}
