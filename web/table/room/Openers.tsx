import { Button } from "../../shared/Button";
import { rankOf } from "../../shared/cards/names";
import { rankName, theCard, useWords } from "../../shared/words";
import { cardsOf } from "../cards";
import type { Acting } from "../draft/draft";

/** Questions to start from, about the rank of which the player holds most. A tap only puts one in the box. */
export function Openers({ state, game: { position }, draft }: Acting) {
  const t = useWords();
  const hand = position.hands[state.you - 1]?.cards ?? [];
  const lacking = (rank: string) => cardsOf([rank]).filter((card) => !hand.includes(card));
  const [rank] = hand
    .map(rankOf)
    .filter((held) => lacking(held).length > 0)
    .sort((a, b) => lacking(a).length - lacking(b).length);
  if (!rank || !state.can.ask) return null;
  const questions = [
    t("room.openerAny", { rank: rankName(rank) }),
    t("room.openerMissing", { card: theCard(lacking(rank)[0] ?? "") }),
  ];
  return (
    <div class="openers">
      <p class="note">{t("room.askFirst")}</p>
      {questions.map((text) => (
        <Button key={text} size="small" onClick={() => draft.fill({ text })}>
          {text}
        </Button>
      ))}
    </div>
  );
}
