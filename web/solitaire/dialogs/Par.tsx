import { LoaderCircle, Medal } from "lucide-preact";
import { Button } from "../../shared/Button";
import { seekingPar, seekPar } from "../coach/par";
import { plural } from "../game/format";
import { current, wonByPlayer } from "../game/session";

/** "3 under par", "level with par". */
export function againstPar(moves: number, par: number): string {
  return moves === par ? "level with par" : `${Math.abs(moves - par)} ${moves < par ? "under" : "over"} par`;
}

/** The deal's par, and a win against it. */
export function Par() {
  const { view, save } = current();
  const { par } = save;
  const moves = view.moves.length;
  const won = wonByPlayer.value;
  return (
    <div class="par" aria-live="polite">
      {par === undefined && !seekingPar.value && (
        <Button size="small" onClick={seekPar}>
          Work out par for this deal
        </Button>
      )}
      {par === undefined && seekingPar.value && (
        <p class="working">
          <LoaderCircle size={18} aria-hidden="true" /> Working out par…
        </p>
      )}
      {par === 0 && <p>This deal has no par: the solver found no win{won && ", but you did"}.</p>}
      {par !== undefined && par > 0 && (
        <p class={won && moves < par ? "laurel" : undefined}>
          {won && moves < par && <Medal size={18} aria-hidden="true" />}
          {won && moves < par && `You beat par by ${plural(par - moves, "move")}!`}
          {won && moves >= par && `You were ${againstPar(moves, par)}.`}
          {!won && `Par is ${par} moves.`}
        </p>
      )}
      <p class="note">Par is the shortest win that the solver finds, with the stock in view.</p>
    </div>
  );
}
