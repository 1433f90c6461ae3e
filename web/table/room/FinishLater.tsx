import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { useWords } from "../../shared/words";
import { ClockField, day } from "../lobby/Settings";
import type { Session } from "../session/session";

export function FinishLater({ session, onClose }: { session: Session; onClose: () => void }) {
  const t = useWords();
  const [clock, setClock] = useState(day);
  async function confirm(): Promise<void> {
    if (await session.send({ type: "finishLater", clock })) onClose();
  }
  return (
    <Dialog
      title={t("menu.later")}
      onClose={onClose}
      actions={
        <CostlyButton variant="primary" onClick={confirm}>
          {t("menu.makeSlow")}
        </CostlyButton>
      }
    >
      <p>{t("menu.aboutLater")}</p>
      <ClockField slow value={clock} onChange={setClock} />
    </Dialog>
  );
}
