import { Check } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, useAnnounced } from "../../shared/announce";
import { Button, classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { cardName } from "../../shared/cards/names";
import { keyOf } from "../../shared/keys";
import { CardText } from "../CardText";
import type { Acting } from "../draft/draft";
import { useTypingAnywhere } from "../hooks";
import { usualChance } from "../odds";
import { maxQuestion, type Reading } from "../protocol";
import { capital } from "../words";
import { Builder } from "./Builder";

/** A screen reader hears the reading once the typing stops. */
const settledMs = 900;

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
      {capital(problem.replace(/"([^"]*)"/g, "“$1”"))}.
    </p>
  );
}

/** What the grid's cells mean, while there is no question to read. */
function Legend({ state, draft, knowledge }: Acting) {
  const usual = usualChance(knowledge.odds.value, draft.target.value);
  return (
    <p class="legend" aria-hidden="true">
      <span class="held">Yours</span>
      <span class="lying">On the table</span>
      {state.can.notebook ? (
        <span class="figure">
          {usual && "The rest: "}
          <b>{usual}%</b> with <bdi>{state.seats[draft.target.value - 1]?.name}</bdi>
        </span>
      ) : (
        <span class="unknown">Hidden</span>
      )}
    </p>
  );
}

/** `layOut` is the card, if the draft is a request for one. */
function Verdict({ reading, layOut }: { reading: Reading; layOut: string }) {
  const [first, second] = reading.meanings;
  if (!first) return <Problem reading={reading} />;
  if (second) return <p class="problem">Which do you mean?</p>;
  return (
    <p class="understood">
      <Check size={16} strokeWidth={3} role="img" aria-label="Read as:" />
      {layOut ? (
        <>
          Lay out the <CardChip card={layOut} />
        </>
      ) : (
        <CardText text={first.reading} cards={first.cards} />
      )}
    </p>
  );
}

function spoken({ meanings, problem = "", suggestion, warning = "" }: Reading, layOut: string): string {
  const [first, second] = meanings;
  if (first && !second) return `Read as: ${layOut ? `Lay out the ${cardName(layOut)}.` : first.reading} ${warning}`;
  return suggestion ? `${capital(problem)}. Try: ${suggestion}` : capital(problem);
}

/** What can replace the text with one tap: its readings, a mended question, or the next words. */
function offersFor(reading: Reading | null): { label: string; text: string; whole?: boolean }[] {
  if (!reading) return [];
  const { meanings, completions, suggestion, text: typed } = reading;
  const whole = (text: string) => ({ label: text, text, whole: true });
  if (meanings.length > 1) return meanings.map((meaning) => whole(meaning.reading));
  if (!completions.length) return suggestion ? [{ ...whole(suggestion), label: `Try: ${suggestion}` }] : [];
  const kept = typed.lastIndexOf(" ") + 1;
  return completions.map((text) => ({ label: text.slice(kept).trim(), text }));
}

export function Question({ onEnter, ...acting }: Acting & { onEnter: () => void }) {
  const { state, draft } = acting;
  const input = useRef<HTMLInputElement>(null);
  const reading = draft.reading.value;
  const building = draft.chosen.value.length > 0;
  const offers = building ? [] : offersFor(reading);
  const layOut = draft.wantsLayOut.value ? draft.card.value : "";
  useAnnounced(reading && spoken(reading, layOut), settledMs);

  const typedAfar = useRef(false);
  useTypingAnywhere((letter) => {
    typedAfar.current = true;
    draft.type(draft.text.peek() + letter);
  });
  useLayoutEffect(() => {
    // The box may have only now taken the builder's place.
    if (typedAfar.current) input.current?.focus();
    typedAfar.current = false;
  });

  function take(text: string) {
    draft.type(text);
    input.current?.focus();
  }

  function press(event: KeyboardEvent) {
    const field = input.current;
    const key = keyOf(event);
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const [offer] = offers;
    if (key === "Enter") onEnter();
    else if (key === "Escape") field?.blur();
    else if (step) {
      const others = state.seats.map((_, i) => i + 1).filter((seat) => seat !== state.you);
      const seat = others.at((others.indexOf(draft.target.value) + step) % others.length) ?? 0;
      draft.aim(seat);
      announce(`Asking ${state.seats[seat - 1]?.name}.`);
    } else if (key === "ArrowRight" && offer && !offer.whole && field?.selectionStart === field?.value.length) {
      if (!reading || reading.text === draft.question.value) take(offer.text);
    } else return;
    event.preventDefault();
  }

  return (
    <>
      {building ? (
        <Builder {...acting} />
      ) : (
        <input
          ref={input}
          class="input question-input"
          aria-label="Your question"
          placeholder="Type a question, or tap cards"
          translate={false}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          maxLength={maxQuestion}
          value={draft.text.value}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onKeyDown={press}
        />
      )}
      <div
        class={classes(
          "verdict",
          reading && reading.text !== draft.question.value && "stale",
          offers[0]?.whole && "whole",
        )}
      >
        {reading ? <Verdict reading={reading} layOut={layOut} /> : <Legend {...acting} />}
        {reading?.warning && <p class="problem">{reading.warning}</p>}
        {offers.map(({ label, text }) => (
          <Button key={text} size="small" onClick={() => take(text)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
