import { Chart } from "../../shared/charts/Chart";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { BackupButtons } from "../../shared/page/BackupControls";
import { KeptWhere } from "../../shared/page/KeptWhere";
import { Rivals } from "../rivals/Rivals";
import { useTabletop } from "../session/tabletop";
import { allResults } from "../stored/results";
import { Habits } from "./Habits";
import { Puzzles } from "./Puzzles";
import { breakdowns, type Row, streak } from "./tallies";

const share = (won: number, played: number): string => (played ? `${Math.round((100 * won) / played)}%` : "–");

function Breakdown({ by, rows }: { by: string; rows: Row[] }) {
  return (
    <table class="bests">
      <thead>
        <tr>
          {[by, "Played", "Won", "Rate"].map((name, i) => (
            <th key={name} scope="col" style={i ? { width: "20%" } : { textAlign: "left" }}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, played, won }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{played}</td>
            <td>{won}</td>
            <td>{share(won, played)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Statistics({ onClose }: { onClose: () => void }) {
  const results = allResults(useTabletop().store);
  const won = results.filter((result) => result.won).length;
  const bars = results.flatMap(({ accuracy, won }) =>
    accuracy === undefined
      ? []
      : [
          {
            mark: won ? ("solid" as const) : ("hollow" as const),
            value: accuracy,
            words: `${won ? "won" : "lost"} at ${Math.round(accuracy)}%`,
          },
        ],
  );
  return (
    <Dialog title="Statistics" onClose={onClose} actions={<BackupButtons />}>
      <Figures of={{ Played: results.length, Won: won, Rate: share(won, results.length), Streak: streak(results) }} />
      {results.length > 0 &&
        Object.entries(breakdowns(results)).map(([by, rows]) => <Breakdown key={by} by={by} rows={rows} />)}
      <p class="note">A shared win counts. Practice, the tutorial and games round one phone do not.</p>
      <h3>Accuracy</h3>
      {bars.length > 0 ? (
        <Chart bars={bars} legend={{ solid: "Won", hollow: "Lost" }} format={(value) => `${value}%`} scale={100} />
      ) : (
        <p class="note">Review a game that you have played, and its accuracy is charted here.</p>
      )}
      <Habits />
      <Rivals />
      <Puzzles />
      <KeptWhere />
    </Dialog>
  );
}
