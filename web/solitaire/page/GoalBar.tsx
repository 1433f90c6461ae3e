import { ChevronRight, Gauge, Medal, Pause, Swords } from "lucide-preact";
import { IconButton } from "../../shared/Button";
import { type Message, msg, useWords } from "../../shared/words";
import { lengthOf } from "../coach/words";
import { useSolitaire } from "../play/solitaire";
import type { Save } from "../stored/saves";

function goalOf({ challenge, coach }: Save): Message {
  if (challenge) return msg("solGoal.challengeTarget", { moves: lengthOf(challenge) });
  if (coach === undefined) return msg("solGoal.working");
  return coach === 0 ? msg("solGoal.anyWin") : msg("solGoal.target", { moves: coach });
}

function Meter() {
  const t = useWords();
  const chance = useSolitaire().meter.chance.value;
  // There is no room to write out "over 99%".
  const shown = (chance: number) => (chance > 0.99 && chance < 1 ? `>${t.percent(0.99)}` : t.percent(chance));
  return (
    <p class="meter" title={t("solGoal.chance")} style={{ "--chance": `${100 * (chance ?? 0)}%` }}>
      <Gauge size={15} aria-hidden="true" />
      <span class="visually-hidden">{t("solGoal.chance")} </span>
      {chance === undefined ? "…" : shown(chance)}
    </p>
  );
}

/** What the game is played against, with the meter and Pause. */
export function GoalBar() {
  const t = useWords();
  const { session, settings, openDialog } = useSolitaire();
  const save = session.open.value?.save;
  const Icon = save?.challenge ? Swords : Medal;
  return (
    <div class="goal-bar">
      {save && (
        <>
          <button type="button" class="goal-button" title={t("solGoal.title")} onClick={() => openDialog("goal")}>
            <Icon size={16} aria-hidden="true" />
            <span>{t(goalOf(save))}</span>
            <ChevronRight size={14} aria-hidden="true" />
          </button>
          {settings.value.meter && <Meter />}
          <IconButton icon={Pause} size="small" label={t("solBoard.pause")} onClick={() => openDialog("paused")} />
        </>
      )}
    </div>
  );
}
