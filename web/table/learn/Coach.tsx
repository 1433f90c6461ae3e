import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button } from "../../shared/Button";
import { type Message, player, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { NextStop } from "../ladder/NextStop";
import { stopAfter } from "../ladder/path";
import { useTabletop } from "../session/tabletop";
import { lessonsDone } from "../stored/lessons";
import { lessonOf } from "./lessons";

/** A lesson's voice. Its step follows from the position, so a reload resumes the lesson. */
export function Coach({ session, state, game, draft }: Acting) {
  const t = useWords();
  const { store } = useTabletop();
  const lesson = lessonOf(session.memory.rung);
  const { id, farewell } = lesson;
  const seated = (seat: number) => player(state.seats[seat - 1]?.name ?? "");
  const steps = lesson.steps({ second: seated(2), third: seated(3), fourth: seated(4) });
  const next = stopAfter(store, id);
  const index = steps.findIndex(({ done }) => !done(game.position));
  const step = steps[index];
  const [nudge, setNudge] = useState<Message>();
  const { title, text } = step ?? farewell;

  useEffect(() => {
    announce(t("tableLesson.spoken", { title, text }));
    setNudge(undefined);
    if (!step) store.put(lessonsDone, id, true);
    session.objection = (action, meaning) => {
      if (step?.allows?.(action, meaning) !== false) return false;
      setNudge(step.nudge);
      if (step.nudge) announce(t(step.nudge));
      return true;
    };
  }, [index]);

  function showMe() {
    if (!step?.example) return;
    const { cards, ...example } = step.example;
    draft.fill({ ...example, card: cards?.find((card) => state.can.lay?.includes(card)) });
  }

  return (
    <section class="coach" aria-labelledby="lesson" key={index}>
      <div class="coach-head">
        <h2 id="lesson">{t(title)}</h2>
        {step && <span class="coach-count">{t("tableLesson.count", { step: index + 1, steps: steps.length })}</span>}
        {step?.example && (
          <Button size="small" onClick={showMe}>
            {t("tableLesson.showMe")}
          </Button>
        )}
      </div>
      {nudge ? (
        <p class="nudge" key={nudge.kind}>
          {t(nudge)}
        </p>
      ) : (
        <p>{t(text)}</p>
      )}
      {!step && next && (
        <div class="row">
          <NextStop stop={next} class="grow" />
        </div>
      )}
    </section>
  );
}
