import { Check, ChevronRight, Puzzle, Spade } from "lucide-preact";
import { classes } from "../shared/Button";
import { PairingOffer } from "../shared/page/KeptWhere";
import { usePage } from "../shared/page/page";
import { sitePath } from "../shared/site";
import { daysInARow } from "../shared/time";
import { isWon, results, resultsOf } from "../solitaire/stored/results";
import { solved, solvedDates } from "../table/stored/puzzles";
import { tallies } from "../table/stored/results";

/** Today's deal and today's puzzle, and whether each is done. */
export function Today() {
  const { store, clock } = usePage();
  const today = clock.today.value;
  const isKnown = [results, solved].map((collection) => store.isLoaded(collection)).every(Boolean);
  const won = new Set(resultsOf(store, "diplomat").flatMap((result) => (isWon(result) && result.daily) || []));
  const dailies = [
    { name: "Today’s deal", path: "solitaire/?game=diplomat&daily", Icon: Spade, dates: won, verb: "Won" },
    { name: "Today’s puzzle", path: "table/?puzzle", Icon: Puzzle, dates: solvedDates(store), verb: "Solved" },
  ];
  const longest = Math.max(...dailies.map(({ dates }) => daysInARow(dates, today)));
  const finished = store.values(results).filter(isWon).length + store.values(tallies).length;
  return (
    <>
      <PairingOffer streak={longest} results={finished} />
      <ul class="today">
        {dailies.map(({ name, path, Icon, dates, verb }) => {
          const [done, streak] = [dates.has(today), daysInARow(dates, today)];
          return (
            <li key={name}>
              <a href={sitePath(path)} class={classes(done && "done")}>
                <span class="today-mark">
                  {done ? (
                    <Check size={20} strokeWidth={3} aria-hidden="true" />
                  ) : (
                    <Icon size={19} aria-hidden="true" />
                  )}
                </span>
                <span class="today-words">
                  <b>{name}</b>
                  <span class="note">
                    {done ? verb : isKnown ? `Not ${verb.toLowerCase()} yet` : "\u00a0"}
                    {streak > 1 && ` · ${streak} days in a row`}
                  </span>
                </span>
                <ChevronRight size={18} aria-hidden="true" />
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
