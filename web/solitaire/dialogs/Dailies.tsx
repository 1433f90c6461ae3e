import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Calendar } from "../../shared/charts/Calendar";
import { Dialog } from "../../shared/Dialog";
import { eachOf, msg, useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";
import { medalsOf } from "../stored/medals";
import { isWon, recoverPars, resultsOf } from "../stored/results";
import { GameTabs } from "./GameTabs";
import { MedalIcon, MedalKey, medalNames } from "./Medals";

export function Dailies() {
  const t = useWords();
  const { session, dealer, closeDialog, leaveFor } = useSolitaire();
  const [game, setGame] = useState(session.current.view.game);
  const results = resultsOf(session.store, game);
  const dailies = results.filter(({ daily }) => daily);
  useEffect(() => void recoverPars(session.store, dailies), [game]);
  function prizeOf(date: string) {
    const earned = [...new Set(dailies.filter(({ daily }) => daily === date).flatMap(medalsOf))];
    const words = t("solGoal.day", { medals: eachOf(earned.map((medal) => msg(medalNames[medal]))) });
    return { words, icons: earned.map((medal) => <MedalIcon key={medal} medal={medal} />) };
  }
  const actions = (
    <Button variant="primary" onClick={() => leaveFor(() => dealer.openDaily(game))}>
      {t("solMenu.playToday")}
    </Button>
  );
  return (
    <Dialog title={t("solMenu.dailies")} class="dailies" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
      <Calendar
        begun={new Set(dailies.map((result) => result.daily))}
        won={new Set(dailies.filter(isWon).map((result) => result.daily))}
        prizeOf={prizeOf}
        onPick={(date) => leaveFor(() => dealer.openDaily(game, date))}
      />
      <MedalKey />
      <p class="note">{t("solMenu.sameDeal")}</p>
    </Dialog>
  );
}
