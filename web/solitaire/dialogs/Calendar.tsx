import { ChevronLeft, ChevronRight, Crown } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { dateInWords, localDate, plural } from "../game/format";
import { openDaily } from "../game/open";
import { current } from "../game/session";
import { allResults, isWon } from "../storage/results";
import { GameTabs } from "./GameTabs";
import { closeDialog, leaveFor } from "./route";

const weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Days in a row that are won, up to today. Today's may still be to play. */
function daysInARow(won: Set<string | undefined>): number {
  const day = new Date();
  let run = Number(won.has(localDate(day)));
  for (day.setDate(day.getDate() - 1); won.has(localDate(day)); day.setDate(day.getDate() - 1)) run++;
  return run;
}

export function Calendar() {
  const [game, setGame] = useState(current().view.game);
  const [monthsBack, setMonthsBack] = useState(0);
  useEffect(() => {
    document.querySelector(".day[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const now = new Date();
  const today = localDate(now);
  const dayOf = (n: number) => new Date(now.getFullYear(), now.getMonth() - monthsBack, n, 12);
  const dates = Array.from({ length: 31 }, (_, i) => dayOf(i + 1))
    .filter((day) => day.getMonth() === dayOf(1).getMonth())
    .map((day) => localDate(day));
  const results = allResults(game);
  const begun = new Set(results.map((result) => result.daily));
  const won = new Set(results.filter(isWon).map((result) => result.daily));
  const play = (date: string) => leaveFor(() => openDaily(game, date));
  const actions = (
    <Button variant="primary" onClick={() => play(today)}>
      Play today's deal
    </Button>
  );
  return (
    <Dialog title="Daily deals" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <div class="month-head">
        <IconButton icon={ChevronLeft} label="Earlier month" onClick={() => setMonthsBack(monthsBack + 1)} />
        <h3 aria-live="polite">{dayOf(1).toLocaleDateString("en-GB", { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon={ChevronRight}
          label="Later month"
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="month">
        {weekdays.map((name) => (
          <span key={name} class="note" aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((date, i) => {
          const state = won.has(date) ? "won" : begun.has(date) ? "begun" : "";
          return (
            <button
              key={date}
              type="button"
              class={classes("day", state && `day-${state}`)}
              style={{ gridColumn: i === 0 ? `${dayOf(1).getDay() || 7}` : "" }}
              disabled={date > today}
              aria-current={date === today ? "date" : undefined}
              aria-label={dateInWords(date, "long") + (state && `, ${state}`)}
              onClick={() => play(date)}
            >
              {state === "won" && <Crown size={13} aria-hidden="true" />}
              {i + 1}
            </button>
          );
        })}
      </div>
      <p class="note">
        {dates.filter((date) => won.has(date)).length} won this month, and {plural(daysInARow(won), "day")} in a row.
        Everyone gets the same deal on the same date.
      </p>
    </Dialog>
  );
}
