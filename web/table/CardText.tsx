import { CardChip } from "../shared/cards/Card";
import type { CardSpan } from "./protocol";

/** A line may break after a drawn card, which would strand the mark that follows it. */
const markAt = (text: string, at = 0): string => (at > 0 && /[.,;:?]/.test(text.charAt(at)) ? text.charAt(at) : "");

/** A sentence from Go, with the cards that it names drawn as cards. */
export function CardText({ text, cards = [] }: { text: string; cards?: CardSpan[] }) {
  const after = (span?: CardSpan): number => (span?.end ?? 0) + markAt(text, span?.end).length;
  return (
    <>
      {cards.flatMap(({ card, start, end }, i) => [
        text.slice(after(cards[i - 1]), start),
        <span key={start} style={{ whiteSpace: "nowrap" }}>
          <CardChip card={card} />
          {markAt(text, end)}
        </span>,
      ])}
      {text.slice(after(cards.at(-1)))}
    </>
  );
}
