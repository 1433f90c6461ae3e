import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { ClockField, day } from "../lobby/Settings";
import type { Session } from "../session/session";

export function FinishLater({ session, onClose }: { session: Session; onClose: () => void }) {
  const [clock, setClock] = useState(day);
  async function confirm(): Promise<void> {
    if (await session.send({ type: "finishLater", clock })) onClose();
  }
  return (
    <Dialog
      title="Finish later"
      onClose={onClose}
      actions={
        <CostlyButton variant="primary" onClick={confirm}>
          Make it a slow game
        </CostlyButton>
      }
    >
      <p>
        Everyone can close the page, and play each turn when they have time. The home page shows them when it is their
        turn. You can still play it quickly whenever you are all here.
      </p>
      <ClockField slow value={clock} onChange={setClock} />
    </Dialog>
  );
}
