import { Share2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { CostlyButton } from "../../shared/guard";
import { PairingOffer } from "../../shared/page/KeptWhere";
import { share } from "../../shared/share";
import { daysInARow, duration, mostDaysInARow } from "../../shared/time";
import { Confetti } from "../Confetti";
import { useTabletop } from "../session/tabletop";
import { type PuzzleResult, solvedDates } from "../stored/puzzles";
import { counted } from "../words";
import { helpTaken, pictureOf, shareText, useOpenPuzzle } from "./links";
import type { Solving } from "./solving";

const freshMs = 2000;

/** It takes the place of the tools, so that the finished hands stay in view. */
export function Solved({ solving, result }: { solving: Solving; result: PuzzleResult }) {
  const { store, clock } = useTabletop();
  const openPuzzle = useOpenPuzzle();
  const [dates, today] = [solvedDates(store), clock.today.value];
  const [isFresh] = useState(clock.now() - result.ended < freshMs);
  const streak = result.date ? daysInARow(dates, today) : 0;
  const how = solving.workbook.isLesson
    ? "That is all there is to it. Harder puzzles have more cards, and clues that only work together."
    : `In ${duration(result.milliseconds)}, with ${helpTaken(result)}.`;
  const [best, handSize] = [mostDaysInARow(dates), solving.puzzle.hand.length];
  const run = `${counted(streak, "day")} in a row${best > streak ? `, and your best is ${best}` : ""}.`;
  const words = streak > 0 ? `${how} ${run}` : how;
  useEffect(() => {
    if (isFresh) announce(`Solved! ${words}`);
  }, []);
  const shareResult = () =>
    share(shareText(solving.id, result, handSize), "Your result is copied. It gives no card away.");
  return (
    <div class="puzzle-solved">
      {isFresh && <Confetti />}
      <h2>Solved!</h2>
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
      <p>{words}</p>
      {result.date && dates.size > streak && (
        <p class="note">A day that you missed can be made up, from the calendar.</p>
      )}
      <PairingOffer streak={streak} />
      <div class="row">
        {!solving.workbook.isLesson && (
          <CostlyButton icon={Share2} variant="primary" onClick={shareResult}>
            Share
          </CostlyButton>
        )}
        {!dates.has(today) && (
          <CostlyButton variant={solving.workbook.isLesson ? "primary" : undefined} onClick={() => openPuzzle()}>
            Today’s puzzle
          </CostlyButton>
        )}
        <CostlyButton onClick={() => openPuzzle(`level${result.level}`)}>Another</CostlyButton>
      </div>
    </div>
  );
}
