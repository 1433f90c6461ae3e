import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { ranks, suits } from "../../shared/cards/names";
import { Dialog } from "../../shared/Dialog";
import { cardName, useWords } from "../../shared/words";
import { whereabouts } from "../board/find";
import { useSolitaire } from "../play/solitaire";

export function Find() {
  const t = useWords();
  const { session, find, closeDialog } = useSolitaire();
  return (
    <Dialog wide title={t("solBoard.findCard")} onClose={closeDialog}>
      <p class="note">{t("solBoard.findNote")}</p>
      <div class="finder">
        {suits.map((suit) => (
          <div key={suit}>
            {ranks.map((rank) => {
              const card = rank + suit;
              const { stock, home } = whereabouts(session.current.view, card);
              return (
                <button
                  key={card}
                  type="button"
                  class={classes("tile", home === 2 && "all-home")}
                  aria-label={t("solBoard.findChoice", { card: cardName(card), count: stock })}
                  onClick={() => find(card)}
                >
                  <CardChip card={card} />
                  <span class="in-stock">
                    {Array.from({ length: stock }, (_, i) => (
                      <i key={i} />
                    ))}
                  </span>
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
