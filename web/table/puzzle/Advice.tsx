import { X } from "lucide-preact";
import { Button, classes, IconButton } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { CardText } from "../CardText";
import { openPuzzle } from "./links";
import { lessonId, type Solving } from "./solving";
import { isNewToPuzzles } from "./stored";

/** What the lesson teaches along with each of its clues. The first is for the step that needs none. */
const teaching = [
  "Every hand is as large as yours, and that is a clue too.",
  "Ada and Bo hold the other cards. You asked them four questions. Tap the ringed cards to place them.",
  "A “no” tells you something too. Choose Hasn’t, and cross the ringed cards out. A card with one place left goes there by itself.",
  "Most clues only help once other cards are placed. Tap any clue to light up its cards.",
  "When a clue has no more to tell, tap its number to tick it off.",
];

const longReason = 120;

function Welcome() {
  return (
    <div class="puzzle-advice">
      <p>Place every card, with no guessing. New to this?</p>
      <Button size="small" variant="primary" onClick={() => openPuzzle(lessonId)}>
        Learn in a minute
      </Button>
    </div>
  );
}

/** A hint in its stages, what is wrong with an answer, or the lesson's next step. */
export function Advice({ solving }: { solving: Solving }) {
  const advice = solving.advice.value;
  if (!advice)
    return solving.work.value.milliseconds === 0 && !solving.isLesson && isNewToPuzzles() ? <Welcome /> : null;
  const isStep = advice.kind === "step";
  const dismiss = () => {
    solving.advice.value = undefined;
  };
  return (
    <div class={classes("puzzle-advice", !isStep && "wrong", advice.told && advice.text.length > longReason && "long")}>
      <p>
        {solving.isLesson && isStep && <b>{teaching[advice.clues[0] ?? 0]}</b>}
        {solving.isLesson && !isStep && <b>Has places a card, and Hasn’t crosses it out. Choose one first.</b>}
        {advice.told ? <CardText text={advice.text} cards={advice.cards} /> : advice.nudge}
      </p>
      {!(solving.isLesson && isStep) && (
        <div class="advice-tools">
          {advice.told ? (
            <CostlyButton key="follow" size="small" onClick={() => solving.follow()}>
              {isStep ? "Mark it" : "Rub out"}
            </CostlyButton>
          ) : (
            <CostlyButton key="tell" size="small" onClick={() => solving.tell()}>
              {isStep ? "Tell me" : "Show me"}
            </CostlyButton>
          )}
          <IconButton icon={X} size="small" label="Close the hint" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
