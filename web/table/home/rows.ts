import type { Page } from "../../shared/page/page";
import { hostSetting } from "../../shared/site";
import type { Store } from "../../shared/store/store";
import { gamePath, replayPath, roomPath, seatPath } from "../links";
import type { Caller } from "../net/host";
import { maxStatuses, type RoomStatus, type Ticket } from "../protocol";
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
  /** Set for a game that can be discarded. */
  log?: HostedLog;
}

function others({ names, you }: Roster): string {
  const present = names.filter((name, i) => name && i + 1 !== you);
  return present.length ? `with ${listed(present)}` : "nobody else yet";
}

const turnTitle = (turn: number, roster: Roster): string =>
  turn === roster.you ? "Your turn" : `${nameOf(roster, turn)}’s turn`;

function roomRow(status: RoomStatus, href: string): Row {
  const { phase, turn, you, tutorial } = status;
  return {
    href,
    title: phase === "lobby" ? "Waiting to deal" : phase === "over" ? "Between games" : turnTitle(turn, status),
    detail: tutorial ? "the tutorial" : others(status),
    when: status.updated,
    action: phase === "over" ? "Return" : "Resume",
    urgent: phase === "playing" && turn === you,
  };
}

/** Asks the server about the player's rooms, and keeps the games that ended while they were away. */
export async function roomRows({ store, clock }: Page, server: Caller, tickets: Ticket[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (let i = 0; i < tickets.length && !hostSetting("serverless"); i += maxStatuses) {
    const { rooms } = await server.call("status", { rooms: tickets.slice(i, i + maxStatuses) });
    for (const [n, status] of rooms.entries()) {
      const [{ room, phase, games = [] }, token] = [status, tickets[i + n]?.token ?? ""];
      for (const game of games) {
        if (!game.you || !(await isNew(store, room, game))) continue;
        await keepGame(store, room, game, (await server.call("record", { room, token, number: game.number })).record);
      }
      const href = seatTokens(store, room)[0] === token ? roomPath(room) : seatPath(room, token);
      if (phase === "gone") keepSeat(store, room, token, false, clock.now());
      else if (status.you && !(phase === "over" && status.tutorial)) rows.push(roomRow(status, href));
    }
  }
  return rows;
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
