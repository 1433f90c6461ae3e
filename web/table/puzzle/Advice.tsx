import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, classes, IconButton } from "../../shared/Button";
import { landing } from "../../shared/focus";
import { CostlyButton } from "../../shared/guard";
import type { Collection } from "../../shared/store/collection";
import { msg, sentences, useWords } from "../../shared/words";
import { useTabletop } from "../session/tabletop";
import { isDate, puzzleWork, solved } from "../stored/puzzles";
import { useOpenPuzzle } from "./links";
import type { Solving } from "./solving";
import { doesNotFollow } from "./spoken";
import { teachingFor } from "./teaching";
import { lessonId } from "./workbook";

const longReason = 120;

/** With no advice to give, it offers the lesson to a newcomer, and today's puzzle once the day has turned. */
function Offer({ solving }: { solving: Solving }) {
  const t = useWords();
  const { store, clock, choices } = useTabletop();
  const openPuzzle = useOpenPuzzle();
  const [isDismissed, setDismissed] = useState(false);
  const today = clock.today.value;
  const isNew = (collection: Collection<unknown>) =>
    store.isLoaded(collection) && store.values(collection).length === 0;
  const isBehind = isDate(solving.id) && solving.id < today && store.isLoaded(solved) && !store.get(solved, today);
  const needsLesson = !solving.workbook.isLesson && !choices.value.knowsPuzzles && isNew(puzzleWork) && isNew(solved);
  if (isDismissed || (!needsLesson && !isBehind)) return null;
  return (
    <div class="puzzle-advice">
      <p>{needsLesson ? t("puzzle.newcomer") : t("puzzle.newer")}</p>
      <div class="advice-tools">
        <Button
          size="small"
          variant={needsLesson ? "primary" : undefined}
          onClick={() => openPuzzle(needsLesson ? lessonId : "")}
        >
          {t(needsLesson ? "puzzle.learn" : "puzzle.today")}
        </Button>
        {!needsLesson && (
          <IconButton icon={X} size="small" label={t("puzzle.stay")} onClick={() => setDismissed(true)} />
        )}
      </div>
    </div>
  );
}

/** A hint in its stages, what is wrong with an answer, or the lesson's next step. */
export function Advice({ solving }: { solving: Solving }) {
  const t = useWords();
  const advice = solving.advice.value;
  if (solving.turnedBack.value && !solving.workbook.isLesson) {
    return (
      <div class="puzzle-advice wrong">
        <p>{t(doesNotFollow)}</p>
      </div>
    );
  }
  if (!advice) return <Offer solving={solving} />;
  const isStep = advice.kind === "step";
  const dismiss = () => {
    solving.advice.value = undefined;
  };
  return (
    <div
      class={classes("puzzle-advice", !isStep && "wrong", advice.told && t(advice.words).length > longReason && "long")}
    >
      <p>
        {solving.workbook.isLesson && (
          <b>
            {t(solving.turnedBack.value ? sentences([doesNotFollow, msg("puzzle.teach.pens")]) : teachingFor(advice))}
          </b>
        )}
        {t.rich(advice.told ? advice.words : advice.nudge)}
      </p>
      {!(solving.workbook.isLesson && isStep) && (
        <div class="advice-tools">
          {advice.told ? (
            <CostlyButton key="follow" size="small" {...landing} onClick={() => solving.follow()}>
              {t(isStep ? "puzzle.markIt" : "puzzle.rubOut")}
            </CostlyButton>
          ) : (
            <CostlyButton key="tell" size="small" onClick={() => solving.tell()}>
              {t(isStep ? "puzzle.tellMe" : "tableLesson.showMe")}
            </CostlyButton>
          )}
          <IconButton icon={X} size="small" label={t("puzzle.closeHint")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
