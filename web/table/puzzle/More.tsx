import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { useTabletop } from "../session/tabletop";
import { begunPuzzles, solvedDates } from "../stored/puzzles";
import { puzzleLink, useOpenPuzzle } from "./links";
import { lessonId, type Solving } from "./solving";

export const levelNames = ["Gentle", "Easy", "Medium", "Hard", "Fiendish"];

/** The other puzzles: each day's, practice at each level, and the lesson. */
export function More({ solving, onClose }: { solving: Solving; onClose: () => void }) {
  const { store } = useTabletop();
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
      <p class="note">The daily puzzle is gentlest on Monday, and hardest on Sunday.</p>
      <div class="row">
        <Button size="small" onClick={() => openPuzzle(lessonId)}>
          Learn in a minute
        </Button>
        {!solving.result.value && (
          <Button size="small" onClick={startOver}>
            Start this one over
          </Button>
        )}
        <Feedback link={puzzleLink(solving.id)} />
      </div>
    </Dialog>
  );
}
