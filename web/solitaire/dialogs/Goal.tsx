import { Swords } from "lucide-preact";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import { challengeInWords } from "../coach/words";
import { useSolitaire } from "../play/solitaire";
import { bestWin } from "../stored/saves";
import { Medals } from "./Medals";

export function Goal() {
  const t = useWords();
  const { session, compare, closeDialog } = useSolitaire();
  const { save } = session.current;
  const actions = save.challenge && (
    <Button icon={Swords} onClick={compare}>
      {t("solGoal.compare")}
    </Button>
  );
  return (
    <Dialog title={t("solGoal.title")} onClose={closeDialog} actions={actions}>
      <Medals />
      <p class="note">{t("solGoal.note")}</p>
      {save.challenge && <p>{t(challengeInWords(save.challenge))}</p>}
      {save.challenge && !bestWin(session.store, save) && <p class="note">{t("solGoal.compareIsHelp")}</p>}
    </Dialog>
  );
}
