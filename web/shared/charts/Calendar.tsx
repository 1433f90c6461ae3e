import "./charts.css";
import { ChevronLeft, ChevronRight, Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes, IconButton } from "../Button";
import { usePage } from "../page/page";
import { dateOf, daysInARow, localDate, noonOf } from "../time";
import { useWords } from "../words";

/** 2024 began on a Monday. */
const weekdays = Array.from({ length: 7 }, (_, i) => new Date(2024, 0, i + 1, 12));

interface Props {
  /** Dates, as "2026-03-09". */
  won: ReadonlySet<string | undefined>;
  begun: ReadonlySet<string | undefined>;
  onPick: (date: string) => void;
  /** What a day with a crown is called. */
  wonWord?: "won" | "solved";
  /** What a day that was won shows in place of the crown. */
  prizeOf?: (date: string) => { icons: ComponentChildren; words: string };
}

/** A month of daily games, up to today. Its parts are spaced by a parent of class "stack". */
export function Calendar({ won, begun, onPick, wonWord = "won", prizeOf }: Props) {
  const t = useWords();
  const today = usePage().clock.today.value;
  const [monthsBack, setMonthsBack] = useState(0);
  useEffect(() => {
    document.querySelector(".day[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const now = noonOf(today);
  const dayOf = (n: number) => new Date(now.getFullYear(), now.getMonth() - monthsBack, n, 12);
  const dates = Array.from({ length: 31 }, (_, i) => dayOf(i + 1))
    .filter((day) => day.getMonth() === dayOf(1).getMonth())
    .map((day) => localDate(day));
  const run = daysInARow(won, today);
  return (
    <>
      <div class="month-head">
        <IconButton icon={ChevronLeft} label={t("calendar.earlier")} onClick={() => setMonthsBack(monthsBack + 1)} />
        <h3 aria-live="polite">{t.date(dayOf(1), { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon={ChevronRight}
          label={t("calendar.later")}
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="month">
        {weekdays.map((day) => (
          <span key={day.getDay()} class="note" aria-hidden="true">
            {t.date(day, { weekday: "short" })}
          </span>
        ))}
        {dates.map((date, i) => {
          const state = won.has(date) ? "won" : begun.has(date) ? "begun" : "";
          const prize = state === "won" ? prizeOf?.(date) : undefined;
          return (
            <button
              key={date}
              type="button"
              class={classes("day", state && `day-${state}`)}
              style={{ gridColumn: i === 0 ? `${dayOf(1).getDay() || 7}` : "" }}
              disabled={date > today}
              aria-current={date === today ? "date" : undefined}
              aria-label={t("calendar.day", {
                date: dateOf(t, date, "long"),
                state: state === "won" ? wonWord : state,
              })}
              title={prize?.words}
              onClick={() => onPick(date)}
            >
              {prize ? (
                <span class="prize">{prize.icons}</span>
              ) : (
                state === "won" && <Crown size={13} aria-hidden="true" />
              )}
              {i + 1}
            </button>
          );
        })}
      </div>
      <p class="note">{t("calendar.month", { goal: wonWord, n: dates.filter((date) => won.has(date)).length, run })}</p>
    </>
  );
}
