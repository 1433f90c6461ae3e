import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Switch } from "../../shared/fields";
import { mostDaysInARow } from "../../shared/time";
import { useTabletop } from "../session/tabletop";
import { begunPuzzles, solvedDates } from "../stored/puzzles";
import { counted } from "../words";
import { puzzleLink, useOpenPuzzle } from "./links";
import type { Solving } from "./solving";
import { lessonId } from "./workbook";

export const levelNames = ["Gentle", "Easy", "Medium", "Hard", "Fiendish"];

/** The other puzzles: each day's, practice at each level, and the lesson. */
export function More({ solving, onClose }: { solving: Solving; onClose: () => void }) {
  const { store, choices } = useTabletop();
  const openPuzzle = useOpenPuzzle();
  function startOver() {
    solving.startOver();
    onClose();
  }
  return (
    <Dialog title="More puzzles" onClose={onClose}>
      <h3>Practise</h3>
      <div class="puzzle-levels">
        {levelNames.map((name, i) => (
          <Button key={name} onClick={() => openPuzzle(`level${i + 1}`)}>
            <b>{i + 1}</b> {name}
          </Button>
        ))}
      </div>
      <Calendar won={solvedDates(store)} begun={begunPuzzles(store)} onPick={openPuzzle} wonWord="solved" />
      <p class="note">
        The daily puzzle is gentlest on Monday, and hardest on Sunday. Missed a day? Solve it now, and your streak is
        mended. Your best is {counted(mostDaysInARow(solvedDates(store)), "day")}.
      </p>
      <Switch
        label="All clues at once"
        hint="Mark freely. Only the whole answer is checked."
        value={choices.value.allClues}
        onChange={(allClues) => solving.showAllClues(allClues)}
      />
      <div class="row">
        <Button size="small" onClick={() => openPuzzle(lessonId)}>
          Learn in a minute
        </Button>
        {!solving.workbook.result.value && !solving.unfolds.value && (
          <Button size="small" onClick={startOver}>
            Start this one over
          </Button>
        )}
        <Feedback link={puzzleLink(solving.id)} />
      </div>
    </Dialog>
  );
}
