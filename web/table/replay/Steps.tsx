import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { useGridKeys } from "../hooks";
import { Entry } from "../panels/Log";
import type { Replay } from "../protocol";
import { rosterOf } from "../roster";
import { Scroller } from "../Tabs";

interface Props {
  replay: Replay;
  step: number;
  onStep: (step: number) => void;
}

/** The log, in which every action leads to its position. */
export function Steps({ replay, step, onStep }: Props) {
  const t = useWords();
  const box = useRef<HTMLElement>(null);
  const cell = useGridKeys(replay.events.length, 1);
  useEffect(() => {
    box.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }, [step]);
  const roster = rosterOf(replay, 0);
  return (
    <Scroller label={t("replay.everyStep")} box={box}>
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
