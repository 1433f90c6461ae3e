import { ArrowRight, Check, X } from "lucide-preact";
import { CardChip } from "../../shared/cards/Card";
import type { GameEvent } from "../protocol";
import { deed, nameOf, type Roster, whom } from "../words";
import { Avatar } from "./Avatar";

export const isAnswered = (event: GameEvent) => event.kind === "ask" || event.kind === "lay";

export function Answer({ yes }: { yes?: boolean }) {
  const Icon = yes ? Check : X;
  return (
    <b class={yes ? "answer yes" : "answer no"}>
      <Icon size="1em" strokeWidth={3.2} aria-hidden="true" />
      {yes ? "Yes" : "No"}
    </b>
  );
}

export function Who({ seat = 0, roster }: { seat?: number; roster: Roster }) {
  return (
    <span class="who">
      <Avatar seat={seat} name={roster.names[seat - 1]} />
      <bdi>{nameOf(roster, seat)}</bdi>
    </span>
  );
}

export function Asked({ event }: { event: GameEvent }) {
  if (!event.card) return <>{event.reading}</>;
  return (
    <>
      Lay out the <CardChip card={event.card} />
    </>
  );
}

/** The last question and its answer, and any claim or pass since. */
export function Speech({ events, roster }: { events: GameEvent[]; roster: Roster }) {
  const answers = events.filter(isAnswered).slice(-3);
  const asked = answers.pop();
  const last = events.at(-1);
  return (
    <div class="speech-area">
      <h2 class="visually-hidden">The last answers</h2>
      <ul class="earlier">
        {answers.map((event) => (
          <li key={event.step}>
            <Avatar seat={event.seat} name={roster.names[event.seat - 1]} />
            <ArrowRight
              size={12}
              role="img"
              aria-label={`${nameOf(roster, event.seat)} asked ${whom(roster, event.to)}:`}
            />
            <Avatar seat={event.to ?? 0} name={roster.names[(event.to ?? 0) - 1]} />
            <span class="earlier-text">
              <Asked event={event} />
            </span>
            <Answer yes={event.yes} />
          </li>
        ))}
      </ul>
      {asked ? (
        <div class="bubble paper" key={asked.step}>
          <p class="bubble-who">
            <Who seat={asked.seat} roster={roster} />
            <ArrowRight size={14} role="img" aria-label="asked" />
            <Who seat={asked.to} roster={roster} />
          </p>
          <p class="bubble-text">
            <Asked event={asked} />
          </p>
          <Answer yes={asked.yes} />
        </div>
      ) : (
        <p class="bubble quiet">{last ? "No question to show" : "Nothing has been asked yet"}</p>
      )}
      <p class="since" key={last?.step}>
        {last && last !== asked && deed(last, roster)}
      </p>
    </div>
  );
}
