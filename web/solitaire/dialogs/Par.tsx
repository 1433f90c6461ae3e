import { LoaderCircle, Medal } from "lucide-preact";
import { Button } from "../../shared/Button";
import { useSolitaire } from "../play/solitaire";
import { parOf } from "../stored/deals";
import { plural } from "../words";

/** "3 under par", "level with par". */
export function againstPar(moves: number, par: number): string {
  return moves === par ? "level with par" : `${Math.abs(moves - par)} ${moves < par ? "under" : "over"} par`;
}

/** The deal's par, and a win against it. */
export function Par() {
  const { session, par: seeker } = useSolitaire();
  const { view, save } = session.current;
  const par = parOf(save);
  const moves = view.moves.length;
  const won = session.won.value;
  return (
    <div class="par" aria-live="polite">
      {par === undefined && !seeker.seeking.value && (
        <Button size="small" onClick={() => seeker.seek()}>
          Work out par for this deal
        </Button>
      )}
      {par === undefined && seeker.seeking.value && (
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
