import { useWords } from "../../shared/words";
import { Face } from "../board/Face";
import { Entry } from "../panels/Log";
import type { GameEvent, Replay, RivalHabit } from "../protocol";
import { rosterOf } from "../roster";

interface Props {
  habits: RivalHabit[];
  replay: Replay;
  you: number;
  /** Shows the table just after a step, with all hands open. */
  onReveal: (step: number) => void;
}

/** How each bot gave its hand away, with moments that show it. */
export function RivalHabits({ habits, replay, you, onReveal }: Props) {
  const t = useWords();
  if (!habits.length) return null;
  const { bots, events } = replay;
  const roster = rosterOf(replay, you);
  return (
    <>
      <h3 class="eyebrow">{t("tableReview.rivals")}</h3>
      <ul class="moments">
        {habits.map(({ seat, words, kept, of, examples }) => (
          <li key={seat} class="moment-card">
            <div class="rival-habit">
              <Face seat={seat} name={roster.names[seat - 1] ?? ""} level={bots[seat - 1]} />
              <p>
                {t(words)} <span class="note">{t("tableReview.kept", { kept, of })}</span>
              </p>
            </div>
            {examples.map(({ step, words }) => (
              <button key={step} type="button" class="habit-example" onClick={() => onReveal(step - 1)}>
                <Entry event={events[step - 1] as GameEvent} roster={roster} />
                {words && <span class="note">{t.rich(words)}</span>}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
