import "./composer.css";
import { Lightbulb, SendHorizontal, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, IconButton } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { Segmented } from "../../shared/fields";
import { media } from "../../shared/preferences";
import { toast } from "../../shared/toast";
import { Avatar } from "../board/Avatar";
import { Spinner } from "../Frame";
import { roomy } from "../hooks";
import { Claims, QuickActions } from "../room/Dock";
import { counted } from "../words";
import { DeckGrid, Groups } from "./DeckGrid";
import type { Acting, Mode } from "./draft";
import { Question } from "./Question";

const modes: { value: Mode; label: string }[] = [
  { value: "ask", label: "Ask" },
  { value: "lay", label: "Lay-out" },
];

const byTouch = media("(pointer: coarse)");
/** The limit on a turn's questions is mentioned only when it is near. */
const fewQuestions = 5;

function Targets({ state, draft }: Acting) {
  return (
    <fieldset class={classes("targets", state.seats.length > 4 && "many")}>
      <legend class="visually-hidden">Whom to ask</legend>
      {state.seats.map(
        ({ name }, i) =>
          i + 1 !== state.you && (
            <label key={name} class={classes(draft.target.value === i + 1 && "chosen")}>
              <input
                type="radio"
                name="target"
                aria-label={name}
                checked={draft.target.value === i + 1}
                onChange={() => draft.aim(i + 1)}
              />
              <Avatar seat={i + 1} name={name} />
              <bdi>{name}</bdi>
            </label>
          ),
      )}
    </fieldset>
  );
}

function Request({ state, game, draft }: Acting) {
  const card = draft.card.value;
  const bluff = game.position.hands[state.you - 1]?.cards?.includes(card);
  return (
    <div class="verdict request">
      {card ? (
        <p class="understood">
          Lay out the <CardChip card={card} />
        </p>
      ) : (
        <p>Pick one card.</p>
      )}
      <p class="note">
        {bluff ? "It is your own: a bluff, which ends your turn." : "If they do not hold it, your turn ends."}
      </p>
    </div>
  );
}

/** Why the draft cannot be sent yet, if it cannot. */
function obstacle({ state, draft }: Acting): string | undefined {
  if (!state.can.pass) return "Wait for your turn. This will be ready to send.";
  if (draft.mode.value === "lay") return draft.card.value ? undefined : "Pick a card first.";
  if (!state.can.ask) return "You have used this turn’s questions. Request a lay-out, or pass.";
  if (!draft.question.value.trim()) return "Type a question, or tap some cards.";
  if (!draft.meaning.value) return "Check how the question reads first.";
}

export function Composer(acting: Acting) {
  const { session, state, game, draft } = acting;
  const form = useRef<HTMLFormElement>(null);
  const asking = draft.mode.value === "ask";
  const pending = ["ask", "lay"].includes(session.pending.value?.type ?? "");
  const blocked = obstacle(acting);
  const wide = roomy.value;

  useLayoutEffect(() => {
    if (!draft.begun.value) return;
    // On a phone, the keyboard would cover the cards.
    const first = asking && !byTouch.peek() ? ".question-input, .builder select" : ".deck-grid [tabindex='0']";
    form.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }, [draft.begun.value]);

  function close() {
    draft.open.value = false;
    if (wide) form.current?.querySelector<HTMLElement>(".send")?.focus();
  }

  return (
    <form
      ref={form}
      class={classes("composer paper", asking ? "asking" : "laying", state.can.pass && "ready")}
      aria-label="Your move"
      onKeyDown={(event) => event.key === "Escape" && close()}
      onSubmit={(event) => {
        event.preventDefault();
        if (blocked) toast(blocked);
        else draft.send();
      }}
    >
      <div class="composer-head">
        <Segmented
          label="Action"
          hideLabel
          value={draft.mode.value}
          options={modes}
          onChange={(mode) => {
            draft.mode.value = mode;
          }}
        />
        <Targets {...acting} />
        {!wide && <IconButton icon={X} label="Close" onClick={close} />}
      </div>
      <div class="composer-words">
        {asking ? <Question {...acting} /> : <Request {...acting} />}
        {draft.hint.value && (
          <p class="hint-reason">
            <Lightbulb size={16} role="img" aria-label="Hint:" /> {draft.hint.value}
          </p>
        )}
      </div>
      <div class="composer-cards">
        <DeckGrid {...acting} />
        {asking ? (
          <Groups {...acting} />
        ) : (
          <p class="legend" aria-hidden="true">
            <span class="held">Yours</span> <span class="lying">Out of play</span>
          </p>
        )}
      </div>
      <div class="composer-foot">
        <Claims {...acting} />
        <button type="submit" class="button primary send" aria-disabled={Boolean(blocked) || pending}>
          {pending ? <Spinner /> : <SendHorizontal size={18} aria-hidden="true" />}
          <span>
            {pending ? "Sending…" : `${asking ? "Ask" : "Request from"} ${state.seats[draft.target.value - 1]?.name}`}
            {asking &&
              state.can.pass &&
              game.questionsLeft <= fewQuestions &&
              ` (${counted(game.questionsLeft, "question")} left)`}
          </span>
        </button>
        {wide && <QuickActions {...acting} />}
      </div>
    </form>
  );
}
