import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button } from "../../shared/Button";
import type { Acting } from "../draft/draft";
import { NextStop } from "../ladder/NextStop";
import { stopAfter } from "../ladder/path";
import { useTabletop } from "../session/tabletop";
import { lessonsDone } from "../stored/lessons";
import { lessonOf } from "./lessons";

/** A lesson's voice. Its step follows from the position, so a reload resumes the lesson. */
export function Coach({ session, state, game, draft }: Acting) {
  const { store } = useTabletop();
  const { id, steps, farewell } = lessonOf(session.memory.rung);
  const next = stopAfter(store, id);
  const index = steps.findIndex(({ done }) => !done(game.position));
  const step = steps[index];
  const [nudge, setNudge] = useState("");
  const named = (text: string) => text.replace(/\$(\d)/g, (_, seat) => state.seats[seat - 1]?.name ?? "");
  const { title, text } = step ?? farewell;

  useEffect(() => {
    announce(`${title}. ${named(text)}`);
    setNudge("");
    if (!step) store.put(lessonsDone, id, true);
    session.objection = (action, meaning) => {
      if (step?.allows?.(action, meaning) !== false) return false;
      setNudge(named(step.nudge ?? ""));
      announce(named(step.nudge ?? ""));
      return true;
    };
  }, [index]);

  function showMe() {
    if (!step?.example) return;
    const { seat, text, cards } = step.example;
    draft.fill({ seat, text, card: cards?.find((card) => state.can.lay?.includes(card)) });
  }

  return (
    <section class="coach" aria-labelledby="lesson" key={index}>
      <div class="coach-head">
        <h2 id="lesson">{title}</h2>
        {step && (
          <span class="coach-count">
            {index + 1} of {steps.length}
          </span>
        )}
        {step?.example && (
          <Button size="small" onClick={showMe}>
            Show me
          </Button>
        )}
      </div>
      {nudge ? (
        <p class="nudge" key={nudge}>
          {nudge}
        </p>
      ) : (
        <p>{named(text)}</p>
      )}
      {!step && next && (
        <div class="row">
          <NextStop stop={next} class="grow" />
        </div>
      )}
    </section>
  );
}
