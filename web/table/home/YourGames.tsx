import "./your-games.css";
import { ChevronRight, Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { usePage } from "../../shared/page/page";
import { timeOf } from "../../shared/time";
import { useWords } from "../../shared/words";
import { timeLeft } from "../phrases";
import { dropEvents, type HostedLog, restoreEvents, unfinishedLogs } from "../stored/hosted";
import { keepSeat } from "../stored/seats";
import type { Rooms } from "./rooms";
import { finishedRows, hostedRow, type Row } from "./rows";

const shownAtFirst = 4;

/** A discarded game keeps its row, and can be brought back, for as long as the page is open. */
function GameRow({ row, discarded, onToggle }: { row: Row; discarded?: boolean; onToggle?: () => void }) {
  const t = useWords();
  const words = (
    <span class="game-words">
      <b>{discarded ? t("games.discarded") : t(row.title)}</b>
      <span class="note">
        {row.msLeft ? t("games.timeLeft", { time: timeLeft(row.msLeft / 1000) }) : timeOf(t, row.when)} ·{" "}
        {t(row.detail)}
      </span>
    </span>
  );
  const label = discarded ? t("games.restore") : t("games.discard");
  return (
    <li class={classes(row.urgent && !discarded && "urgent", discarded && "discarded")}>
      {discarded ? (
        words
      ) : (
        <a href={row.href}>
          {words}
          {t(row.action)}
          <ChevronRight size={18} aria-hidden="true" />
        </a>
      )}
      {row.log && onToggle && (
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

/** The games in which other people wait for the player, the most pressing first. */
export function YourTurn({ rooms }: { rooms: Rooms }) {
  const t = useWords();
  const left = ({ msLeft = Number.MAX_VALUE }: Row) => msLeft;
  const rows = rooms.rows.filter((row) => row.urgent).sort((a, b) => left(a) - left(b) || a.when - b.when);
  if (!rows.length) return null;
  return (
    <section class="your-games your-turn" aria-label={t("games.yourTurn")}>
      <ul>
        {rows.map((row) => (
          <GameRow key={row.href} row={row} />
        ))}
      </ul>
    </section>
  );
}

/** The other games that the player has a seat in, and those that they have finished. `others` are of the solitaire. */
export function YourGames({ rooms, others }: { rooms: Rooms; others?: Row[] }) {
  const t = useWords();
  const { store, clock } = usePage();
  const [all, setAll] = useState(false);
  const [discarded, setDiscarded] = useState<HostedLog[]>([]);
  const isDiscarded = (log?: HostedLog) => discarded.some((other) => isSameLog(other, log));
  function toggle(log?: HostedLog): void {
    if (!log) return;
    (isDiscarded(log) ? restoreEvents : dropEvents)(store, log);
    setDiscarded(isDiscarded(log) ? discarded.filter((other) => !isSameLog(other, log)) : [...discarded, log]);
  }
  const logs = [...unfinishedLogs(store).filter((log) => !isDiscarded(log)), ...discarded];
  const rows = [
    ...rooms.rows.filter((row) => !row.urgent),
    ...logs.map(hostedRow),
    ...(others ?? []),
    ...finishedRows(store),
  ].sort((a, b) => Number(b.action === "games.resume") - Number(a.action === "games.resume") || b.when - a.when);
  if (!rows.length && !rooms.gone.length && !rooms.unknown) return null;
  return (
    <section class="your-games" aria-labelledby="your-games">
      <h2 id="your-games">{others ? t("games.all") : t("games.atTable")}</h2>
      {rooms.unknown && <p role="status">{t("games.offline")}</p>}
      <ul>
        {rooms.gone.map(({ room, token, reason }) => (
          <li key={token} class="discarded gone">
            <span class="game-words">
              <b>{t("games.gone")}</b>
              <span class="note">{reason && t(reason)}</span>
            </span>
            <Button size="small" variant="ghost" onClick={() => keepSeat(store, room, token, false, clock.now())}>
              {t("games.dismiss")}
            </Button>
          </li>
        ))}
        {rows.slice(0, all ? undefined : shownAtFirst).map((row) => (
          <GameRow key={row.href} row={row} discarded={isDiscarded(row.log)} onToggle={() => toggle(row.log)} />
        ))}
      </ul>
      {!all && rows.length > shownAtFirst && (
        <Button variant="ghost" size="small" onClick={() => setAll(true)}>
          {t("games.showAll", { n: rows.length })}
        </Button>
      )}
    </section>
  );
}
