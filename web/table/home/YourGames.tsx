import "./your-games.css";
import { ChevronRight, Trash2, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { usePage } from "../../shared/page/page";
import { timeInWords } from "../../shared/time";
import { server } from "../net/server";
import { dropEvents, type HostedLog, restoreEvents, unfinishedLogs } from "../stored/hosted";
import { allSeats } from "../stored/seats";
import { finishedRows, hostedRow, type Row, roomRows } from "./rows";

const shownAtFirst = 4;

function useRoomRows(): Row[] {
  const page = usePage();
  const tickets = allSeats(page.store);
  const [rows, setRows] = useState<Row[]>([]);
  useEffect(() => {
    // With the server out of reach, the other games are still worth showing.
    const refresh = () => roomRows(page, server, tickets).then(setRows, () => {});
    const returned = (event: PageTransitionEvent) => event.persisted && refresh();
    refresh();
    addEventListener("pageshow", returned);
    return () => removeEventListener("pageshow", returned);
  }, [JSON.stringify(tickets)]);
  return rows;
}

/** A discarded game keeps its row, and can be brought back, for as long as the page is open. */
function GameRow({ row, discarded, onToggle }: { row: Row; discarded: boolean; onToggle: () => void }) {
  const words = (
    <span class="game-words">
      <b>{discarded ? "Discarded" : row.title}</b>
      <span class="note">
        {timeInWords(row.when)} · {row.detail}
      </span>
    </span>
  );
  const label = discarded ? "Undo discarding this game" : "Discard this game";
  return (
    <li class={classes(row.urgent && !discarded && "urgent", discarded && "discarded")}>
      {discarded ? (
        words
      ) : (
        <a href={row.href}>
          {words}
          {row.action}
          <ChevronRight size={18} aria-hidden="true" />
        </a>
      )}
      {row.log && (
        <CostlyButton
          size="small"
          variant="ghost"
          class="icon-only"
          icon={discarded ? Undo2 : Trash2}
          aria-label={label}
          title={label}
          onClick={onToggle}
        />
      )}
    </li>
  );
}

const isSameLog = (a: HostedLog, b?: HostedLog) => a.room === b?.room && a.moves.at(-1) === b.moves.at(-1);

/** The games that the player has a seat in, and those that they have finished. */
export function YourGames() {
  const { store } = usePage();
  const [all, setAll] = useState(false);
  const [discarded, setDiscarded] = useState<HostedLog[]>([]);
  const isDiscarded = (log?: HostedLog) => discarded.some((other) => isSameLog(other, log));
  function toggle(log?: HostedLog): void {
    if (!log) return;
    (isDiscarded(log) ? restoreEvents : dropEvents)(store, log);
    setDiscarded(isDiscarded(log) ? discarded.filter((other) => !isSameLog(other, log)) : [...discarded, log]);
  }
  const logs = [...unfinishedLogs(store).filter((log) => !isDiscarded(log)), ...discarded];
  const rows = [...useRoomRows(), ...logs.map(hostedRow), ...finishedRows(store)].sort(
    (a, b) => Number(b.action === "Resume") - Number(a.action === "Resume") || b.when - a.when,
  );
  if (!rows.length) return null;
  return (
    <section class="your-games" aria-labelledby="your-games">
      <h2 id="your-games">Your table games</h2>
      <ul>
        {rows.slice(0, all ? undefined : shownAtFirst).map((row) => (
          <GameRow key={row.href} row={row} discarded={isDiscarded(row.log)} onToggle={() => toggle(row.log)} />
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
