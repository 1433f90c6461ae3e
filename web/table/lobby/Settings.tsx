import { useState } from "preact/hooks";
import { ranks as allRanks } from "../../shared/cards/names";
import { Segmented, Select } from "../../shared/fields";
import { toast } from "../../shared/toast";
import { type Label, type Message, msg, rankName, sentences, useWords, type Words } from "../../shared/words";
import { aidName, clockName, levelName } from "../phrases";
import { type Aids, decks, type Pace, type Settings, type SettingsChange, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { levels } from "../stored/choices";

/** The choices of a field, in the order of their labels. */
export function labelled<T extends string>(t: Words, labels: Record<T, Label>) {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: t(labels[value]) }));
}

export const deckNames: Record<keyof typeof decks, Label> = {
  all: "house.deckAll",
  numbers: "house.deckNumbers",
  even: "house.deckEven",
  odd: "house.deckOdd",
  faces: "house.deckFaces",
};

const aidHints: Record<Aids, Label> = {
  memory: "house.memoryHint",
  log: "house.logHint",
  notebook: "house.notebookHint",
};

function timing({ slow, clock }: Settings): Message {
  if (!clock) return msg(slow ? "house.slowUntimed" : "house.untimed");
  return msg(slow ? "house.slowTimed" : "house.timed", { time: clockName(clock) });
}

/** The rules in force, in a few sentences. */
export function summary(t: Words, settings: Settings): string {
  const { ranks, laidOut, sets, aids, questions } = settings;
  return t(
    sentences([
      ranks === decks.all
        ? msg("house.fullDeck")
        : msg("house.someRanks", { ranks: [...ranks].map(t.index).join(" ") }),
      msg(laidOut === "return" ? "house.cardsReturn" : "house.cardsStay"),
      msg(sets === "up" ? "house.setsUp" : "house.setsDown"),
      msg("house.playedWith", { aid: aids }),
      msg("house.questionLimit", { n: questions }),
      timing(settings),
    ]),
  );
}

const usual = { laidOut: "stay", sets: "down", questions: 100 } as const;

const presets = {
  quick: {
    rules: { ...usual, ranks: decks.numbers, aids: "notebook" },
    hint: "house.quickHint",
  },
  standard: {
    rules: { ...usual, ranks: decks.all, aids: "log" },
    hint: "house.standardHint",
  },
  expert: {
    rules: { ...usual, ranks: decks.all, aids: "memory" },
    hint: "house.expertHint",
  },
} satisfies Record<string, { rules: Partial<Settings>; hint: Label }>;
type Preset = keyof typeof presets;
const presetNames = Object.keys(presets) as Preset[];

const presetOf = (settings: Settings) =>
  presetNames.find((name) =>
    Object.entries(presets[name].rules).every(([rule, value]) => settings[rule as keyof Settings] === value),
  );

const withCurrent = (values: number[], current: number) => [...new Set([...values, current])].sort((a, b) => a - b);

export const day = 86_400;

export function ClockField({ slow, ...field }: Field<number> & { slow?: boolean }) {
  const t = useWords();
  const clocks = withCurrent(slow ? [0, day, 3 * day, 7 * day] : [0, 30, 60, 120, 300], field.value);
  return (
    <Select
      label={t("house.clock")}
      options={clocks.map((value) => ({ value, label: value ? t(clockName(value)) : t("house.noClock") }))}
      hint={slow && (field.value ? t("house.clockHint") : t("house.noClockHint"))}
      {...field}
    />
  );
}

interface Field<T> {
  value: T;
  onChange: (value: T) => void;
}

export function PaceField(field: Field<Pace>) {
  const t = useWords();
  return (
    <Segmented
      label={t("house.pace")}
      options={labelled<Pace>(t, {
        slow: "house.slow",
        normal: "house.normal",
        fast: "house.fast",
        instant: "house.instant",
      })}
      {...field}
    />
  );
}

/** The level of the bots that this browser asks for. */
export function LevelField({ label }: { label: string }) {
  const t = useWords();
  const { choices } = useTabletop();
  return (
    <Segmented
      label={label}
      value={choices.value.level}
      onChange={(level) => choices.choose({ level })}
      options={levels.map((value) => ({ value, label: t("name.alone", { who: levelName(value) }) }))}
    />
  );
}

export function AidsField(field: Field<Aids>) {
  const t = useWords();
  return (
    <Segmented
      label={t("house.aids")}
      hint={t(aidHints[field.value])}
      options={(Object.keys(aidHints) as Aids[]).map((value) => ({ value, label: t(aidName(value)) }))}
      {...field}
    />
  );
}

export function SettingsForm({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const { settings } = state;
  const sets = settings.ranks.length;
  const length = settings.slow ? msg("house.stakes", { sets }) : msg("house.length", { sets, minutes: state.minutes });
  if (!state.can.arrange) {
    return (
      <>
        <p>{summary(t, settings)}</p>
        <p class="note">
          {t(
            sentences([
              length,
              state.aids === settings.aids ? msg(aidHints[state.aids]) : msg("house.givenAid", { aid: state.aids }),
            ]),
          )}
        </p>
      </>
    );
  }
  const change = (settings: SettingsChange) => session.send({ type: "configure", settings });
  const preset = presetOf(settings);
  return (
    <>
      <Segmented<Preset | "">
        label={t("common.rules")}
        value={preset ?? ""}
        onChange={(name) => name && change(presets[name].rules)}
        options={labelled<Preset>(t, { quick: "house.quick", standard: "house.standard", expert: "house.expert" })}
        hint={t(sentences([msg(preset ? presets[preset].hint : "house.ownRules"), length]))}
      />
      <Segmented
        label={t("house.when")}
        value={settings.slow ? "slow" : "live"}
        onChange={(tempo) => change(tempo === "slow" ? { slow: true, clock: day } : { slow: false })}
        options={[
          { value: "live", label: t("house.now") },
          { value: "slow", label: t("house.overDays") },
        ]}
        hint={settings.slow && t("house.overDaysHint")}
      />
      <ClockField slow={settings.slow} value={settings.clock} onChange={(clock) => change({ clock })} />
      <details>
        <summary>{t("house.title")}</summary>
        <div class="stack">
          <HouseRules settings={settings} change={change} />
        </div>
      </details>
    </>
  );
}

function HouseRules({ settings, change }: { settings: Settings; change: (to: SettingsChange) => Promise<unknown> }) {
  const t = useWords();
  return (
    <>
      <Segmented
        label={t("house.ranks")}
        value={settings.ranks}
        onChange={(ranks) => change({ ranks })}
        options={labelled(t, deckNames).map(({ value, label }) => ({ value: decks[value], label }))}
      />
      <RankPicker ranks={settings.ranks} onChange={(ranks) => change({ ranks })} />
      <div class="field-pair">
        <Segmented
          label={t("house.laidOut")}
          value={settings.laidOut}
          onChange={(laidOut) => change({ laidOut })}
          options={labelled(t, { stay: "house.stay", return: "house.return" })}
        />
        <Segmented
          label={t("house.sets")}
          value={settings.sets}
          onChange={(sets) => change({ sets })}
          options={[
            { value: "down", label: t("house.faceDown") },
            { value: "up", label: t("house.faceUp") },
          ]}
        />
      </div>
      <AidsField value={settings.aids} onChange={(aids) => change({ aids })} />
      <Select
        label={t("house.questions")}
        value={settings.questions}
        onChange={(questions) => change({ questions })}
        options={withCurrent([3, 5, 12, 30, 100, 1000], settings.questions).map((value) => ({
          value,
          label: t("house.upTo", { n: value }),
        }))}
      />
      <PaceField value={settings.pace} onChange={(pace) => change({ pace })} />
    </>
  );
}

function RankPicker({ ranks, onChange }: { ranks: string; onChange: (ranks: string) => Promise<unknown> }) {
  const t = useWords();
  // Quick taps build on each other, without waiting for the server in between.
  const [asked, setAsked] = useState<string | null>(null);
  const shown = asked ?? ranks;
  async function toggle(rank: string) {
    const next = allRanks.filter((other) => shown.includes(other) !== (other === rank)).join("");
    if (!next) return toast(msg("house.needsRank"), "error");
    setAsked(next);
    await onChange(next);
    setAsked((latest) => (latest === next ? null : latest));
  }
  return (
    <fieldset class="field" aria-label={t("house.ranksInDeck")}>
      <div class="rank-picker">
        {allRanks.map((rank) => (
          <button
            key={rank}
            type="button"
            aria-label={t("name.rankAlone", { rank: rankName(rank) })}
            aria-pressed={shown.includes(rank)}
            data-rank={t.index(rank)}
            onClick={() => toggle(rank)}
          />
        ))}
      </div>
    </fieldset>
  );
}
