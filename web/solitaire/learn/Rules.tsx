import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { GameTabs } from "../dialogs/GameTabs";
import { closeDialog, leaveFor } from "../dialogs/route";
import { games } from "../game/games";
import { startGuide, switchTo } from "../game/open";
import { current } from "../game/session";
import { Rulebook } from "./RulebookView";

export function Rules() {
  const playing = current().view.game;
  const [game, setGame] = useState(playing);
  const actions = (
    <>
      <Button onClick={() => leaveFor(startGuide)}>Guided game</Button>
      <Button variant="primary" onClick={() => leaveFor(() => game !== playing && switchTo(game))}>
        Play {games[game].title}
      </Button>
    </>
  );
  return (
    <Dialog wide title="How to play" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Rulebook game={game} />
    </Dialog>
  );
}
