import "./your-games.css";
import { ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { hostSetting } from "../../shared/site";
import { gamePath, replayPath, roomPath } from "../links";
import { server } from "../net/server";
import { maxStatuses, type RoomStatus } from "../protocol";
import { isNew, keepGame } from "../results";
import { finishedGames, forgetVisit, visits, visitTo } from "../stored";
import { counted, listed, nameOf, outcome, type Roster } from "../words";

const shownAtFirst = 4;

interface Row {
  href: string;
  title: string;
  detail: string;
  when: number;
  action: "Resume" | "Return" | "Replay";
  urgent?: boolean;
}

function others({ names, you }: Roster): string {
  const present = names.filter((name, i) => name && i + 1 !== you);
  return present.length ? `with ${listed(present)}` : "nobody else yet";
}

const turnTitle = (turn: number, roster: Roster): string =>
  turn === roster.you ? "Your turn" : `${nameOf(roster, turn)}’s turn`;

function roomRow(status: RoomStatus): Row {
  const { phase, turn, you, tutorial } = status;
  return {
    href: roomPath(status.room),
    title: phase === "lobby" ? "Waiting to deal" : phase === "over" ? "Between games" : turnTitle(turn, status),
    detail: tutorial ? "the tutorial" : others(status),
    when: status.updated,
    action: phase === "over" ? "Return" : "Resume",
    urgent: phase === "playing" && turn === you,
  };
}

/** Asks the server about this browser's rooms, and keeps the games that ended while it was away. */
async function roomRows(): Promise<Row[]> {
  const tickets = visits().flatMap(({ id, token, seated, local }) => (seated && !local ? [{ room: id, token }] : []));
  const rows: Row[] = [];
  for (let i = 0; i < tickets.length && !hostSetting("serverless"); i += maxStatuses) {
    for (const status of (await server.call("status", { rooms: tickets.slice(i, i + maxStatuses) })).rooms) {
      const { room, phase, games = [] } = status;
      for (const game of games.filter((game) => game.you && isNew(room, game))) {
        const { record } = await server.call("record", {
          room,
          token: visitTo(room)?.token ?? "",
          number: game.number,
        });
        await keepGame(room, game, record);
      }
      if (phase === "gone") forgetVisit(room);
      else if (status.you && !(phase === "over" && status.tutorial)) rows.push(roomRow(status));
    }
  }
  return rows;
}

const localKinds: Record<string, string> = {
  tutorial: "the tutorial",
  practice: "practice",
  oneDevice: "round one phone",
};

function localRows(): Row[] {
  return visits().flatMap(({ id, summary, seen, rung }) => {
    if (!summary?.turn) return [];
    const { turn, you, kind } = summary;
    const detail = localKinds[kind] ?? (rung ? "on the ladder" : others(summary));
    return [
      {
        href: gamePath(id),
        title: turnTitle(turn, summary),
        detail,
        when: seen,
        action: "Resume",
        urgent: turn === you,
      },
    ];
  });
}

function finishedRows(): Row[] {
  return finishedGames().map((game) => ({
    href: replayPath(game.packed, game.you),
    title: outcome(game, game),
    detail: game.you ? `you took ${counted(game.sets[game.you - 1] ?? 0, "set")}, ${others(game)}` : "round one phone",
    action: "Replay",
    when: game.seen,
  }));
}

const timeOf = (when: number): string =>
  new Date(when).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

/** The games that this browser has a seat in, and those that it has finished. */
export function YourGames() {
  const [rooms, setRooms] = useState<Row[]>([]);
  const [all, setAll] = useState(false);
  useEffect(() => {
    // With the server out of reach, the finished games are still worth showing.
    const refresh = () => roomRows().then(setRooms, () => {});
    const returned = (event: PageTransitionEvent) => event.persisted && refresh();
    refresh();
    addEventListener("pageshow", returned);
    return () => removeEventListener("pageshow", returned);
  }, []);
  const rows = [...rooms, ...localRows(), ...finishedRows()].sort(
    (a, b) => Number(b.action === "Resume") - Number(a.action === "Resume") || b.when - a.when,
  );
  if (!rows.length) return null;
  return (
    <section class="your-games" aria-labelledby="your-games">
      <h2 id="your-games">Your table games</h2>
      <ul>
        {rows.slice(0, all ? undefined : shownAtFirst).map((row) => (
          <li key={row.href}>
            <a href={row.href} class={classes(row.urgent && "urgent")}>
              <span class="game-words">
                <b>{row.title}</b>
                <span class="note">
                  {timeOf(row.when)} · {row.detail}
                </span>
              </span>
              {row.action}
              <ChevronRight size={18} aria-hidden="true" />
            </a>
          </li>
        ))}
      </ul>
      {!all && rows.length > shownAtFirst && (
        <Button variant="ghost" size="small" onClick={() => setAll(true)}>
          Show all {rows.length}
        </Button>
      )}
    </section>
  );
}
