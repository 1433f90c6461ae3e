import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { useSolitaire } from "../play/solitaire";
import { isWon, resultsOf } from "../stored/results";
import { GameTabs } from "./GameTabs";

export function Dailies() {
  const { session, dealer, closeDialog, leaveFor } = useSolitaire();
  const [game, setGame] = useState(session.current.view.game);
  const results = resultsOf(session.store, game);
  const actions = (
    <Button variant="primary" onClick={() => leaveFor(() => dealer.openDaily(game))}>
      Play today's deal
    </Button>
  );
  return (
    <Dialog title="Daily deals" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Calendar
        begun={new Set(results.map((result) => result.daily))}
        won={new Set(results.filter(isWon).map((result) => result.daily))}
        onPick={(date) => leaveFor(() => dealer.openDaily(game, date))}
      />
      <p class="note">Everyone gets the same deal on the same date.</p>
    </Dialog>
  );
}
