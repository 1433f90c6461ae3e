import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button } from "../../shared/Button";
import { sitePath } from "../../shared/site";
import type { Acting } from "../draft/draft";
import { steps } from "./lesson";

const farewell = {
  title: "That is the whole game",
  text: "Most sets wins. In a real game you can ask anything, such as “more hearts than spades?”, but the others are listening too. The bulb gives a hint, and Collect takes a proved set in one tap.",
};

/** The tutorial's voice. Its step follows from the position, so a reload resumes the lesson. */
export function Coach({ session, state, game, draft }: Acting) {
  const index = steps.findIndex(({ done }) => !done(game.position));
  const step = steps[index];
  const [nudge, setNudge] = useState("");
  const named = (text: string) => text.replace(/\$(\d)/g, (_, seat) => state.seats[seat - 1]?.name ?? "");
  const { title, text } = step ?? farewell;

  useEffect(() => {
    announce(`${title}. ${named(text)}`);
    setNudge("");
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
      {!step && (
        <div class="row">
          <a class="button" href={sitePath("table/?play")}>
            Play against bots
          </a>
          <a class="button" href={sitePath("table/?ladder")}>
            Climb the ladder
          </a>
        </div>
      )}
    </section>
  );
}
