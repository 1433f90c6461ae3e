import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Switch } from "../../shared/fields";
import { LanguageField } from "../../shared/page/LanguageField";
import { mostDaysInARow } from "../../shared/time";
import { msg, useWords } from "../../shared/words";
import { useTabletop } from "../session/tabletop";
import { begunPuzzles, solvedDates } from "../stored/puzzles";
import { puzzleLink, useOpenPuzzle } from "./links";
import type { Solving } from "./solving";
import { lessonId } from "./workbook";

const levels = [1, 2, 3, 4, 5];

export const levelName = (level: number) => msg("puzzle.levelName", { level });

/** The other puzzles: each day's, practice at each level, and the lesson. */
export function More({ solving, onClose }: { solving: Solving; onClose: () => void }) {
  const t = useWords();
  const { store, choices } = useTabletop();
  const openPuzzle = useOpenPuzzle();
  function startOver() {
    solving.startOver();
    onClose();
  }
  return (
    <Dialog title={t("puzzle.more")} onClose={onClose}>
      <h3>{t("puzzle.practise")}</h3>
      <div class="puzzle-levels">
        {levels.map((level) => (
          <Button key={level} onClick={() => openPuzzle(`level${level}`)}>
            {t.rich("puzzle.levelButton", { level, name: levelName(level), b: (text) => <b>{text}</b> })}
          </Button>
        ))}
      </div>
      <Calendar won={solvedDates(store)} begun={begunPuzzles(store)} onPick={openPuzzle} wonWord="solved" />
      <p class="note">{t("puzzle.daily", { n: mostDaysInARow(solvedDates(store)) })}</p>
      <Switch
        label={t("puzzle.allClues")}
        hint={t("puzzle.allCluesHint")}
        value={choices.value.allClues}
        onChange={(allClues) => solving.showAllClues(allClues)}
      />
      <LanguageField />
      <div class="row">
        <Button size="small" onClick={() => openPuzzle(lessonId)}>
          {t("puzzle.learn")}
        </Button>
        {!solving.workbook.result.value && !solving.unfolds.value && (
          <Button size="small" onClick={startOver}>
            {t("puzzle.startOver")}
          </Button>
        )}
        <Feedback link={puzzleLink(solving.id)} />
      </div>
    </Dialog>
  );
}
