import "./speech.css";
import { ArrowRight, Check, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useWords } from "../../shared/words";
import { deed, labelOf, questionOf } from "../phrases";
import type { GameEvent, Seat } from "../protocol";
import { type Roster, rosterAt } from "../roster";
import { Avatar } from "./Avatar";
import { Face } from "./Face";

export const isAnswered = (event: GameEvent) => event.kind === "ask" || event.kind === "lay";

export function Answer({ yes }: { yes?: boolean }) {
  const t = useWords();
  const Icon = yes ? Check : X;
  return (
    <b class={yes ? "answer yes" : "answer no"}>
      <Icon size="1em" strokeWidth={3.2} aria-hidden="true" />
      {yes ? t("seat.yes") : t("seat.no")}
    </b>
  );
}

export function Who({ seat = 0, roster, seats }: { seat?: number; roster: Roster; seats?: Seat[] }) {
  const t = useWords();
  const occupant = seats?.[seat - 1];
  return (
    <span class="who">
      {occupant?.kind === "bot" && occupant.name === roster.names[seat - 1] ? (
        <Face seat={seat} name={occupant.name} level={occupant.bot} />
      ) : (
        <Avatar seat={seat} name={roster.names[seat - 1]} />
      )}
      <bdi>{t(labelOf(roster, seat))}</bdi>
    </span>
  );
}

export function Asked({ event }: { event: GameEvent }) {
  const t = useWords();
  return <>{t.rich(questionOf(event))}</>;
}

/** The last question and its answer, and any claim or pass since. */
export function Speech({
  events,
  roster,
  seats,
  children,
}: {
  events: GameEvent[];
  roster: Roster;
  seats?: Seat[];
  children?: ComponentChildren;
}) {
  const t = useWords();
  const asked = events.findLast(isAnswered);
  const last = events.at(-1);
  return (
    <div class="speech-area">
      <h2 class="visually-hidden">{t("log.lastAnswer")}</h2>
      {asked ? (
        <div class="bubble paper" key={asked.step}>
          <p class="bubble-who">
            <Who seat={asked.seat} roster={rosterAt(roster, asked)} seats={seats} />
            <ArrowRight size={14} role="img" aria-label={t("log.asked")} />
            <Who seat={asked.to} roster={rosterAt(roster, asked)} seats={seats} />
          </p>
          <p class="bubble-text">
            <Asked event={asked} />
          </p>
          <Answer yes={asked.yes} />
          {children}
        </div>
      ) : (
        <p class="bubble quiet">{(events[0]?.step ?? 1) > 1 ? t("log.noRecentQuestion") : t("log.nothingAsked")}</p>
      )}
      <p class="since" key={last?.step}>
        {last && last !== asked && t(deed(last, roster))}
      </p>
    </div>
  );
}
