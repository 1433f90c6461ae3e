import "./review.css";
import { Eye, Target } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Chances, chanceAt } from "../../shared/charts/Chances";
import { linkParameters } from "../../shared/links";
import type { GameEvent, GradedTurn, Replay, RivalHabit, SeatReview } from "../protocol";
import { Scroller } from "../Tabs";
import { counted } from "../words";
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

function Score({ review: { seat, accuracy, summary, turns }, names }: { review: SeatReview; names: string[] }) {
  const isOwn = linkParameters().get("seat") === String(seat);
  return (
    <div class="score">
      {turns.length > 0 && (
        <p class="accuracy" style={{ "--share": `${accuracy}%` }}>
          <strong>{Math.round(accuracy)}%</strong> <span>accuracy</span>
        </p>
      )}
      <div>
        {!isOwn && (
          <p class="eyebrow">
            As told to <bdi>{names[seat - 1]}</bdi>
          </p>
        )}
        <p>{summary}</p>
        <p class="note">Each turn is graded by what you could know then, and not by how the cards lay.</p>
      </div>
    </div>
  );
}

function Turns({ turns, step, onShow }: { turns: GradedTurn[] } & Pick<Props, "step" | "onShow">) {
  return (
    <ol class="turn-grades" aria-label="Your turns">
      {turns.map(({ from, to, accuracy }, i) => (
        <li key={from}>
          <button
            type="button"
            class={classes(from <= step && step < to && "current")}
            style={{ "--share": `${accuracy}%` }}
            onClick={() => onShow(from)}
          >
            <span class="note">Turn {i + 1}</span> {accuracy}%
          </button>
        </li>
      ))}
    </ol>
  );
}

function Practise({ review: { practise, practiseStep }, onShow }: { review: SeatReview } & Pick<Props, "onShow">) {
  return (
    <div class="moment-card practise">
      <h3 class="moment-heading">
        <Target size={17} aria-hidden="true" /> One thing to practise
      </h3>
      <p>{practise}</p>
      {practiseStep && (
        <div class="row">
          <Button size="small" icon={Eye} onClick={() => onShow(practiseStep - 1)}>
            Show an example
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
  const list = useRef<HTMLOListElement>(null);
  // Someone who comes back from the table carries on where they were reading.
  useEffect(() => {
    if (step > 0) list.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }, []);
  const roster = { names: replay.names, you: review.seat };
  return (
    <div class="review">
      <Score review={review} names={replay.names} />
      <h3 class="eyebrow">Your chances of winning</h3>
      <Chances
        points={review.chart}
        chosen={step}
        choose={onStep}
        marked={review.moments.map(stepOf)}
        end={counted(replay.events.length, "action")}
        words={`Step ${step}, about ${Math.round(100 * chanceAt(review.chart, step))}%`}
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
  return (
    <Scroller label="The review">
      {review && <Graded key={review.seat} review={review} rivals={rivals} {...props} />}
      {problem && (
        <p class="note empty" role="alert">
          {problem}
        </p>
      )}
      {!review && !problem && (
        <label class="note empty reviewing">
          Going through the game…
          <progress value={progress ?? 0} />
        </label>
      )}
    </Scroller>
  );
}
