import { CardChip } from "../shared/cards/Card";
import type { CardSpan } from "./protocol";

/** A sentence from Go, with the cards that it names drawn as cards. */
export function CardText({ text, cards = [] }: { text: string; cards?: CardSpan[] }) {
  return (
    <>
      {cards.flatMap(({ card, start }, i) => [
        text.slice(cards[i - 1]?.end ?? 0, start),
        <CardChip key={start} card={card} />,
      ])}
      {text.slice(cards.at(-1)?.end ?? 0)}
    </>
  );
}
