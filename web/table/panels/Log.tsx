import { ArrowRight, Flag, Layers } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { rankOf } from "../../shared/cards/names";
import { Select } from "../../shared/fields";
import { rankName, useWords } from "../../shared/words";
import { Answer, Asked, isAnswered, Who } from "../board/Speech";
import { useFollow } from "../hooks";
import { deed, labelOf, questionOf } from "../phrases";
import type { GameEvent } from "../protocol";
import { type Roster, rosterAt } from "../roster";
import { Scroller } from "../Tabs";

export function Entry({ event, roster: now }: { event: GameEvent; roster: Roster }) {
  const t = useWords();
  const roster = rosterAt(now, event);
  if (!isAnswered(event)) {
    const Icon = event.kind === "claim" ? Layers : Flag;
    return (
      <span class={`entry ${event.kind}`}>
        <Icon size={15} aria-hidden="true" /> {t(deed(event, roster))}
      </span>
    );
  }
  return (
    <span class="entry asked">
      <span class="entry-who">
        <Who seat={event.seat} roster={roster} />
        <ArrowRight size={13} role="img" aria-label={t("log.asked")} />
        <Who seat={event.to} roster={roster} />
        {event.by === "standIn" && <span>{t("log.byBot")}</span>}
      </span>
      <span class="entry-text">
        <Asked event={event} />
        {event.typed && event.text !== t(questionOf(event)) && <q class="typed">{event.text}</q>}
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
  const t = useWords();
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
  const players = roster.names.map((_, i) => ({ value: i + 1, label: t(labelOf(roster, i + 1)) }));
  const rankOptions = [...ranks].map((value) => ({ value, label: t("name.rankAlone", { rank: rankName(value) }) }));
  return (
    <>
      {brief ? (
        <p class="note panel-note">{t("log.fromMemory")}</p>
      ) : (
        <div class="filters">
          <Select
            label={t("log.byPlayer")}
            hideLabel
            value={seat}
            onChange={(seat) => onFilter({ seat, rank })}
            options={[{ value: 0, label: t("log.everyone") }, ...players]}
          />
          <Select
            label={t("log.byRank")}
            hideLabel
            value={rank}
            onChange={(rank) => onFilter({ seat, rank })}
            options={[{ value: "", label: t("log.allRanks") }, ...rankOptions]}
          />
        </div>
      )}
      <Scroller label={t("log.happened")} box={box}>
        <ol class="entries">{entries}</ol>
        {entries.length === 0 && <p class="note empty">{events.length ? t("log.noMatch") : t("log.empty")}</p>}
      </Scroller>
    </>
  );
}
