import "./since.css";
import { CardChip } from "../../shared/cards/Card";
import { Asked, isAnswered, Who } from "../board/Speech";
import type { Lesson } from "../odds";
import type { GameEvent } from "../protocol";
import { Scroller } from "../Tabs";
import { listed, nameOf, type Roster, rankPlural, rosterAt, whom } from "../words";
import { type TurnSummary, topicOf, turnsSince } from "./recap";

const mostDrawn = 4;

const chips = (cards: string[]) => cards.map((card) => <CardChip key={card} card={card} />);

/** The last answer is on the table already, so its question is not repeated. */
function Turn({ turn, roster, last }: { turn: TurnSummary; roster: Roster; last?: GameEvent }) {
  const { seat, asked, laidOut, claimed, refused } = turn;
  const began = asked.length > 0 || claimed.length > 0;
  return (
    <li>
      <Who seat={seat} roster={roster} />{" "}
      {asked.map(({ seat, cards }, i) => (
        <span key={seat}>
          {i === 0 ? "got a yes from " : ", from "}
          <bdi>{whom(roster, seat)}</bdi> about{" "}
          {cards.length > 0 && cards.length < mostDrawn ? chips(cards) : topicOf(cards)}
        </span>
      ))}
      {asked.length > 0 && ". "}
      {laidOut.length > 0 && <span>Laid out: {chips(laidOut)}. </span>}
      {claimed.length > 0 && (
        <b>
          {asked.length > 0 ? "Claimed" : "claimed"} the {listed(claimed.map(rankPlural))}.{" "}
        </b>
      )}
      {refused && (
        <span>
          {began ? "Then a no from " : "got a no from "}
          <bdi>{whom(roster, refused.to ?? 0)}</bdi>
          {refused === last ? (
            "."
          ) : (
            <>
              {" to "}
              <q>
                <Asked event={refused} />
              </q>
            </>
          )}
        </span>
      )}
      {!began && !refused && "passed."}
    </li>
  );
}

/** What the others have done while the player waited. It has only the events that the room's aid lets through. */
export function Since({ events, roster }: { events: GameEvent[]; roster: Roster }) {
  const turns = turnsSince(events, roster.you);
  if (turns.length === 0) return null;
  const title = (turns[0]?.number ?? 0) > 1 ? "Since your last turn" : "Since the deal";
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
                last={events.findLast(isAnswered)}
                roster={events.filter((event) => event.turnNumber === turn.number).reduce(rosterAt, roster)}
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
