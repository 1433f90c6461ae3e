import { CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { msg, sentences, useWords } from "../../shared/words";
import { waste } from "../engine/types";
import { useSolitaire } from "../play/solitaire";

export function Waste() {
  const t = useWords();
  const { session, sought, closeDialog } = useSolitaire();
  const { view } = session.current;
  const cards = view.cards[waste]?.toReversed() ?? [];
  return (
    <Dialog title={t("solMenu.theWaste")} onClose={closeDialog}>
      <p class="note">
        {t(
          sentences([msg("solMenu.wasteHas", { count: cards.length }), msg("solMenu.stockHas", { count: view.stock })]),
        )}
      </p>
      {cards.length > 0 && (
        <ol class="waste-cards">
          {cards.map((card, i) => (
            <li key={i} class={card === sought.value ? "found" : undefined}>
              <CardFace card={card} />
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
