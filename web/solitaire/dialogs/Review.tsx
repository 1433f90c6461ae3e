import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { advise, rememberWin } from "../coach/advice";
import { reasonOf, solverSearcher } from "../engine/searcher";
import type { Review as Findings, Turning } from "../engine/types";
import { rewind } from "../game/actions";
import { amend, current } from "../game/session";
import { settings } from "../game/settings";
import { Position } from "./Position";
import { closeDialog, leaveFor } from "./route";

const withoutTurning = {
  won: "Nothing has gone wrong: this game can still be won.",
  lost: "No move of yours lost this game. The solver proved that the deal could never be won.",
  unknown: "The solver found no way to win this deal, but could not rule one out.",
};

const coachVerdicts = {
  finds: "would have kept the win too. So it was there to be found.",
  misses: "would have missed it too. Call it bad luck, not a mistake.",
  unsure: "would have played otherwise, but the solver cannot tell whether its way wins. It may be just bad luck.",
};

/** A step is one action, which sends a card home only by its first move, and then what followed by itself. */
function wasAutomatic(steps: string[], index: number): boolean {
  return steps.flatMap((step) => step.split(" ").map((move, i) => i > 0 && move.endsWith("-f")))[index] ?? false;
}

function TurningPoint(turning: Turning) {
  const { at, played, better, provedLost, coach } = turning;
  const automatic = wasAutomatic(current().view.steps, at);
  return (
    <>
      <p>
        {provedLost
          ? `The game could be won until move ${at + 1}, and provably not after it.`
          : `The game could be won until move ${at + 1}. After it the solver finds no win, though there may be one.`}
      </p>
      <dl class="verdict">
        <dt>{automatic ? "Automatic move" : "You played"}</dt>
        <dd>{played.words}</dd>
        <dt>Better was</dt>
        <dd>
          <strong>{better.words}</strong>
        </dd>
      </dl>
      {automatic ? (
        <p>That was not your move: with automatic moves set to All, the card went home by itself.</p>
      ) : (
        <p>The coach, who never sees the stock, {coachVerdicts[coach]}</p>
      )}
      {settings.value.auto === "all" && <p class="note">If you play on, only safe moves are automatic in this game.</p>}
      <Position frame={turning.frame} lit={better} label="The last position known to be winnable" />
    </>
  );
}

export function Review() {
  const [found, setFound] = useState<Findings | string | null>(null);
  useEffect(() => {
    solverSearcher.ask("review", current().view.record).then(
      (findings) => {
        amend({ aided: true });
        setFound(findings);
      },
      (error) => setFound(reasonOf(error)),
    );
    return () => solverSearcher.cancel();
  }, []);

  const turning = typeof found === "object" && found?.turning;
  const playOn = ({ at, better, line }: Turning) => {
    rewind(at);
    amend({ careful: true });
    rememberWin(line);
    const reason = ". It keeps the game winnable, says the solver, which looked at the stock.";
    advise({ kind: "hint", steps: [{ ...better, reason, automatic: [], goal: null }], taken: 0 });
  };
  const actions = turning && (
    <Button variant="primary" onClick={() => leaveFor(() => playOn(turning))}>
      Play on from here
    </Button>
  );
  return (
    <Dialog title="Review" onClose={closeDialog} actions={actions}>
      <p class="eyebrow">The solver looks at the stock</p>
      <div class="stack" aria-live="polite">
        {turning ? (
          <TurningPoint {...turning} />
        ) : (
          <p>
            {found === null
              ? "Going back through your game…"
              : typeof found === "string"
                ? found
                : withoutTurning[found.result]}
          </p>
        )}
      </div>
    </Dialog>
  );
}
