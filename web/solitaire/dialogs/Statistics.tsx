import { useState } from "preact/hooks";
import { type Bar, Chart } from "../../shared/charts/Chart";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { BackupButtons } from "../../shared/page/BackupControls";
import { KeptWhere } from "../../shared/page/KeptWhere";
import { duration } from "../../shared/time";
import { useSolitaire } from "../play/solitaire";
import { checkMoves } from "../stored/holdings";
import { type Result, resultsOf } from "../stored/results";
import { statistics } from "../stored/statistics";
import { GameTabs } from "./GameTabs";

function barOf({ unaided, aided }: Result): Bar {
  const win = unaided ?? aided;
  if (!win) return { mark: "cross", value: 0, words: "given up" };
  const words = win.elapsed === undefined ? "won" : `won in ${duration(win.elapsed)}`;
  return { mark: unaided ? "solid" : "hollow", value: win.elapsed ?? 0, words };
}

export function Statistics() {
  const { session, closeDialog } = useSolitaire();
  const [game, setGame] = useState(session.current.view.game);
  const stats = statistics(resultsOf(session.store, game));
  const actions = <BackupButtons check={(item) => checkMoves(session.engine, item)} />;
  return (
    <Dialog title="Statistics" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Figures
        of={{
          Played: stats.played,
          Won: stats.won,
          Rate: stats.played ? `${Math.round((100 * stats.won) / stats.played)}%` : "–",
          Streak: stats.streak,
          "Best streak": stats.bestStreak,
        }}
      />
      <Chart
        bars={stats.ended.map(barOf)}
        legend={{ solid: "Won unaided", hollow: "With help", cross: "Given up" }}
        format={duration}
        scale={1000}
      />
      <table class="bests">
        <thead>
          <tr>
            <td />
            <th scope="col">Wins</th>
            <th scope="col">Best time</th>
            <th scope="col">Fewest moves</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries({ Unaided: stats.unaided, "With help": stats.aided }).map(([name, best]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{best.won}</td>
              <td>{best.elapsed === undefined ? "–" : duration(best.elapsed)}</td>
              <td>{best.moves ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">Each deal counts once. Hints, the solver and reviews count as help, and undo does not.</p>
      <KeptWhere />
    </Dialog>
  );
}
