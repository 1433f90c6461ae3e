import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { CostlyButton } from "../shared/guard";
import { usePage } from "../shared/page/page";
import { pairingPart } from "../shared/store/pairing";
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
  const isPaired = Boolean(pairingPart(usePage().store, "pairing"));
  const { run, busy, problem } = usePairingTask();
  const pair = () => run((pairer) => join(pairer, readCode(code)).then(onPaired));
  const actions = (
    <>
      <Button onClick={onClose}>Not now</Button>
      <CostlyButton variant="primary" unavailable={busy} onClick={pair}>
        Pair this device
      </CostlyButton>
    </>
  );
  return (
    <Dialog title="Pair this device?" onClose={onClose} actions={actions}>
      <p>Both devices will then share all their games, results, notes and seats in friends’ rooms, from now on too.</p>
      <p class="caution">
        Pair only with a device of your own. Whoever has this code can see your cards and play as you.
      </p>
      {isPaired && <p class="note">If this device is paired under another code, it will leave that one.</p>}
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
