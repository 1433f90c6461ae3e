import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { openDaily } from "../game/open";
import { current } from "../game/session";
import { allResults, isWon } from "../storage/results";
import { GameTabs } from "./GameTabs";
import { closeDialog, leaveFor } from "./route";

export function Dailies() {
  const [game, setGame] = useState(current().view.game);
  const results = allResults(game);
  const actions = (
    <Button variant="primary" onClick={() => leaveFor(() => openDaily(game))}>
      Play today's deal
    </Button>
  );
  return (
    <Dialog title="Daily deals" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Calendar
        begun={new Set(results.map((result) => result.daily))}
        won={new Set(results.filter(isWon).map((result) => result.daily))}
        onPick={(date) => leaveFor(() => openDaily(game, date))}
      />
      <p class="note">Everyone gets the same deal on the same date.</p>
    </Dialog>
  );
}
