import { ArrowRight, Flag, Layers } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { rankOf } from "../../shared/cards/names";
import { Select } from "../../shared/fields";
import { Answer, Asked, isAnswered, Who } from "../board/Speech";
import { useFollow } from "../hooks";
import type { GameEvent } from "../protocol";
import { Scroller } from "../Tabs";
import { capital, deed, nameOf, type Roster, rankPlural, rosterAt } from "../words";

export function Entry({ event, roster: now }: { event: GameEvent; roster: Roster }) {
  const roster = rosterAt(now, event);
  if (!isAnswered(event)) {
    const Icon = event.kind === "claim" ? Layers : Flag;
    return (
      <span class={`entry ${event.kind}`}>
        <Icon size={15} aria-hidden="true" /> {deed(event, roster)}
      </span>
    );
  }
  return (
    <span class="entry asked">
      <span class="entry-who">
        <Who seat={event.seat} roster={roster} />
        <ArrowRight size={13} role="img" aria-label="asked" />
        <Who seat={event.to} roster={roster} />
        {event.by === "standIn" && <span>(by a bot)</span>}
      </span>
      <span class="entry-text">
        <Asked event={event} />
        {event.text !== event.reading && <q class="typed">{event.text}</q>}
      </span>
      <Answer yes={event.yes} />
    </span>
  );
}

export interface Filter {
  seat: number;
  rank: string;
}

interface Props {
  filter: Filter;
  onFilter: (filter: Filter) => void;
  events: GameEvent[];
  roster: Roster;
  ranks: string;
  /** The room plays from memory, so there are only two turns to show. */
  brief?: boolean;
}

export function Log({ events, roster, ranks, brief, filter, onFilter }: Props) {
  const { seat, rank } = filter;
  const box = useRef<HTMLElement>(null);
  const step = events.at(-1)?.step;
  useFollow(box, `${step} ${seat} ${rank}`);

  // A long game has hundreds of entries, and most states change none of them.
  const entries = useMemo(
    () =>
      events
        .filter((event) => !seat || event.seat === seat || event.to === seat)
        .filter((event) => !rank || event.about?.some((card) => rankOf(card) === rank))
        .map((event) => (
          <li key={event.step} class={classes(event.endsTurn && "ends-turn")}>
            <Entry event={event} roster={roster} />
          </li>
        )),
    [step, events.length, seat, rank, roster.you, roster.names.join("\n")],
  );
  const players = roster.names.map((_, i) => ({ value: i + 1, label: nameOf(roster, i + 1) }));
  const rankOptions = [...ranks].map((value) => ({ value, label: capital(rankPlural(value)) }));
  return (
    <>
      {brief ? (
        <p class="note panel-note">This room plays from memory: only the latest turns are shown.</p>
      ) : (
        <div class="filters">
          <Select
            label="Filter by player"
            hideLabel
            value={seat}
            onChange={(seat) => onFilter({ seat, rank })}
            options={[{ value: 0, label: "Everyone" }, ...players]}
          />
          <Select
            label="Filter by rank"
            hideLabel
            value={rank}
            onChange={(rank) => onFilter({ seat, rank })}
            options={[{ value: "", label: "All ranks" }, ...rankOptions]}
          />
        </div>
      )}
      <Scroller label="What has happened" box={box}>
        <ol class="entries">{entries}</ol>
        {entries.length === 0 && (
          <p class="note empty">{events.length ? "Nothing matches." : "Questions and answers will appear here."}</p>
        )}
      </Scroller>
    </>
  );
}
