import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, useAnnounced } from "../../shared/announce";
import { Button, classes } from "../../shared/Button";
import { keyOf } from "../../shared/keys";
import { type Message, msg, sentences, theCard, useWords, type Words } from "../../shared/words";
import type { Acting, Draft } from "../draft/draft";
import { useTypingAnywhere } from "../hooks";
import { usualChance } from "../odds";
import { nameOf } from "../phrases";
import { type Meaning, maxQuestion, type Reading } from "../protocol";
import { Builder } from "./Builder";

/** A screen reader hears the reading once the typing stops. */
const settledMs = 900;

/** The reader gives a clause, and a host that refuses gives a whole sentence. */
const problemOf = ({ problem, problemWords }: Reading): Message | undefined =>
  problem && problemWords ? msg("reading.sentence", { problem: problemWords }) : problemWords;

function Problem({ reading }: { reading: Reading }) {
  const t = useWords();
  const { text, mark, completions } = reading;
  if (completions.length > 0 && (!mark || !text.slice(mark.end).trim()))
    return <p class="note">{t("compose.keepTyping")}</p>;
  const context = 24;
  return (
    <p class="problem">
      {mark && (
        <span class="marked" translate={false} aria-hidden="true">
          {mark.start > context && "…"}
          {text.slice(Math.max(0, mark.start - context), mark.start)}
          <mark>{text.slice(mark.start, mark.end)}</mark>
          {text.slice(mark.end, mark.end + context)}
        </span>
      )}
      {t(sentences([problemOf(reading)]))}
    </p>
  );
}

/** What the grid's cells mean, while there is no question to read. */
function Legend({ session, state, draft, knowledge }: Acting) {
  const t = useWords();
  const usual = usualChance(knowledge.odds.value, draft.target.value);
  const figures = {
    name: nameOf(session.roster.value, draft.target.value),
    b: (text: ComponentChildren) => <b>{text}</b>,
    who: (text: ComponentChildren) => <bdi>{text}</bdi>,
  };
  return (
    <p class="legend" aria-hidden="true">
      <span class="held">{t("compose.yours")}</span>
      <span class="lying">{t("compose.onTable")}</span>
      {state.can.notebook ? (
        <span class="figure">
          {usual ? t.rich("compose.theRest", { ...figures, p: usual / 100 }) : t.rich("compose.figures", figures)}
        </span>
      ) : (
        <span class="unknown">{t("compose.hidden")}</span>
      )}
    </p>
  );
}

/** `layOut` is the card, if the draft is a request for one. */
const wordsOf = (meaning: Meaning, layOut: string): Message =>
  layOut ? msg("question.layOut", { card: theCard(layOut) }) : meaning.words;

function Verdict({ reading, layOut }: { reading: Reading; layOut: string }) {
  const t = useWords();
  const [first, second] = reading.meanings;
  if (!first) return <Problem reading={reading} />;
  if (second) return <p class="problem">{t("compose.which")}</p>;
  return (
    <p class="understood">
      <Check size={16} strokeWidth={3} role="img" aria-label={t("compose.readAs")} />
      {t.rich(wordsOf(first, layOut))}
    </p>
  );
}

function spoken(reading: Reading, layOut: string): Message {
  const { meanings, suggested, warningWords } = reading;
  const [first, second] = meanings;
  if (first && !second) return sentences([msg("compose.readAs"), wordsOf(first, layOut), warningWords]);
  return sentences([problemOf(reading), suggested && msg("compose.try", { question: suggested.words })]);
}

interface Offer {
  label: string;
  /** It is a whole question, and not the next words of one. */
  whole?: boolean;
  take(): void;
}

/** What can replace the text with one tap: its readings, a mended question, or the next words. */
function offersFor(reading: Reading | null, draft: Draft, t: Words): Offer[] {
  if (!reading) return [];
  const { meanings, completions, suggested, text: typed } = reading;
  const whole = ({ words, formula }: Meaning, label = t(words)) => ({
    label,
    whole: true,
    take: () => draft.adopt(words, formula),
  });
  if (meanings.length > 1) return meanings.map((meaning) => whole(meaning));
  if (!completions.length) return suggested ? [whole(suggested, t("compose.try", { question: suggested.words }))] : [];
  const kept = typed.lastIndexOf(" ") + 1;
  return completions.map((text) => ({ label: text.slice(kept).trim(), take: () => draft.type(text) }));
}

export function Question({ onEnter, ...acting }: Acting & { onEnter: () => void }) {
  const t = useWords();
  const { session, state, draft } = acting;
  const input = useRef<HTMLInputElement>(null);
  const reading = draft.reading.value;
  const building = draft.chosen.value.length > 0;
  const offers = building ? [] : offersFor(reading, draft, t);
  const layOut = draft.wantsLayOut.value ? draft.card.value : "";
  useAnnounced(reading && t(spoken(reading, layOut)), settledMs);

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

  function take(offer: Offer) {
    offer.take();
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
      announce(t("compose.asking", { who: nameOf(session.roster.value, seat) }));
    } else if (key === "ArrowRight" && offer && !offer.whole && field?.selectionStart === field?.value.length) {
      if (!reading || reading.text === draft.question.value) take(offer);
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
          aria-label={t("compose.question")}
          placeholder={t("compose.placeholder")}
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
        {reading?.warningWords && <p class="problem">{t(reading.warningWords)}</p>}
        {offers.map((offer) => (
          <Button key={offer.label} size="small" translate={Boolean(offer.whole)} onClick={() => take(offer)}>
            {offer.label}
          </Button>
        ))}
      </div>
    </>
  );
}
