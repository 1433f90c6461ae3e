import "./proof.css";
import { cardName } from "../../shared/cards/names";
import { Dialog } from "../../shared/Dialog";
import { CardText } from "../CardText";
import type { Proof as Proved } from "../protocol";
import { nameOf, type Roster } from "../words";

interface Props {
  proof: Proved;
  roster: Roster;
  onClose: () => void;
}

/** Why a player certainly has a card, or certainly lacks it, in numbered steps that refer to each other. */
export function Proof({ proof, roster, onClose }: Props) {
  const title = `${nameOf(roster, proof.seat)} ${proof.holds ? "has" : "cannot have"} the ${cardName(proof.card)}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <ol class="proof-steps">
        {proof.reasons.map(({ text, cards }) => (
          <li key={text}>
            <p>
              <CardText text={text} cards={cards} />
            </p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
