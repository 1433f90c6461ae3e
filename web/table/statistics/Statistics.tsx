import { Chart } from "../../shared/charts/Chart";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { BackupButtons } from "../../shared/page/BackupControls";
import { KeptWhere } from "../../shared/page/KeptWhere";
import { type Label, useWords, type Words } from "../../shared/words";
import { Rivals } from "../rivals/Rivals";
import { useTabletop } from "../session/tabletop";
import { allResults } from "../stored/results";
import { Habits } from "./Habits";
import { Puzzles } from "./Puzzles";
import { breakdowns, type Row, streak } from "./tallies";

const rate = (t: Words, won: number, played: number): string => (played ? t.percent(won / played) : "–");

function Breakdown({ by, rows }: { by: Label; rows: Row[] }) {
  const t = useWords();
  return (
    <table class="bests">
      <thead>
        <tr>
          {([by, "tableStats.played", "tableStats.won", "tableStats.rate"] as const).map((name, i) => (
            <th key={name} scope="col" style={i ? { width: "20%" } : { textAlign: "left" }}>
              {t(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, played, won }) => (
          <tr key={t(name)}>
            <th scope="row">{t(name)}</th>
            <td>{played}</td>
            <td>{won}</td>
            <td>{rate(t, won, played)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Statistics({ onClose }: { onClose: () => void }) {
  const t = useWords();
  const results = allResults(useTabletop().store);
  const won = results.filter((result) => result.won).length;
  const bars = results.flatMap(({ accuracy, won }) =>
    accuracy === undefined
      ? []
      : [
          {
            mark: won ? ("solid" as const) : ("hollow" as const),
            value: accuracy,
            words: t("tableStats.bar", { won, accuracy: accuracy / 100 }),
          },
        ],
  );
  return (
    <Dialog title={t("tableStats.title")} onClose={onClose} actions={<BackupButtons />}>
      <Figures
        of={{
          [t("tableStats.played")]: results.length,
          [t("tableStats.won")]: won,
          [t("tableStats.rate")]: rate(t, won, results.length),
          [t("tableStats.streak")]: streak(results),
        }}
      />
      {results.length > 0 && breakdowns(results).map(([by, rows]) => <Breakdown key={by} by={by} rows={rows} />)}
      <p class="note">{t("tableStats.whatCounts")}</p>
      <h3>{t("tableStats.accuracy")}</h3>
      {bars.length > 0 ? (
        <Chart
          bars={bars}
          legend={{ solid: t("tableStats.won"), hollow: t("tableStats.lost") }}
          format={(value) => t.percent(value / 100)}
          scale={100}
        />
      ) : (
        <p class="note">{t("tableStats.noAccuracy")}</p>
      )}
      <Habits />
      <Rivals />
      <Puzzles />
      <KeptWhere />
    </Dialog>
  );
}
