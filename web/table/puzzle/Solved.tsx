import { Share2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { CostlyButton } from "../../shared/guard";
import { PairingOffer } from "../../shared/page/KeptWhere";
import { share } from "../../shared/share";
import { daysInARow, mostDaysInARow } from "../../shared/time";
import { msg, sentences, useWords } from "../../shared/words";
import { Confetti } from "../Confetti";
import { useTabletop } from "../session/tabletop";
import { type PuzzleResult, solvedDates } from "../stored/puzzles";
import { effortOf, pictureOf, shareText, useOpenPuzzle } from "./links";
import type { Solving } from "./solving";

const freshMs = 2000;

/** It takes the place of the tools, so that the finished hands stay in view. */
export function Solved({ solving, result }: { solving: Solving; result: PuzzleResult }) {
  const t = useWords();
  const { store, clock } = useTabletop();
  const openPuzzle = useOpenPuzzle();
  const [dates, today] = [solvedDates(store), clock.today.value];
  const [isFresh] = useState(clock.now() - result.ended < freshMs);
  const streak = result.date ? daysInARow(dates, today) : 0;
  const how = solving.workbook.isLesson ? msg("puzzle.lessonDone") : effortOf(result, false);
  const [best, handSize] = [mostDaysInARow(dates), solving.puzzle.hand.length];
  const words = sentences([how, streak > 0 && msg("puzzle.streak", { n: streak, best, beaten: best > streak })]);
  useEffect(() => {
    if (isFresh) announce(t(sentences([msg("puzzle.solved"), words])));
  }, []);
  const shareResult = () => share(shareText(t, solving.id, result, handSize), msg("puzzle.copied"));
  return (
    <div class="puzzle-solved">
      {isFresh && <Confetti />}
      <h2>{t("puzzle.solved")}</h2>
      {!solving.workbook.isLesson && (
        <p class="puzzle-picture" aria-hidden="true">
          {pictureOf(result, handSize).map((row, i) => (
            <span key={i}>
              {[...row].map((square, j) => (
                <i key={j} data-square={square} />
              ))}
            </span>
          ))}
        </p>
      )}
      <p>{t(words)}</p>
      {result.date && dates.size > streak && <p class="note">{t("puzzle.makeUp")}</p>}
      <PairingOffer streak={streak} />
      <div class="row">
        {!solving.workbook.isLesson && (
          <CostlyButton icon={Share2} variant="primary" onClick={shareResult}>
            {t("puzzle.share")}
          </CostlyButton>
        )}
        {!dates.has(today) && (
          <CostlyButton variant={solving.workbook.isLesson ? "primary" : undefined} onClick={() => openPuzzle()}>
            {t("puzzle.today")}
          </CostlyButton>
        )}
        <CostlyButton onClick={() => openPuzzle(`level${result.level}`)}>{t("puzzle.another")}</CostlyButton>
      </div>
    </div>
  );
}
