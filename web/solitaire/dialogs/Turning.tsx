import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import type { Turning as Findings } from "../engine/types";
import { wasAutomatic } from "../game/steps";
import { useSolitaire } from "../play/solitaire";
import { Position } from "./Position";
import { Searching, useSearch } from "./Searching";

const withoutTurning = {
  won: "solReview.stillWinnable",
  lost: "solReview.neverWinnable",
  unknown: "solReview.unknown",
} as const;

function TurningPoint({ at, frame, played, better, provedLost, coach }: Findings) {
  const t = useWords();
  const { session, settings } = useSolitaire();
  const automatic = wasAutomatic(session.current.view.steps, at);
  return (
    <>
      <p>{t(provedLost ? "solReview.untilProved" : "solReview.until", { move: at + 1 })}</p>
      <dl class="verdict">
        <dt>{t(automatic ? "solReview.automatic" : "solReview.youPlayed")}</dt>
        <dd>{t(played.words)}</dd>
        <dt>{t("solReview.better")}</dt>
        <dd>
          <strong>{t(better.words)}</strong>
        </dd>
      </dl>
      <p>{automatic ? t("solReview.notYours") : t("solReview.coachVerdict", { verdict: coach })}</p>
      {settings.value.auto === "all" && <p class="note">{t("solReview.onlySafe")}</p>}
      <Position frame={frame} lit={better} label={t("solReview.lastWinnable")} />
    </>
  );
}

/** The solver's review: where the game stopped being winnable. */
export function Turning() {
  const t = useWords();
  const { help, closeDialog, leaveFor } = useSolitaire();
  const { found, failure } = useSearch(() => help.review());
  const turning = found?.turning;
  const actions = turning && (
    <Button variant="primary" onClick={() => leaveFor(() => help.playOnFromTurning(turning))}>
      {t("solReview.playOn")}
    </Button>
  );
  return (
    <Dialog title={t("solCoach.review")} onClose={closeDialog} actions={actions}>
      <p class="eyebrow">{t("solReview.solverLooks")}</p>
      <div class="stack" aria-live="polite">
        {!found && <Searching failure={failure} />}
        {found && (turning ? <TurningPoint {...turning} /> : <p>{t(withoutTurning[found.result])}</p>)}
      </div>
    </Dialog>
  );
}
