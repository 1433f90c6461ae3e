import "./diagram.css";
import { ArrowRight, X } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CardBack, CardFace } from "../../shared/cards/Card";

/** A pile, bottom card first, where "back" is a card face down. Or a sign between piles. */
export type Spot = { cards: string[]; mark?: "lit" } | "to" | "not";

function SpotView({ spot }: { spot: Spot }) {
  if (spot === "to") return <ArrowRight class="diagram-sign" />;
  if (spot === "not") return <X class="diagram-sign" />;
  return (
    <div class={classes("diagram-pile", spot.mark)}>
      {spot.cards.map((card, i) => (card === "back" ? <CardBack key={i} /> : <CardFace key={i} card={card} />))}
    </div>
  );
}

/** A picture of some cards on felt. */
export function Diagram({ rows, label }: { rows: Spot[][]; label: string }) {
  return (
    <div class="diagram felt" role="img" aria-label={label}>
      {rows.map((row, i) => (
        <div key={i} class="diagram-row">
          {row.map((spot, j) => (
            <SpotView key={j} spot={spot} />
          ))}
        </div>
      ))}
    </div>
  );
}
