import { Play } from "lucide-preact";
import { Button } from "../../shared/Button";
import { Figures } from "../../shared/charts/Figures";
import { Dialog } from "../../shared/Dialog";
import { duration } from "../../shared/time";
import { useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";

export function Paused() {
  const t = useWords();
  const { session, closeDialog } = useSolitaire();
  const { view } = session.current;
  const actions = (
    <Button variant="primary" icon={Play} autofocus onClick={closeDialog}>
      {t("solMenu.resume")}
    </Button>
  );
  return (
    <Dialog title={t("solBoard.paused")} class="paused" onClose={closeDialog} actions={actions}>
      <Figures
        of={{
          [t("solBoard.time")]: duration(session.stopwatch.elapsed()),
          [t("solBoard.moves")]: view.moves.length,
          [t("solBoard.home")]: view.home,
        }}
      />
      <p class="note">{t("solBoard.pausedNote")}</p>
    </Dialog>
  );
}
