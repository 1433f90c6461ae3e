import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { CostlyButton } from "../shared/guard";
import { usePage } from "../shared/page/page";
import { pairingPart } from "../shared/store/pairing";
import { useWords } from "../shared/words";
import { readCode } from "./code";
import { join } from "./pair";
import { Problem, usePairingTask } from "./task";

interface Props {
  /** As it was typed, or came in a link. */
  code: string;
  onPaired: () => void;
  onClose: () => void;
}

/** Nothing is sent or changed until the player agrees here. */
export function PairDialog({ code, onPaired, onClose }: Props) {
  const t = useWords();
  const isPaired = Boolean(pairingPart(usePage().store, "pairing"));
  const { run, busy, problem } = usePairingTask();
  const pair = () => run((pairer) => join(pairer, readCode(code)).then(onPaired));
  const actions = (
    <>
      <Button onClick={onClose}>{t("devices.notNow")}</Button>
      <CostlyButton variant="primary" unavailable={busy} onClick={pair}>
        {t("devices.pair")}
      </CostlyButton>
    </>
  );
  return (
    <Dialog title={t("devices.pairTitle")} onClose={onClose} actions={actions}>
      <p>{t("devices.pairText")}</p>
      <p class="caution">{t("devices.pairCaution")}</p>
      {isPaired && <p class="note">{t("devices.leavesOther")}</p>}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
