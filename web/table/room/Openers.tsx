import { Button } from "../../shared/Button";
import { rankOf } from "../../shared/cards/names";
import { msg, rankName, theCard, useWords } from "../../shared/words";
import { cardsOf } from "../cards";
import type { Acting } from "../draft/draft";
import { shapes } from "../draft/shapes";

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
  const [card = ""] = lacking(rank);
  const questions = [
    { words: msg("room.openerAny", { rank: rankName(rank) }), formula: shapes.any.formula(`${rank}*`) },
    { words: msg("room.openerMissing", { card: theCard(card) }), formula: shapes.none.formula(card) },
  ];
  return (
    <div class="openers">
      <p class="note">{t("room.askFirst")}</p>
      {questions.map(({ words, formula }) => (
        <Button key={formula} size="small" onClick={() => draft.adopt(words, formula)}>
          {t(words)}
        </Button>
      ))}
    </div>
  );
}
