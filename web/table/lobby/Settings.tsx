import { useState } from "preact/hooks";
import { ranks as allRanks, rankIndex } from "../../shared/cards/names";
import { Segmented, Select } from "../../shared/fields";
import { toast } from "../../shared/toast";
import { type Aids, decks, type Pace, type Settings, type SettingsChange, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { levels } from "../stored/choices";
import { capital, counted, rankPlural } from "../words";

export const labelled = <T extends string>(...values: T[]) => values.map((value) => ({ value, label: capital(value) }));

const aidHints: Record<Aids, string> = {
  memory: "As at a real table: only the last turn or two are shown.",
  log: "Everyone has the whole history, and can keep private notes.",
  notebook: "The history, and a grid of what is certain and the odds of the rest.",
};

const clockName = (seconds: number) => (seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute"));

/** The rules in force, in a sentence or two. */
export function summary({ ranks, laidOut, sets, aids, clock }: Settings): string {
  const deck = ranks === decks.all ? "Full deck" : `Ranks ${[...ranks].map(rankIndex).join(" ")}`;
  const timing = clock ? `${clockName(clock)} a turn` : "No clock";
  const laid = laidOut === "return" ? "go back to their hands" : "stay on the table";
  const aid = aids === "memory" ? "from memory" : `with a ${aids}`;
  return `${deck}. Cards that are laid out ${laid}. Claimed sets lie face ${sets}. Played ${aid}. ${timing}.`;
}

interface Field<T> {
  value: T;
  onChange: (value: T) => void;
}

export function PaceField(field: Field<Pace>) {
  return <Segmented label="Bots’ pace" options={labelled<Pace>("slow", "normal", "fast", "instant")} {...field} />;
}

/** The level of the bots that this browser asks for. */
export function LevelField({ label }: { label: string }) {
  const { choices } = useTabletop();
  return (
    <Segmented
      label={label}
      value={choices.value.level}
      onChange={(level) => choices.choose({ level })}
      options={labelled(...levels)}
    />
  );
}

export function AidsField(field: Field<Aids>) {
  return (
    <Segmented
      label="Aids"
      hint={aidHints[field.value]}
      options={labelled<Aids>("memory", "log", "notebook")}
      {...field}
    />
  );
}

export function SettingsForm({ session, state }: { session: Session; state: State }) {
  const { settings } = state;
  const length = `${counted(settings.ranks.length, "set")} to play for, in about ${counted(state.minutes, "minute")}.`;
  if (!state.can.arrange) {
    return (
      <>
        <p>{summary(settings)}</p>
        <p class="note">
          {length} {aidHints[settings.aids]}
        </p>
      </>
    );
  }
  const change = (settings: SettingsChange) => session.send({ type: "configure", settings });
  const withCurrent = (values: number[], current: number) => [...new Set([...values, current])].sort((a, b) => a - b);
  return (
    <>
      <Segmented
        label="Ranks"
        value={settings.ranks}
        onChange={(ranks) => change({ ranks })}
        options={Object.entries(decks).map(([name, value]) => ({ value, label: capital(name) }))}
      />
      <RankPicker ranks={settings.ranks} onChange={(ranks) => change({ ranks })} hint={length} />
      <div class="field-pair">
        <Segmented
          label="Laid-out cards"
          value={settings.laidOut}
          onChange={(laidOut) => change({ laidOut })}
          options={labelled("stay", "return")}
        />
        <Segmented
          label="Claimed sets"
          value={settings.sets}
          onChange={(sets) => change({ sets })}
          options={[
            { value: "down", label: "Face down" },
            { value: "up", label: "Face up" },
          ]}
        />
      </div>
      <AidsField value={settings.aids} onChange={(aids) => change({ aids })} />
      <div class="field-pair">
        <Select
          label="Clock for each turn"
          value={settings.clock}
          onChange={(clock) => change({ clock })}
          options={withCurrent([0, 30, 60, 120, 300], settings.clock).map((value) => ({
            value,
            label: value ? clockName(value) : "No clock",
          }))}
        />
        <Select
          label="Questions in a turn"
          value={settings.questions}
          onChange={(questions) => change({ questions })}
          options={withCurrent([3, 5, 12, 30, 100, 1000], settings.questions).map((value) => ({
            value,
            label: `Up to ${value}`,
          }))}
        />
      </div>
      <PaceField value={settings.pace} onChange={(pace) => change({ pace })} />
    </>
  );
}

function RankPicker({
  ranks,
  onChange,
  hint,
}: {
  ranks: string;
  onChange: (ranks: string) => Promise<unknown>;
  hint: string;
}) {
  // Quick taps build on each other, without waiting for the server in between.
  const [asked, setAsked] = useState<string | null>(null);
  const shown = asked ?? ranks;
  async function toggle(rank: string) {
    const next = allRanks.filter((other) => shown.includes(other) !== (other === rank)).join("");
    if (!next) return toast("The deck needs at least one rank.", "error");
    setAsked(next);
    await onChange(next);
    setAsked((latest) => (latest === next ? null : latest));
  }
  return (
    <fieldset class="field">
      <legend class="visually-hidden">Ranks in the deck</legend>
      <div class="rank-picker">
        {allRanks.map((rank) => (
          <button
            key={rank}
            type="button"
            aria-label={capital(rankPlural(rank))}
            aria-pressed={shown.includes(rank)}
            data-rank={rankIndex(rank)}
            onClick={() => toggle(rank)}
          />
        ))}
      </div>
      <p class="note">{hint}</p>
    </fieldset>
  );
}
