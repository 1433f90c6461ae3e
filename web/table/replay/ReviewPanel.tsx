import "./review.css";
import { Eye, Target } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Chances, chanceAt } from "../../shared/charts/Chances";
import { linkParameters } from "../../shared/links";
import { useWords } from "../../shared/words";
import { nameOf } from "../phrases";
import type { GameEvent, GradedTurn, Replay, RivalHabit, SeatReview } from "../protocol";
import { type Roster, rosterOf } from "../roster";
import { Scroller } from "../Tabs";
import { MomentCard } from "./MomentCard";
import { stepOf } from "./moments";
import { RivalHabits } from "./RivalHabits";
import type { Reviewing } from "./useReview";

interface Props {
  replay: Replay;
  step: number;
  /** Moves to a step, and leaves the panel in view. */
  onStep: (step: number) => void;
  /** Shows the table at a step, as the reviewed seat saw it. */
  onShow: (step: number) => void;
  /** Shows the table at a step, with all hands open. */
  onReveal: (step: number) => void;
  onRetry: (step: number) => void;
}

function Score({ review: { seat, accuracy, summaryWords, turns }, roster }: { review: SeatReview; roster: Roster }) {
  const t = useWords();
  const isOwn = linkParameters().get("seat") === String(seat);
  return (
    <div class="score">
      {turns.length > 0 && (
        <p class="accuracy" style={{ "--share": `${accuracy}%` }}>
          <strong>{t.percent(accuracy / 100)}</strong> <span>{t("tableReview.accuracy")}</span>
        </p>
      )}
      <div>
        {!isOwn && <p class="eyebrow">{t("tableReview.toldTo", { who: nameOf(roster, seat) })}</p>}
        <p>{t(summaryWords)}</p>
        <p class="note">{t("tableReview.howGraded")}</p>
      </div>
    </div>
  );
}

function Turns({ turns, step, onShow }: { turns: GradedTurn[] } & Pick<Props, "step" | "onShow">) {
  const t = useWords();
  return (
    <ol class="turn-grades" aria-label={t("tableReview.turns")}>
      {turns.map(({ from, to, accuracy }, i) => (
        <li key={from}>
          <button
            type="button"
            class={classes(from <= step && step < to && "current")}
            style={{ "--share": `${accuracy}%` }}
            onClick={() => onShow(from)}
          >
            <span class="note">{t("tableReview.turn", { n: i + 1 })}</span> {t.percent(accuracy / 100)}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Practise({ review: { practiseWords, practiseStep }, onShow }: { review: SeatReview } & Pick<Props, "onShow">) {
  const t = useWords();
  return (
    <div class="moment-card practise">
      <h3 class="moment-heading">
        <Target size={17} aria-hidden="true" /> {t("tableReview.practise")}
      </h3>
      <p>{t(practiseWords)}</p>
      {practiseStep && (
        <div class="row">
          <Button size="small" icon={Eye} onClick={() => onShow(practiseStep - 1)}>
            {t("tableReview.example")}
          </Button>
        </div>
      )}
    </div>
  );
}

interface GradedProps extends Props {
  review: SeatReview;
  rivals?: RivalHabit[];
}

function Graded({ review, rivals = [], replay, step, onStep, onShow, onReveal, onRetry }: GradedProps) {
  const t = useWords();
  const list = useRef<HTMLOListElement>(null);
  // Someone who comes back from the table carries on where they were reading.
  useEffect(() => {
    if (step > 0) list.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }, []);
  const roster = rosterOf(replay, review.seat);
  return (
    <div class="review">
      <Score review={review} roster={roster} />
      <h3 class="eyebrow">{t("tableReview.chances")}</h3>
      <Chances
        points={review.chart}
        chosen={step}
        choose={onStep}
        marked={review.moments.map(stepOf)}
        end={t("tableReview.actions", { n: replay.events.length })}
        words={t("tableReview.point", { step, p: chanceAt(review.chart, step) })}
      />
      {review.turns.length > 0 && <Turns turns={review.turns} step={step} onShow={onShow} />}
      <ol class="moments" ref={list}>
        {review.moments.map((moment) => (
          <MomentCard
            key={`${moment.kind} ${moment.step}`}
            moment={moment}
            event={replay.events[moment.step - 1] as GameEvent}
            roster={roster}
            current={stepOf(moment) === step}
            onShow={() => onShow(stepOf(moment))}
            onRetry={() => onRetry(stepOf(moment))}
          />
        ))}
      </ol>
      <RivalHabits
        habits={rivals.filter(({ seat }) => seat !== review.seat)}
        replay={replay}
        you={review.seat}
        onReveal={onReveal}
      />
      <Practise review={review} onShow={onShow} />
    </div>
  );
}

export function ReviewPanel({
  reviewing: { review, rivals, progress, problem },
  ...props
}: Props & { reviewing: Reviewing }) {
  const t = useWords();
  return (
    <Scroller label={t("tableReview.title")}>
      {review && <Graded key={review.seat} review={review} rivals={rivals} {...props} />}
      {problem && (
        <p class="note empty" role="alert">
          {t(problem)}
        </p>
      )}
      {!review && !problem && (
        <label class="note empty reviewing">
          {t("tableReview.working")}
          <progress value={progress ?? 0} />
        </label>
      )}
    </Scroller>
  );
}
