import { CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { waste } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { plural } from "../words";

export function Waste() {
  const { session, closeDialog } = useSolitaire();
  const { view } = session.current;
  const cards = view.cards[waste]?.toReversed() ?? [];
  return (
    <Dialog title="The waste" onClose={closeDialog}>
      <p class="note">
        {cards.length > 0 ? `${plural(cards.length, "card")}, top card first.` : "It is empty."} The stock has{" "}
        {plural(view.stock, "card")}.
      </p>
      {cards.length > 0 && (
        <ol class="waste-cards">
          {cards.map((card, i) => (
            <li key={i}>
              <CardFace card={card} />
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
