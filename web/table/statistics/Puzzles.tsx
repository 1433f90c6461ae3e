import { Calendar } from "../../shared/charts/Calendar";
import { Figures } from "../../shared/charts/Figures";
import { sitePath } from "../../shared/site";
import { daysInARow, duration, mostDaysInARow } from "../../shared/time";
import { useWords } from "../../shared/words";
import { useTabletop } from "../session/tabletop";
import { begunPuzzles, solved, solvedDates } from "../stored/puzzles";

export function Puzzles() {
  const t = useWords();
  const { store, clock } = useTabletop();
  const results = store.values(solved);
  const unaided = results.filter(({ hints, wrongAnswers }) => hints + wrongAnswers === 0);
  const levels = [...new Set(results.map(({ level }) => level))].sort();
  return (
    <>
      <h3>{t("tableStats.puzzles")}</h3>
      <Figures
        of={{
          [t("tableStats.solved")]: results.length,
          [t("tableStats.unaided")]: unaided.length,
          [t("tableStats.streak")]: daysInARow(solvedDates(store), clock.today.value),
          [t("tableStats.bestStreak")]: mostDaysInARow(solvedDates(store)),
        }}
      />
      {levels.length > 0 && (
        <table class="bests">
          <thead>
            <tr>
              <td />
              <th scope="col">{t("tableStats.solved")}</th>
              <th scope="col">{t("tableStats.bestUnaided")}</th>
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => {
              const times = unaided.flatMap((result) => (result.level === level ? [result.milliseconds] : []));
              return (
                <tr key={level}>
                  <th scope="row">{t("tableStats.level", { level })}</th>
                  <td>{results.filter((result) => result.level === level).length}</td>
                  <td>{times.length > 0 ? duration(Math.min(...times)) : "–"}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <details>
        <summary>{t("tableStats.dailyPuzzles")}</summary>
        <div class="stack">
          <Calendar
            won={solvedDates(store)}
            begun={begunPuzzles(store)}
            wonWord="solved"
            onPick={(date) => location.assign(sitePath(`table/?puzzle=${date}`))}
          />
        </div>
      </details>
    </>
  );
}
