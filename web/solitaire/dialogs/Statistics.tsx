import { useEffect, useState } from "preact/hooks";
import { type Bar, Chart } from "../../shared/charts/Chart";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { BackupButtons } from "../../shared/page/BackupControls";
import { KeptWhere } from "../../shared/page/KeptWhere";
import { duration } from "../../shared/time";
import { useWords, type Words } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";
import { checkMoves } from "../stored/holdings";
import { type Result, recoverPars, resultsOf } from "../stored/results";
import { statistics } from "../stored/statistics";
import { GameTabs } from "./GameTabs";
import { MedalKey } from "./Medals";

function barOf(t: Words, { unaided, aided }: Result): Bar {
  const win = unaided ?? aided;
  if (!win) return { mark: "cross", value: 0, words: t("solWin.barGivenUp") };
  const words = win.elapsed === undefined ? t("solWin.barWon") : t("solWin.barWonIn", { time: duration(win.elapsed) });
  return { mark: unaided ? "solid" : "hollow", value: win.elapsed ?? 0, words };
}

export function Statistics() {
  const t = useWords();
  const { session, closeDialog } = useSolitaire();
  const [game, setGame] = useState(session.current.view.game);
  const stats = statistics(resultsOf(session.store, game));
  useEffect(() => void recoverPars(session.store, stats.ended), [game]);
  const actions = <BackupButtons check={(item) => checkMoves(session.engine, item)} />;
  return (
    <Dialog title={t("common.statistics")} onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Figures
        of={{
          [t("solWin.played")]: stats.played,
          [t("solWin.wonCount")]: stats.won,
          [t("solWin.rate")]: stats.played ? t.percent(stats.won / stats.played) : "–",
          [t("solWin.streak")]: stats.streak,
          [t("solWin.bestStreak")]: stats.bestStreak,
        }}
      />
      <MedalKey counts={stats.medals} />
      <Chart
        bars={stats.ended.map((result) => barOf(t, result))}
        legend={{ solid: t("solWin.wonUnaided"), hollow: t("solWin.withHelp"), cross: t("solWin.givenUp") }}
        format={duration}
        scale={1000}
      />
      <table class="bests">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("solWin.wins")}</th>
            <th scope="col">{t("solWin.bestTime")}</th>
            <th scope="col">{t("solWin.fewestMoves")}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries({ [t("solWin.unaided")]: stats.unaided, [t("solWin.withHelp")]: stats.aided }).map(
            ([name, best]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{best.won}</td>
                <td>{best.elapsed === undefined ? "–" : duration(best.elapsed)}</td>
                <td>{best.moves ?? "–"}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      <p class="note">{t("solWin.countsOnce")}</p>
      <KeptWhere />
    </Dialog>
  );
}
