import { Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyText } from "../../shared/clipboard";
import { CostlyButton } from "../../shared/guard";
import { duration } from "../../shared/time";
import { Confetti } from "../Confetti";
import { counted } from "../words";
import { helpTaken, openPuzzle, shareText } from "./links";
import type { Solving } from "./solving";
import { isPuzzleDone, type PuzzleResult, puzzleStreak } from "./stored";

const freshMs = 2000;

/** It takes the place of the tools, so that the finished hands stay in view. */
export function Solved({ solving, result }: { solving: Solving; result: PuzzleResult }) {
  const [isFresh] = useState(Date.now() - result.ended < freshMs);
  const streak = result.date ? puzzleStreak() : 0;
  const share = () => copyText(shareText(solving.id, result), "Your result is copied. It gives no card away.");
  return (
    <div class="puzzle-solved">
      {isFresh && <Confetti />}
      <h2>Solved!</h2>
      <p>
        {solving.isLesson
          ? "That is all there is to it. Harder puzzles have more cards, and clues that only work together."
          : `In ${duration(result.milliseconds)}, with ${helpTaken(result)}.`}
        {streak > 0 && ` ${counted(streak, "day")} in a row.`}
      </p>
      <div class="row">
        {!solving.isLesson && (
          <CostlyButton icon={Share2} variant="primary" onClick={share}>
            Share
          </CostlyButton>
        )}
        {!isPuzzleDone() && (
          <CostlyButton variant={solving.isLesson ? "primary" : undefined} onClick={() => openPuzzle()}>
            Today’s puzzle
          </CostlyButton>
        )}
        <CostlyButton onClick={() => openPuzzle(`level${result.level}`)}>Another</CostlyButton>
      </div>
    </div>
  );
}
