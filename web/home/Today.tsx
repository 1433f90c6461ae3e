import { Check, ChevronRight, Puzzle, Spade } from "lucide-preact";
import { classes } from "../shared/Button";
import { sitePath } from "../shared/site";
import { daysInARow, useToday } from "../shared/time";
import { allResults, isWon } from "../solitaire/storage/results";
import { solvedDates } from "../table/puzzle/stored";

/** Today's deal and today's puzzle, and whether each is done. */
export function Today() {
  const today = useToday();
  const won = new Set(allResults("diplomat").flatMap((result) => (isWon(result) && result.daily) || []));
  const dailies = [
    { name: "Today’s deal", path: "solitaire/?game=diplomat&daily", Icon: Spade, dates: won, verb: "Won" },
    { name: "Today’s puzzle", path: "table/?puzzle", Icon: Puzzle, dates: solvedDates(), verb: "Solved" },
  ];
  return (
    <ul class="today">
      {dailies.map(({ name, path, Icon, dates, verb }) => {
        const [done, streak] = [dates.has(today), daysInARow(dates, today)];
        return (
          <li key={name}>
            <a href={sitePath(path)} class={classes(done && "done")}>
              <span class="today-mark">
                {done ? <Check size={20} strokeWidth={3} aria-hidden="true" /> : <Icon size={19} aria-hidden="true" />}
              </span>
              <span class="today-words">
                <b>{name}</b>
                <span class="note">
                  {done ? verb : `Not ${verb.toLowerCase()} yet`}
                  {streak > 1 && ` · ${streak} days in a row`}
                </span>
              </span>
              <ChevronRight size={18} aria-hidden="true" />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
