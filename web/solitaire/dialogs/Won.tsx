import { ChartLine, Share2, Shuffle, Trophy } from "lucide-preact";
import { Button } from "../../shared/Button";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { PairingOffer } from "../../shared/page/KeptWhere";
import { share } from "../../shared/share";
import { dateInWords, daysInARow, duration } from "../../shared/time";
import { games } from "../game/games";
import { dealLink } from "../game/links";
import { useSolitaire } from "../play/solitaire";
import { parOf } from "../stored/deals";
import { isWon, resultsOf } from "../stored/results";
import { unfinishedGames } from "../stored/saves";
import { statistics } from "../stored/statistics";
import { dealLabel } from "../words";
import { againstPar, Par } from "./Par";

export function Won() {
  const { session, dealer, openDialog, closeDialog, leaveFor } = useSolitaire();
  const { view, save } = session.current;
  const stats = statistics(resultsOf(session.store, view.game));
  const dailies = new Set(stats.ended.filter(isWon).map(({ daily }) => daily));
  const best = save.aided ? stats.aided : stats.unaided;
  const time = duration(save.elapsed);
  const records = [
    best.elapsed !== undefined && duration(best.elapsed) === time && "best time",
    best.moves === view.moves.length && "fewest moves",
  ].filter(Boolean);
  const waiting = unfinishedGames(session.store).find((other) => other.game === view.game && !other.givenUp);
  const which = save.daily ? `the daily deal of ${dateInWords(save.daily, "long")} in` : "this deal of";
  const par = parOf(save);
  const versusPar = par ? ` (${againstPar(view.moves.length, par)})` : "";
  const how = save.continued ? "from a shared position" : `in ${time} and ${view.moves.length} moves${versusPar}`;
  const boast = `I won ${which} ${games[view.game].title} ${how}, ${save.aided ? "with help" : "unaided"}: ${dealLink(view)}`;
  const actions = (
    <>
      <Button icon={ChartLine} onClick={() => openDialog("story")}>
        Review
      </Button>
      <Button icon={Share2} onClick={() => share(boast, "Copied, with a link to the deal.")}>
        Share
      </Button>
      {waiting && <CostlyButton onClick={() => leaveFor(() => dealer.resume(waiting))}>Resume other game</CostlyButton>}
      <CostlyButton
        variant="primary"
        icon={Shuffle}
        autofocus
        onClick={() => leaveFor(() => dealer.newDeal(view.game))}
      >
        New deal
      </CostlyButton>
    </>
  );
  return (
    <Dialog title="You won!" class="won" onClose={closeDialog} actions={actions}>
      <p class="note">
        {games[view.game].title}. {dealLabel(save)}. {save.aided ? "With help." : "Unaided."}
      </p>
      <Figures
        of={{ Time: save.continued ? "–" : time, Moves: view.moves.length, Par: par || "–", Streak: stats.streak }}
      />
      <Par />
      {!save.continued && best.won > 1 && records.length > 0 && (
        <p class="laurel">
          <Trophy size={18} aria-hidden="true" /> Your {records.join(" and ")} so far
        </p>
      )}
      <PairingOffer streak={daysInARow(dailies, session.clock.today.value)} results={stats.won} />
    </Dialog>
  );
}
