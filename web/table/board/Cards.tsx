import "./board.css";
import { useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardBack, CardFace, SuitIcon } from "../../shared/cards/Card";
import { useSize } from "../../shared/size";
import { useWords } from "../../shared/words";
import { whoIs } from "../phrases";
import type { Hand as Held } from "../protocol";
import { Avatar } from "./Avatar";
import type { BoardProps } from "./props";

const tallness = 7 / 5;
const gap = 5;

/** The widest that cards can be for all of them to fit, in as many rows as it takes. */
function fittedWidth(count: number, { width, height }: { width: number; height: number }): number {
  let best = 0;
  for (let rows = 1; rows <= count; rows++) {
    const across = (width + gap) / Math.ceil(count / rows) - gap;
    best = Math.max(best, Math.min(across, ((height + gap) / rows - gap) / tallness));
  }
  return Math.floor(Math.max(16, Math.min(best, 84)));
}

export function TableCards({ position, roster, returning, lit }: BoardProps) {
  const t = useWords();
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const cards = position.table;
  return (
    <div class="table-cards" ref={area} style={{ "--card-width": `${fittedWidth(cards.length, size)}px` }}>
      <h2 class="visually-hidden">{t("seat.onTable")}</h2>
      {cards.length === 0 && (
        <p class="emblem" role="img" aria-label={t("seat.noCards")}>
          {[..."SHCD"].map((suit) => (
            <SuitIcon key={suit} suit={suit} />
          ))}
        </p>
      )}
      <ul>
        {cards.map(({ card, owner }) => (
          <li key={card} data-spot={card} class={classes(lit?.includes(card) && "lit")}>
            <CardFace card={card} />
            {returning && owner > 0 && (
              <>
                <Avatar seat={owner} name={roster.names[owner - 1]} />
                <span class="visually-hidden">{t("seat.returnsTo", { who: whoIs(roster, owner) })}</span>
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Below this width a whole card is harder to read than the corner of a larger one. */
const narrowestWhole = 46;
const fannedWidth = 56;

export function Hand({ hand, label, lit, dealing }: { hand: Held; label: string; lit?: string[]; dealing: boolean }) {
  const t = useWords();
  const area = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(area);
  const count = Math.max(hand.size, 1);
  const tallest = height / tallness;
  const whole = Math.min(tallest, (width + gap) / count - gap);
  const fanned = whole < Math.min(narrowestWhole, tallest);
  const cardWidth = Math.floor(fanned ? Math.min(tallest, fannedWidth) : whole);
  const pitch = fanned ? (width - cardWidth) / (count - 1) : cardWidth + gap;
  return (
    <div
      ref={area}
      class={classes("hand", fanned && "fanned", dealing && "dealing")}
      style={{ "--card-width": `${cardWidth}px`, "--pitch": `${pitch}px` }}
    >
      <h2 class="visually-hidden">{label}</h2>
      {hand.size === 0 && <p class="bare-table">{t("seat.emptyHand")}</p>}
      <ul aria-hidden={!hand.cards}>
        {hand.cards?.map((card, i) => (
          <li key={card} data-spot={card} class={classes(lit?.includes(card) && "lit")} style={{ "--order": i }}>
            <CardFace card={card} />
          </li>
        )) ??
          Array.from({ length: hand.size }, (_, i) => (
            <li key={i} style={{ "--order": i }}>
              <CardBack />
            </li>
          ))}
      </ul>
    </div>
  );
}
