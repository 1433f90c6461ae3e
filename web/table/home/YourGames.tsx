import "./your-games.css";
import { ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { replayPath, roomPath } from "../links";
import { server } from "../net/server";
import { maxStatuses, type RoomStatus } from "../protocol";
import { finishedGames, forgetVisit, visits } from "../stored";
import { counted, listed, nameOf, outcome, type Roster } from "../words";

const shownAtFirst = 4;

interface Row {
  href: string;
  title: string;
  detail: string;
  when: number;
  open?: boolean;
  urgent?: boolean;
}

function others({ names, you }: Roster): string {
  const present = names.filter((name, i) => name && i + 1 !== you);
  return present.length ? `with ${listed(present)}` : "nobody else yet";
}

function roomRow(status: RoomStatus): Row {
  const { phase, turn, you, tutorial } = status;
  const urgent = phase === "playing" && turn === you;
  const playing = urgent ? "Your turn" : `${nameOf(status, turn)}’s turn`;
  const title = phase === "lobby" ? "Waiting to deal" : phase === "over" ? outcome(status, status) : playing;
  const detail = tutorial ? "the tutorial" : others(status);
  return { href: roomPath(status.room), title, detail, when: status.updated, open: phase !== "over", urgent };
}

async function roomRows(): Promise<Row[]> {
  const tickets = visits().flatMap(({ id, token, seated, local }) => (seated && !local ? [{ room: id, token }] : []));
  const rows: Row[] = [];
  for (let i = 0; i < tickets.length; i += maxStatuses) {
    for (const status of (await server.call("status", { rooms: tickets.slice(i, i + maxStatuses) })).rooms) {
      const kept = finishedGames().some(
        (game) => game.room === status.room && game.sets.join() === status.sets?.join(),
      );
      if (status.phase === "gone") forgetVisit(status.room);
      else if (status.you && !(status.phase === "over" && (kept || status.tutorial))) rows.push(roomRow(status));
    }
  }
  return rows;
}

function finishedRows(): Row[] {
  return finishedGames().map((game) => ({
    href: replayPath(game.packed, game.you),
    title: outcome(game, game),
    detail: `you took ${counted(game.sets[game.you - 1] ?? 0, "set")}, ${others(game)}`,
    when: game.seen,
  }));
}

const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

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
  const rows = [...rooms, ...finishedRows()].sort(
    (a, b) => Number(b.open ?? 0) - Number(a.open ?? 0) || b.when - a.when,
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
                  {day.format(row.when)} · {row.detail}
                </span>
              </span>
              {row.open ? "Resume" : "Replay"}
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
