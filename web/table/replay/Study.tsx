import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { Select } from "../../shared/fields";
import { Spinner } from "../Frame";
import { useGridKeys } from "../hooks";
import { browser } from "../net/browser";
import { Entry } from "../panels/Log";
import type { FindingKind, GameEvent, Replay, Review } from "../protocol";
import { Scroller, Tabs } from "../Tabs";
import { errorText } from "../words";

export type StudyTab = "log" | "review";

interface Props {
  record: string;
  replay: Replay;
  /** Whose play is reviewed at first. */
  seat: number;
  step: number;
  onStep: (step: number) => void;
  tab: StudyTab;
  onTab: (tab: StudyTab) => void;
}

const headings: Record<FindingKind, string> = {
  missedSet: "A set for the taking",
  knownAnswer: "The answer was already known",
  gaveSet: "This gave a set away",
};

/** Reviews take some work, so each is fetched once. */
const reviews = new Map<number, Review>();

function Findings({ record, replay, seat: first, step, onStep }: Props) {
  const [seat, setSeat] = useState(first || 1);
  const [, setArrived] = useState<Review>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    setProblem("");
    if (reviews.has(seat)) return;
    browser.call("review", { record, seat }).then(
      (review) => setArrived(reviews.set(seat, review).get(seat)),
      (error) => setProblem(errorText(error)),
    );
  }, [record, seat]);
  const findings = reviews.get(seat)?.findings;
  const roster = { names: replay.names, you: 0 };
  return (
    <>
      <div class="filters">
        <Select
          label="Whose play"
          hideLabel
          value={seat}
          onChange={setSeat}
          options={replay.names.map((name, i) => ({ value: i + 1, label: `Review for ${name}` }))}
        />
      </div>
      <Scroller label="Findings">
        {!findings && (
          <p class="note empty" role="status">
            {!problem && <Spinner />} {problem || "Going through the game…"}
          </p>
        )}
        {findings?.length === 0 && (
          <p class="note empty">Nothing to remark on: no set missed, no question wasted, and nothing given away.</p>
        )}
        {reviews.get(seat)?.partial && (
          <p class="note panel-note">The game is long, so only its first part was reviewed.</p>
        )}
        <ol class="entries steps">
          {findings?.map((finding) => (
            <li key={`${finding.step} ${finding.kind} ${finding.rank}`}>
              <button
                type="button"
                class={classes("finding", finding.step === step && "current")}
                onClick={() => onStep(finding.step)}
              >
                <span class="eyebrow">{headings[finding.kind]}</span>
                <Entry event={replay.events[finding.step - 1] as GameEvent} roster={roster} />
                <span class="note">{finding.text}</span>
              </button>
            </li>
          ))}
        </ol>
      </Scroller>
    </>
  );
}

function Steps({ replay, step, onStep }: Props) {
  const box = useRef<HTMLElement>(null);
  const cell = useGridKeys(replay.events.length, 1);
  useEffect(() => {
    box.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }, [step]);
  const roster = { names: replay.names, you: 0 };
  return (
    <Scroller label="Every step" box={box}>
      <ol class="entries steps" data-grid>
        {replay.events.map((event, row) => (
          <li key={event.step} class={classes(event.endsTurn && "ends-turn")}>
            <button
              type="button"
              class={classes(event.step === step && "current")}
              aria-current={event.step === step}
              onClick={() => onStep(event.step)}
              {...cell(row, 0)}
            >
              <Entry event={event} roster={roster} />
            </button>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

const tabs: { id: StudyTab; label: string }[] = [
  { id: "log", label: "Log" },
  { id: "review", label: "Review" },
];

export function Study(props: Props) {
  return (
    <Tabs label="Panels" tabs={tabs} current={props.tab} onChange={props.onTab}>
      {props.tab === "log" ? <Steps {...props} /> : <Findings {...props} />}
    </Tabs>
  );
}
