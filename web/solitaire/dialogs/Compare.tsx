import "../../shared/charts/chances.css";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { duration } from "../../shared/time";
import { useWords } from "../../shared/words";
import { challengeOutcome } from "../coach/words";
import { allCards } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { bestWin, movesOf } from "../stored/saves";
import { Position } from "./Position";

const [width, height] = [300, 80];

/** The cards home before each move, and at the end. */
function progressOf(moves: string[]): number[] {
  let home = 0;
  return [0, ...moves.map((move) => (home += Number(move.endsWith("-f")) - Number(move.startsWith("f"))))];
}

/** The player's game and their challenger's, side by side at any move. */
export function Compare() {
  const t = useWords();
  const { session, closeDialog } = useSolitaire();
  const { save, view } = session.current;
  const [chosen, choose] = useState<number>();
  if (!save.challenge) return null;
  const own = save.won ? save : (bestWin(session.store, save) ?? save);
  const yours = { ...own, name: t("solGoal.you"), moves: own.won ? movesOf(own.steps) : view.moves };
  const theirs = { ...save.challenge, name: t("solGoal.rival"), moves: save.challenge.moves.split(" ") };
  const sides = [yours, theirs].map((side) => ({ ...side, home: progressOf(side.moves) }));
  const last = Math.max(yours.moves.length, theirs.moves.length);
  const at = chosen ?? Math.floor(Math.min(yours.moves.length, theirs.moves.length) / 2);
  const [youHave = 0, theyHave = 0] = sides.map(({ home }) => home[at] ?? home.at(-1));
  const standing = t("solGoal.race", { moves: at, yours: youHave, theirs: theyHave });
  const x = (moves: number) => ((width * moves) / last).toFixed(1);
  const lineOf = (home: number[]) =>
    `M${home.map((n, i) => `${x(i)} ${(height * (1 - n / allCards)).toFixed(1)}`).join("L")}`;
  return (
    <Dialog wide title={t("solGoal.compare")} class="story compare" onClose={closeDialog}>
      {own.won && <p class="laurel">{t(challengeOutcome(save.challenge, yours.moves.length))}</p>}
      <table class="bests">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("solBoard.moves")}</th>
            <th scope="col">{t("solBoard.time")}</th>
            <th scope="col">{t("solGoal.helped")}</th>
          </tr>
        </thead>
        <tbody>
          {sides.map(({ name, moves, elapsed, aided }, i) => (
            <tr key={name}>
              <th scope="row" class={`side-${i}`}>
                {name}
              </th>
              <td>{moves.length}</td>
              <td>{duration(elapsed)}</td>
              <td>{t(aided ? "solGoal.yes" : "solGoal.no")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <figure class="chart chances">
        <svg viewBox={`-6 -16 ${width + 12} ${height + 32}`} aria-hidden="true">
          <path class="guide" d={`M0 0H${width}M0 ${height}H${width}`} />
          {sides.map(({ home }, i) => (
            <path key={i} class={`line side-${i}`} d={lineOf(home)} />
          ))}
          <path class="cursor" d={`M${x(at)} 0V${height}`} />
          <text y={-6}>{t("solGoal.cardsHome")}</text>
          <text x={width} y={height + 13} text-anchor="end">
            {t("solReview.length", { moves: last })}
          </text>
        </svg>
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t("chart.point")}
          aria-valuetext={standing}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </figure>
      <p class="moment">{standing}</p>
      <div class="boards">
        {sides.map(({ name, moves }) => (
          <section key={name}>
            <h3 class="eyebrow">{name}</h3>
            <Position
              frame={session.engine("read", `${save.layout}\n${moves.slice(0, at).join(" ")}`)}
              label={t("solReview.boardAfter", { moves: Math.min(at, moves.length) })}
            />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
