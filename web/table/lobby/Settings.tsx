import { useState } from "preact/hooks";
import { ranks as allRanks, rankIndex } from "../../shared/cards/names";
import { Segmented, Select } from "../../shared/fields";
import { toast } from "../../shared/toast";
import { type Aids, decks, type Pace, type Settings, type SettingsChange, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { levels } from "../stored/choices";
import { capital, clockName, counted, rankPlural } from "../words";

export const labelled = <T extends string>(...values: T[]) => values.map((value) => ({ value, label: capital(value) }));

const aidHints: Record<Aids, string> = {
  memory: "As at a real table: only the last turn or two are shown.",
  log: "Everyone has the whole history, and can keep private notes.",
  notebook: "The history, and a grid of what is certain and the odds of the rest.",
};

function timing({ slow, clock }: Settings): string {
  if (!slow) return clock ? `${clockName(clock)} a turn.` : "No clock.";
  return clock
    ? `A slow game, with ${clockName(clock)} a turn. When that runs out, a bot plays the turn.`
    : "A slow game with no clock. It is kept for a year after its last move.";
}

/** The rules in force, in a few sentences. */
export function summary(settings: Settings): string {
  const { ranks, laidOut, sets, aids, questions } = settings;
  return [
    ranks === decks.all ? "Full deck." : `Ranks ${[...ranks].map(rankIndex).join(" ")}.`,
    laidOut === "return"
      ? "Cards that are laid out go back to their hands."
      : "Cards that are laid out stay on the table.",
    `Claimed sets lie face ${sets}.`,
    aids === "memory" ? "Played from memory." : `Played with a ${aids}.`,
    `Up to ${counted(questions, "question")} a turn.`,
    timing(settings),
  ].join(" ");
}

const usual = { laidOut: "stay", sets: "down", questions: 100 } as const;

const presets = {
  quick: {
    rules: { ...usual, ranks: decks.numbers, aids: "notebook" },
    hint: "Twenty cards, and a notebook that works out the odds.",
  },
  standard: {
    rules: { ...usual, ranks: decks.all, aids: "log" },
    hint: "The full deck, with a log of all that was said.",
  },
  expert: {
    rules: { ...usual, ranks: decks.all, aids: "memory" },
    hint: "The full deck, from memory, as at a real table.",
  },
} satisfies Record<string, { rules: Partial<Settings>; hint: string }>;
type Preset = keyof typeof presets;
const presetNames = Object.keys(presets) as Preset[];

const presetOf = (settings: Settings) =>
  presetNames.find((name) =>
    Object.entries(presets[name].rules).every(([rule, value]) => settings[rule as keyof Settings] === value),
  );

const withCurrent = (values: number[], current: number) => [...new Set([...values, current])].sort((a, b) => a - b);

export const day = 86_400;

export function ClockField({ slow, ...field }: Field<number> & { slow?: boolean }) {
  const clocks = withCurrent(slow ? [0, day, 3 * day, 7 * day] : [0, 30, 60, 120, 300], field.value);
  return (
    <Select
      label="Clock for each turn"
      options={clocks.map((value) => ({ value, label: value ? clockName(value) : "No clock" }))}
      hint={
        slow &&
        (field.value ? "When it runs out, a bot plays that turn." : "The game is kept for a year after its last move.")
      }
      {...field}
    />
  );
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
  const sets = counted(settings.ranks.length, "set");
  const length = settings.slow
    ? `${sets} to play for.`
    : `${sets} to play for, in about ${counted(state.minutes, "minute")}.`;
  if (!state.can.arrange) {
    return (
      <>
        <p>{summary(settings)}</p>
        <p class="note">
          {length}{" "}
          {state.aids === settings.aids ? aidHints[settings.aids] : `The host has given you the ${state.aids}.`}
        </p>
      </>
    );
  }
  const change = (settings: SettingsChange) => session.send({ type: "configure", settings });
  const preset = presetOf(settings);
  return (
    <>
      <Segmented<Preset | "">
        label="Rules"
        value={preset ?? ""}
        onChange={(name) => name && change(presets[name].rules)}
        options={labelled(...presetNames)}
        hint={`${preset ? presets[preset].hint : "Your own house rules."} ${length}`}
      />
      <Segmented
        label="When"
        value={settings.slow ? "slow" : "live"}
        onChange={(tempo) => change(tempo === "slow" ? { slow: true, clock: day } : { slow: false })}
        options={[
          { value: "live", label: "All here now" },
          { value: "slow", label: "Over days" },
        ]}
        hint={settings.slow && "Each plays when they can, and nobody need keep the page open."}
      />
      <ClockField slow={settings.slow} value={settings.clock} onChange={(clock) => change({ clock })} />
      <details>
        <summary>House rules</summary>
        <div class="stack">
          <HouseRules settings={settings} change={change} />
        </div>
      </details>
    </>
  );
}

function HouseRules({ settings, change }: { settings: Settings; change: (to: SettingsChange) => Promise<unknown> }) {
  return (
    <>
      <Segmented
        label="Ranks"
        value={settings.ranks}
        onChange={(ranks) => change({ ranks })}
        options={Object.entries(decks).map(([name, value]) => ({ value, label: capital(name) }))}
      />
      <RankPicker ranks={settings.ranks} onChange={(ranks) => change({ ranks })} />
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
      <Select
        label="Questions in a turn"
        value={settings.questions}
        onChange={(questions) => change({ questions })}
        options={withCurrent([3, 5, 12, 30, 100, 1000], settings.questions).map((value) => ({
          value,
          label: `Up to ${value}`,
        }))}
      />
      <PaceField value={settings.pace} onChange={(pace) => change({ pace })} />
    </>
  );
}

function RankPicker({ ranks, onChange }: { ranks: string; onChange: (ranks: string) => Promise<unknown> }) {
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
    </fieldset>
  );
}
