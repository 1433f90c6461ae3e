import "./proof.css";
import { Dialog } from "../../shared/Dialog";
import { theCard, useWords } from "../../shared/words";
import { whoIs } from "../phrases";
import type { Proof as Proved } from "../protocol";
import type { Roster } from "../roster";

interface Props {
  proof: Proved;
  roster: Roster;
  onClose: () => void;
}

/** Why a player certainly has a card, or certainly lacks it, in numbered steps that refer to each other. */
export function Proof({ proof, roster, onClose }: Props) {
  const t = useWords();
  const title = t("proof.title", { who: whoIs(roster, proof.seat), holds: proof.holds, card: theCard(proof.card) });
  return (
    <Dialog title={title} onClose={onClose}>
      <ol class="proof-steps">
        {proof.reasons.map(({ words }, i) => (
          <li key={i}>
            <p>{t.rich(words)}</p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
