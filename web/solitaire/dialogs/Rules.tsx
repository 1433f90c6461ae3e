import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import { games } from "../game/games";
import { Rulebook } from "../learn/RulebookView";
import { useSolitaire } from "../play/solitaire";
import { GameTabs } from "./GameTabs";

export function Rules() {
  const t = useWords();
  const { session, dealer, closeDialog, leaveFor } = useSolitaire();
  const playing = session.current.view.game;
  const [game, setGame] = useState(playing);
  const actions = (
    <>
      <Button onClick={() => leaveFor(() => dealer.startGuide())}>{t("solMenu.guided")}</Button>
      <Button variant="primary" onClick={() => leaveFor(() => game !== playing && dealer.switchTo(game))}>
        {t("solMenu.play", { game: games[game].title })}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t("solMenu.howToPlay")} onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Rulebook game={game} />
    </Dialog>
  );
}
