import { Face } from "../board/Face";
import { CardText } from "../CardText";
import { Entry } from "../panels/Log";
import type { GameEvent, Replay, RivalHabit } from "../protocol";

interface Props {
  habits: RivalHabit[];
  replay: Replay;
  you: number;
  /** Shows the table just after a step, with all hands open. */
  onReveal: (step: number) => void;
}

/** How each bot gave its hand away, with moments that show it. */
export function RivalHabits({ habits, replay: { names, bots, events }, you, onReveal }: Props) {
  if (!habits.length) return null;
  return (
    <>
      <h3 class="eyebrow">How to read your rivals</h3>
      <ul class="moments">
        {habits.map(({ seat, text, kept, of, examples }) => (
          <li key={seat} class="moment-card">
            <div class="rival-habit">
              <Face seat={seat} name={names[seat - 1] ?? ""} level={bots[seat - 1]} />
              <p>
                {text}{" "}
                <span class="note">
                  In this game: {kept} of {of}.
                </span>
              </p>
            </div>
            {examples.map(({ step, text, cards }) => (
              <button key={step} type="button" class="habit-example" onClick={() => onReveal(step - 1)}>
                <Entry event={events[step - 1] as GameEvent} roster={{ names, you }} />
                {text && (
                  <span class="note">
                    <CardText text={text} cards={cards} />
                  </span>
                )}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
