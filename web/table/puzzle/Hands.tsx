import { Check, X } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CardChip, SuitIcon } from "../../shared/cards/Card";
import { rankOf, suitClass, suitOf, suits } from "../../shared/cards/names";
import { keyOf } from "../../shared/keys";
import { cardName, useWords } from "../../shared/words";
import { cardsOf } from "../cards";
import { useGridKeys } from "../hooks";
import { hiddenCards } from "./marks";
import { Portrait } from "./Portrait";
import type { Solving } from "./solving";
import { holder } from "./spoken";

function Seen({ label, cards }: { label: string; cards: string[] }) {
  return (
    <p>
      <span class="note">{label}</span>
      {cards.map((card) => (
        <CardChip key={card} card={card} />
      ))}
    </p>
  );
}

/** The deck once for each hidden hand, with a rank to a row and a suit to a column. */
export function Hands({ solving }: { solving: Solving }) {
  const t = useWords();
  const { puzzle, seats } = solving;
  const hidden = hiddenCards(puzzle);
  const gridCell = useGridKeys(puzzle.ranks.length, seats.length * suits.length);
  const lit = solving.litClues.value.flatMap(
    (number) => puzzle.clues[(solving.clues.value[number - 1] ?? 0) - 1] ?? [],
  );
  const advice = solving.advice.value;
  const solved = solving.workbook.result.value !== undefined;

  function square(card: string, seat: number, index: number) {
    const place = gridCell(Math.floor(index / suits.length), (seat - 2) * suits.length + (index % suits.length));
    const inPlay = hidden.includes(card);
    const holds = inPlay ? solving.shown(card, seat) : undefined;
    const elsewhere = puzzle.hand.includes(card) ? "yours" : "table";
    const state = !inPlay ? elsewhere : holds === undefined ? "open" : holds ? "has" : "lacks";
    const pointed = advice?.told && advice.marks.some((mark) => mark.card === card && mark.seat === seat);
    const mark = (has: boolean) => inPlay && solving.toggle({ card, seat, holds: has });

    function press(event: KeyboardEvent) {
      const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
      if (key === "y" || key === "n" || key === "x") mark(key === "y");
      else if (key === "Backspace" || key === "Delete") solving.clear(card, seat);
      else place.onKeyDown(event);
    }

    return (
      <button
        key={card}
        type="button"
        class={classes(
          "square",
          suitClass(suitOf(card)),
          !inPlay && "absent",
          holds !== undefined && (holds ? "has" : "lacks"),
          lit.some((clue) => clue.seat === seat && clue.about.includes(card)) && "lit",
          pointed && "pointed",
          solving.turnedBack.value?.card === card && solving.turnedBack.value.seat === seat && "turned-back",
        )}
        aria-label={t("puzzle.square", {
          who: holder(puzzle, seat),
          card: cardName(card),
          state,
          ringed: Boolean(pointed),
        })}
        aria-disabled={!inPlay || solved || (solving.unfolds.value && holds !== undefined)}
        {...place}
        onKeyDown={press}
        onClick={() => mark(solving.pen.value)}
        onContextMenu={(event) => {
          event.preventDefault();
          mark(false);
        }}
      >
        {inPlay && (
          <span class="square-card" data-rank={t.index(rankOf(card))} aria-hidden="true">
            <SuitIcon suit={suitOf(card)} />
          </span>
        )}
        {holds === true && <Check class="square-mark" strokeWidth={4} aria-hidden="true" />}
        {holds === false && <X class="square-mark" strokeWidth={1.6} aria-hidden="true" />}
      </button>
    );
  }

  return (
    <section
      class={classes("puzzle-hands", lit.length > 0 && "focused", solved && "solved")}
      aria-label={t("puzzle.hands")}
    >
      <div class="puzzle-seen">
        <Seen label={t("puzzle.you")} cards={puzzle.hand} />
        {puzzle.table.length > 0 && <Seen label={t("puzzle.table")} cards={puzzle.table} />}
      </div>
      <div class="puzzle-grids" data-grid style={{ "--ranks": puzzle.ranks.length, "--hands": seats.length }}>
        {seats.map((seat) => {
          const placed = hidden.filter((card) => solving.shown(card, seat)).length;
          return (
            <div key={seat} class="puzzle-hand" data-colour={seat}>
              <h2>
                <Portrait seat={seat} />
                {puzzle.names[seat - 1]}
                <span class={classes("puzzle-count", placed > puzzle.hand.length && "over")}>
                  <span aria-hidden="true">{`${placed}/${puzzle.hand.length}`}</span>
                  <span class="visually-hidden">{t("puzzle.placed", { placed, n: puzzle.hand.length })}</span>
                </span>
              </h2>
              {cardsOf(puzzle.ranks).map((card, index) => square(card, seat, index))}
            </div>
          );
        })}
      </div>
    </section>
  );
}
