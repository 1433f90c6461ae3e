import "./since.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { allOf, type Label, type Message, msg, sentences, theRank, useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import { isAnswered } from "../board/Speech";
import type { Lesson } from "../odds";
import { questionOf, whoIs } from "../phrases";
import type { GameEvent } from "../protocol";
import { type Answer, cardRow, factWords, missedBy, type TurnSummary, turnsIn } from "../recap";
import { type Roster, rosterAt } from "../roster";
import { Scroller } from "../Tabs";

const mostDrawn = 4;

/** The last answer is on the table already, so its question is not quoted again. */
function told({ event, facts }: Answer, roster: Roster, last: boolean): Message {
  const [who, yes] = [whoIs(roster, event.to), Boolean(event.yes)];
  if (facts) return sentences(facts.map((fact) => factWords(fact, who)));
  return last ? msg("recap.said", { who, yes }) : msg("recap.saidTo", { who, yes, question: questionOf(event) });
}

function headingOf({ by, answers, laidOut, claimed }: TurnSummary) {
  if (answers.length + laidOut.length > 0) return "recap.asked";
  if (claimed.length > 0) return "recap.played";
  return by === "clock" ? "recap.timedOut" : "recap.passed";
}

function Turn({ turn, roster, last }: { turn: TurnSummary; roster: Roster; last?: GameEvent }) {
  const t = useWords();
  const { seat, by, answers, laidOut, claimed } = turn;
  const who = whoIs(roster, seat);
  const heading = headingOf(turn);
  const answered = (yes: boolean) =>
    answers
      .filter(({ event }) => Boolean(event.yes) === yes)
      .map((answer) => told(answer, roster, answer.event === last));
  const laid = laidOut.map(({ seat, cards }) =>
    msg("recap.laidOut", { who: whoIs(roster, seat), cards: cardRow(cards) }),
  );
  const late = by === "clock" && heading !== "recap.timedOut" && msg("recap.thenTimedOut");
  const name = (text: ComponentChildren) => (
    <span class="who">
      <Avatar seat={seat} name={roster.names[seat - 1]} />
      <bdi>{text}</bdi>
    </span>
  );
  return (
    <li>
      {t.rich(heading, { who, bot: by === "standIn", name })} {t.rich(sentences([...answered(true), ...laid]))}{" "}
      {claimed.length > 0 && <b>{t("event.claimed", { who, ranks: allOf(claimed.map(theRank)) })} </b>}
      {t.rich(sentences([...answered(false), late]))}
    </li>
  );
}

function titleOf(events: GameEvent[], missed: GameEvent[]): Label {
  if (missed.length < events.length) return "recap.sinceTurn";
  // From memory, earlier turns may have gone.
  return missed[0]?.step === 1 ? "recap.sinceDeal" : "recap.lastTurns";
}

/** What has happened since the player last acted. It has only the events that their aid lets through. */
export function Since({ events, roster }: { events: GameEvent[]; roster: Roster }) {
  const t = useWords();
  const missed = missedBy(events, roster.you);
  const turns = useMemo(() => turnsIn(missed), [events, roster.you]);
  if (turns.length === 0) return null;
  const title = t(titleOf(events, missed));
  return (
    <div class="recap">
      <h2 class="eyebrow">{title}</h2>
      <Scroller label={title}>
        <ol>
          {turns.map((turn) => (
            <Turn
              key={turn.number}
              turn={turn}
              last={missed.findLast(isAnswered)}
              roster={missed.filter((event) => event.turnNumber === turn.number).reduce(rosterAt, roster)}
            />
          ))}
        </ol>
      </Scroller>
    </div>
  );
}

/** What the last answer ruled out, or proved. The grid lights the cards up too. */
export function Lessons({ lessons, roster }: { lessons: Lesson[]; roster: Roster }) {
  const t = useWords();
  const said = lessons.slice(0, 3);
  if (said.length === 0) return null;
  const lines = said.map(({ seat, holds, cards }, i) => {
    const about = { who: whoIs(roster, seat), first: i === 0, holds };
    return cards.length <= mostDrawn
      ? msg("recap.proved", { ...about, cards: cardRow(cards) })
      : msg("recap.provedMany", { ...about, n: cards.length });
  });
  return <p class="lessons">{t.rich(sentences(lines))}</p>;
}
