import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { chooseFile, readFile, saveFile } from "../../shared/files";
import { toast } from "../../shared/toast";
import { reasonOf } from "../engine/searcher";
import { duration, localDate, plural } from "../game/format";
import { current } from "../game/session";
import { exportEverything, importEverything } from "../storage/backup";
import { allResults } from "../storage/results";
import { statistics } from "../storage/statistics";
import { Chart } from "./Chart";
import { Figures } from "./Figures";
import { GameTabs } from "./GameTabs";
import { closeDialog } from "./route";

export function Statistics() {
  const [game, setGame] = useState(current().view.game);
  const [results, setResults] = useState(() => allResults());
  const stats = statistics(results.filter((result) => result.game === game));

  const importFile = async (file: File) => {
    try {
      const added = importEverything(await readFile(file));
      setResults(allResults());
      toast(`Merged ${plural(added.results, "new result")} and ${plural(added.games, "game")} in progress.`);
    } catch (refusal) {
      toast(`Nothing was imported from ${file.name}. ${reasonOf(refusal)}`, "error");
    }
  };
  const actions = (
    <>
      <Button icon={Upload} onClick={() => chooseFile(importFile)}>
        Import
      </Button>
      <Button
        icon={Download}
        onClick={() => saveFile(`diplomat-${localDate()}.json`, exportEverything(), "application/json")}
      >
        Export all
      </Button>
    </>
  );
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
      <Chart ended={stats.ended} />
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
    </Dialog>
  );
}
