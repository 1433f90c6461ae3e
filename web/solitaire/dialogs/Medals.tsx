import { Check, Crown, Flag, GraduationCap, type LucideIcon } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { classes } from "../../shared/Button";
import { type Label, type Message, msg, sentences, useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";
import { parOf } from "../stored/deals";
import { type Medal, medals, medalsFor } from "../stored/medals";
import { scoreOf } from "../stored/results";

export const medalNames: Record<Medal, Label> = { win: "solGoal.win", coach: "solGoal.coach", par: "solGoal.par" };
const icons: Record<Medal, LucideIcon> = { win: Flag, coach: GraduationCap, par: Crown };

export function MedalIcon({ medal, earned = true }: { medal: Medal; earned?: boolean }) {
  const Icon = icons[medal];
  return (
    <span class={classes("medal", `medal-${medal}`, !earned && "unearned")} aria-hidden="true">
      <Icon />
    </span>
  );
}

/** The three medals by name, with how many of each if they are counted. */
export function MedalKey({ counts }: { counts?: Record<Medal, number> }) {
  const t = useWords();
  return (
    <ul class="medal-key note">
      {medals.map((medal) => (
        <li key={medal}>
          <MedalIcon medal={medal} />
          {counts ? t("solGoal.tally", { medal: msg(medalNames[medal]), count: counts[medal] }) : t(medalNames[medal])}
        </li>
      ))}
    </ul>
  );
}

function coachInWords(coach?: number): Message {
  if (coach === undefined) return msg("solGoal.working");
  return coach === 0 ? msg("solGoal.coachLost") : msg("solGoal.coachTook", { moves: coach });
}

function parInWords(par?: number, moves?: number): Message {
  if (par === undefined) return msg("solGoal.parWorking");
  if (par === 0) return msg("solGoal.noPar");
  const against = (over: number) =>
    over < 0 ? msg("solGoal.underPar", { moves: -over }) : msg("solGoal.overPar", { moves: over });
  return sentences([msg("solGoal.parIs", { moves: par }), moves !== undefined && against(moves - par)]);
}

/** The open game's three medals, earned or still to earn. */
export function Medals() {
  const t = useWords();
  const { session, targets } = useSolitaire();
  const { save, view } = session.current;
  useEffect(() => {
    void targets.seek("coach");
    void targets.seek("par");
  }, [save.id]);
  const moves = session.won.value ? view.moves.length : undefined;
  const earned = moves === undefined ? [] : medalsFor(scoreOf(save));
  const details: Record<Medal, Message> = {
    win: moves === undefined ? msg("solGoal.allHome") : msg("solGoal.youTook", { moves }),
    coach: coachInWords(save.coach),
    par: parInWords(parOf(save), moves),
  };
  return (
    <>
      <ul class="medals" aria-live="polite">
        {medals.map((medal) => (
          <li key={medal}>
            <MedalIcon medal={medal} earned={moves === undefined || earned.includes(medal)} />
            <p>
              <strong>{t(medalNames[medal])}</strong> <span class="note">{t(details[medal])}</span>
            </p>
            {earned.includes(medal) && <Check role="img" aria-hidden="false" aria-label={t("solGoal.earned")} />}
          </li>
        ))}
      </ul>
      {save.continued && <p class="note">{t("solGoal.continued")}</p>}
    </>
  );
}
