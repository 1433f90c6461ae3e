import "./since.css";
import { useMemo } from "preact/hooks";
import { CardChip } from "../../shared/cards/Card";
import { Asked, isAnswered, Who } from "../board/Speech";
import type { Lesson } from "../odds";
import type { GameEvent } from "../protocol";
import { type Answer, factWords, missedBy, ranksNamed, type TurnSummary, turnsIn } from "../recap";
import { Scroller } from "../Tabs";
import { listed, nameOf, type Roster, rankPlural, rosterAt } from "../words";

const mostDrawn = 4;

const chips = (cards: string[]) => cards.map((card) => <CardChip key={card} card={card} />);

/** The last answer is on the table already, so its question is not quoted again. */
function Told({ answer: { event, facts }, roster, last }: { answer: Answer; roster: Roster; last: boolean }) {
  const who = <bdi>{nameOf(roster, event.to)}</bdi>;
  if (!facts) {
    return (
      <span>
        {who} said {event.yes ? "yes" : "no"}
        {last ? (
          "."
        ) : (
          <>
            {" to "}
            <q>
              <Asked event={event} />
            </q>
          </>
        )}{" "}
      </span>
    );
  }
  return (
    <span>
      {who}
      {facts.map((fact, i) => (
        <span key={fact.cards.join()}>
          {i > 0 && ", and"} {factWords(fact, event.to === roster.you)}{" "}
          {ranksNamed(fact.cards) ? `the ${ranksNamed(fact.cards)}` : chips(fact.cards)}
        </span>
      ))}
      .{" "}
    </span>
  );
}

function Turn({ turn, roster, last }: { turn: TurnSummary; roster: Roster; last?: GameEvent }) {
  const { seat, by, answers, laidOut, claimed } = turn;
  const quiet = answers.length + laidOut.length + claimed.length === 0;
  const told = (yes: boolean) =>
    answers
      .filter(({ event }) => Boolean(event.yes) === yes)
      .map((answer) => <Told key={answer.event.step} answer={answer} roster={roster} last={answer.event === last} />);
  return (
    <li>
      <Who seat={seat} roster={roster} />
      {by === "standIn" && " (played by a bot)"}
      {quiet ? " " : answers.length + laidOut.length > 0 ? " asked. " : ": "}
      {told(true)}
      {laidOut.map(({ seat, cards }) => (
        <span key={seat}>
          <bdi>{nameOf(roster, seat)}</bdi> laid out {chips(cards)}.{" "}
        </span>
      ))}
      {claimed.length > 0 && (
        <b>
          <bdi>{nameOf(roster, seat)}</bdi> claimed the {listed(claimed.map(rankPlural))}.{" "}
        </b>
      )}
      {told(false)}
      {by === "clock" ? (quiet ? "ran out of time." : "Then the time ran out.") : quiet && "passed."}
    </li>
  );
}

function titleOf(events: GameEvent[], missed: GameEvent[]): string {
  if (missed.length < events.length) return "Since your last turn";
  // From memory, earlier turns may have gone.
  return missed[0]?.step === 1 ? "Since the deal" : "The last turns";
}

/** What has happened since the player last acted. It has only the events that their aid lets through. */
export function Since({ events, roster }: { events: GameEvent[]; roster: Roster }) {
  const missed = missedBy(events, roster.you);
  const turns = useMemo(() => turnsIn(missed), [events, roster.you]);
  if (turns.length === 0) return null;
  const title = titleOf(events, missed);
  return (
    <div class="recap">
      <Scroller label={title}>
        <div>
          <h2 class="eyebrow">{title}</h2>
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
        </div>
      </Scroller>
    </div>
  );
}

/** What the last answer ruled out, or proved. The grid lights the cards up too. */
export function Lessons({ lessons, roster }: { lessons: Lesson[]; roster: Roster }) {
  const said = lessons.slice(0, 3);
  if (said.length === 0) return null;
  return (
    <p class="lessons">
      {said.map(({ seat, holds, cards }, i) => (
        <span key={`${seat} ${holds}`}>
          {i === 0 ? "So " : seat === said[i - 1]?.seat ? " and" : ", and "}
          {seat !== said[i - 1]?.seat && <bdi>{nameOf(roster, seat)}</bdi>} {holds ? "has" : "lacks"}{" "}
          {cards.length <= mostDrawn ? chips(cards) : `${cards.length} more of the cards`}
        </span>
      ))}
      .
    </p>
  );
}
