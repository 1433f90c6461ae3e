import { Check, ChevronRight, Puzzle, Spade } from "lucide-preact";
import { classes } from "../shared/Button";
import { PairingOffer } from "../shared/page/KeptWhere";
import { usePage } from "../shared/page/page";
import { sitePath } from "../shared/site";
import { daysInARow } from "../shared/time";
import { useWords } from "../shared/words";
import { isWon, results, resultsOf } from "../solitaire/stored/results";
import { solved, solvedDates } from "../table/stored/puzzles";
import { tallies } from "../table/stored/results";

/** Today's deal and today's puzzle, and whether each is done. */
export function Today() {
  const t = useWords();
  const { store, clock } = usePage();
  const today = clock.today.value;
  const isKnown = [results, solved].map((collection) => store.isLoaded(collection)).every(Boolean);
  const won = new Set(resultsOf(store, "diplomat").flatMap((result) => (isWon(result) && result.daily) || []));
  const standing = (dates: ReadonlySet<string>) => ({ done: dates.has(today), streak: daysInARow(dates, today) });
  const dailies = [
    {
      name: "home.todaysDeal",
      state: "home.dealState",
      path: "solitaire/?game=diplomat&daily",
      Icon: Spade,
      ...standing(won),
    },
    {
      name: "home.todaysPuzzle",
      state: "home.puzzleState",
      path: "table/?puzzle",
      Icon: Puzzle,
      ...standing(solvedDates(store)),
    },
  ] as const;
  const longest = Math.max(...dailies.map(({ streak }) => streak));
  const finished = store.values(results).filter(isWon).length + store.values(tallies).length;
  return (
    <>
      <PairingOffer streak={longest} results={finished} />
      <ul class="today">
        {dailies.map(({ name, state, path, Icon, done, streak }) => (
          <li key={name}>
            <a href={sitePath(path)} class={classes(done && "done")}>
              <span class="today-mark">
                {done ? <Check size={20} strokeWidth={3} aria-hidden="true" /> : <Icon size={19} aria-hidden="true" />}
              </span>
              <span class="today-words">
                <b>{t(name)}</b>
                <span class="note">
                  {done || isKnown ? t(state, { done }) : "\u00a0"}
                  {streak > 1 && ` · ${t("home.streak", { n: streak })}`}
                </span>
              </span>
              <ChevronRight size={18} aria-hidden="true" />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
