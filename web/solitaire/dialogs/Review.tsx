import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { reasonOf } from "../engine/searcher";
import type { Review as Findings, Turning } from "../engine/types";
import { wasAutomatic } from "../game/steps";
import { useSolitaire } from "../play/solitaire";
import { Position } from "./Position";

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

function TurningPoint(turning: Turning) {
  const { at, played, better, provedLost, coach } = turning;
  const { session, settings } = useSolitaire();
  const automatic = wasAutomatic(session.current.view.steps, at);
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
  const { help, searchers, closeDialog, leaveFor } = useSolitaire();
  const [found, setFound] = useState<Findings | string | null>(null);
  useEffect(() => {
    help.review().then(setFound, (error) => setFound(reasonOf(error)));
    return () => searchers.solver.cancel();
  }, []);

  const turning = typeof found === "object" && found?.turning;
  const actions = turning && (
    <Button variant="primary" onClick={() => leaveFor(() => help.playOnFromTurning(turning))}>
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
