import { Check, Eraser, Minus, Plus } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button, classes, IconButton } from "../../shared/Button";
import { Select } from "../../shared/fields";
import type { Reading } from "../protocol";
import { capital } from "../words";
import { type ShapeName, shapeOf, shapes } from "./builder";
import type { Acting, Draft } from "./draft";

const starters = ["Do you have any ", "Do you have at least ", "Are all your cards "];
/** A screen reader hears the reading once the typing stops. */
const settledMs = 900;

function Builder({ draft }: { draft: Draft }) {
  const shape = draft.shape.value;
  const amount = draft.amount.value;
  const options = Object.entries(shapes).map(([value, { label }]) => ({ value: value as ShapeName, label }));
  return (
    <div class="builder">
      <Select
        label="What to ask about these cards"
        hideLabel
        value={shape}
        options={options}
        onChange={(next) => draft.reshape(next)}
      />
      {shapeOf(shape).start !== undefined && (
        <>
          <IconButton icon={Minus} label="Fewer" onClick={() => draft.reshape(shape, Math.max(0, amount - 1))} />
          <output aria-label="How many">{amount}</output>
          <IconButton icon={Plus} label="More" onClick={() => draft.reshape(shape, amount + 1)} />
        </>
      )}
      <IconButton icon={Eraser} label="Clear the question" onClick={() => draft.clear()} />
    </div>
  );
}

function Problem({ reading }: { reading: Reading }) {
  const { text, mark, problem = "", completions } = reading;
  if (completions.length > 0 && (!mark || !text.slice(mark.end).trim())) return <p class="note">Keep typing…</p>;
  const context = 24;
  return (
    <p class="problem">
      {mark && (
        <span class="marked" aria-hidden="true">
          {mark.start > context && "…"}
          {text.slice(Math.max(0, mark.start - context), mark.start)}
          <mark>{text.slice(mark.start, mark.end)}</mark>
          {text.slice(mark.end, mark.end + context)}
        </span>
      )}
      {capital(problem)}.
    </p>
  );
}

function Verdict({ reading }: { reading: Reading | null }) {
  if (!reading) {
    return (
      <p class="note legend prompt">
        Type a yes-or-no question, or tap cards.
        <span class="held" aria-hidden="true">
          Yours
        </span>
      </p>
    );
  }
  const [first, second] = reading.meanings;
  if (!first) return <Problem reading={reading} />;
  if (second) return <p class="problem">Which do you mean?</p>;
  return (
    <p class="understood">
      <Check size={16} strokeWidth={3} role="img" aria-label="Read as:" />
      {first.reading}
    </p>
  );
}

/** What can replace the text with one tap: its readings, a mended question, or the next words. */
function offersFor(reading: Reading | null): { label: string; text: string; whole?: boolean }[] {
  if (!reading) return starters.map((text) => ({ label: `${text.trim()}…`, text }));
  const { meanings, completions, suggestion, text: typed } = reading;
  const whole = (text: string) => ({ label: text, text, whole: true });
  if (meanings.length > 1) return meanings.map((meaning) => whole(meaning.reading));
  if (!completions.length) return suggestion ? [{ ...whole(suggestion), label: `Try: ${suggestion}` }] : [];
  const kept = typed.lastIndexOf(" ") + 1;
  return completions.map((text) => ({ label: text.slice(kept).trim(), text }));
}

export function Question({ session, state, draft }: Acting) {
  const input = useRef<HTMLInputElement>(null);
  const reading = draft.reading.value;
  const building = draft.chosen.value.length > 0;
  const offers = building ? [] : offersFor(reading);

  useEffect(() => {
    const [first, second] = reading?.meanings ?? [];
    const words = first && !second ? `Read as: ${first.reading}` : reading?.problem;
    const timer = setTimeout(() => words && announce(words), settledMs);
    return () => clearTimeout(timer);
  }, [reading]);

  function take(text: string) {
    draft.type(text);
    input.current?.focus();
  }

  function press(event: KeyboardEvent) {
    const field = input.current;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const [offer] = offers;
    if (step) {
      const others = state.seats.map((_, i) => i + 1).filter((seat) => seat !== state.you);
      const seat = others.at((others.indexOf(draft.target.value) + step) % others.length) ?? 0;
      draft.aim(seat);
      announce(`Asking ${state.seats[seat - 1]?.name}.`);
    } else if (event.key === "ArrowRight" && offer && !offer.whole && field?.selectionStart === field?.value.length) {
      if (!reading || reading.text === draft.question.value) take(offer.text);
    } else return;
    event.preventDefault();
  }

  return (
    <>
      {building ? (
        <Builder draft={draft} />
      ) : (
        <input
          ref={input}
          class="input question-input"
          aria-label="Your question"
          placeholder="Do you have any red jacks?"
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          maxLength={session.server.value?.maxQuestion}
          value={draft.text.value}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onKeyDown={press}
        />
      )}
      <div class={classes("verdict", reading && reading.text !== draft.question.value && "stale")}>
        <Verdict reading={reading} />
      </div>
      {!building && (
        <div class={classes("offers-row", offers[0]?.whole && "whole")}>
          {offers.map(({ label, text }) => (
            <Button key={text} size="small" onClick={() => take(text)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
