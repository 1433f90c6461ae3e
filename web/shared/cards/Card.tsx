import { classes } from "../Button";
import { cardName, useWords } from "../words";
import { rankOf, suitClass, suitOf } from "./names";
import { pipPlaces, suitPaths } from "./pips";

/** A suit's symbol, one em wide, in the colour of the text around it. */
export function SuitIcon({ suit, class: extra }: { suit: string; class?: string }) {
  return (
    <svg class={classes("suit-icon", extra)} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={suitPaths[suit]} />
    </svg>
  );
}

function Pips({ card }: { card: string }) {
  const places = pipPlaces[rankOf(card)] ?? [];
  const scale = places.length > 8 ? 0.22 : places.length > 5 ? 0.25 : 0.29;
  return (
    <svg class="card-picture" viewBox="-44 -51 88 102" aria-hidden="true">
      {places.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={suitPaths[suitOf(card)]}
          transform={`translate(${x} ${y}) scale(${y > 0 ? -scale : scale})`}
        />
      ))}
    </svg>
  );
}

interface FaceProps {
  card: string;
  class?: string;
  /** Hides it from screen readers, where something else names the card. */
  decorative?: boolean;
}

/**
 * A card's face. It fills its parent's width, or --card-width. Under 62px wide it has a big index and one pip or a face;
 * from there up, all its pips or its court figure.
 */
export function CardFace({ card, class: extra, decorative }: FaceProps) {
  const t = useWords();
  const rank = rankOf(card);
  const suit = suitOf(card);
  const court = "JQK".includes(rank);
  return (
    <span
      class={classes("card", suitClass(suit), extra)}
      data-card={card}
      role="img"
      aria-label={t(cardName(card))}
      aria-hidden={decorative}
    >
      <span class="card-face">
        <span class="card-index" data-rank={t.index(rank)}>
          <SuitIcon suit={suit} />
        </span>
        {!court && <SuitIcon suit={suit} class={rank === "A" ? "card-pip ace" : "card-pip"} />}
        {court ? <span class="card-picture court" /> : rank in pipPlaces && <Pips card={card} />}
      </span>
    </span>
  );
}

export function CardBack({ class: extra }: { class?: string }) {
  return (
    <span class={classes("card", extra)} aria-hidden="true">
      <span class="card-back" />
    </span>
  );
}

/** A card named within a line of text. */
export function CardChip({ card }: { card: string }) {
  const t = useWords();
  return (
    <span class={`card-chip ${suitClass(suitOf(card))}`} role="img" aria-label={t(cardName(card))}>
      {t.index(rankOf(card))}
      <SuitIcon suit={suitOf(card)} />
    </span>
  );
}

/** A line may break after a drawn card, which would strand the punctuation that follows it. */
export function drawCard(card: string, mark: string) {
  return (
    <span style={{ whiteSpace: "nowrap" }}>
      <CardChip card={card} />
      {mark}
    </span>
  );
}
