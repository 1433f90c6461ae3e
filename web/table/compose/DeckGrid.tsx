import "./deck-grid.css";
import { useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { SuitIcon } from "../../shared/cards/Card";
import { cardName, rankIndex, rankOf, suitName, suitOf, suits } from "../../shared/cards/names";
import { useSize } from "../../shared/size";
import { Avatar } from "../board/Avatar";
import type { Acting } from "../draft/draft";
import { useGridKeys } from "../hooks";
import { markWords } from "../notebook/OddsTable";
import { chanceInWords, ownerOf, percent, standsOut, usualChance } from "../odds";
import { decks } from "../protocol";
import { capital, cardsOf, rankPlural, whom } from "../words";

/** What a cell says of its card. */
interface Whereabouts {
  look: string;
  words?: string;
  /** The seat whose initial it bears. */
  seat?: number;
  /** A few characters, about the seat that is being asked. */
  figure?: string;
}

function whereabouts({ session, state, game, draft, knowledge }: Acting, card: string, usual?: number): Whereabouts {
  const { hands, table } = game.position;
  const roster = session.roster.value;
  if (hands[state.you - 1]?.cards?.includes(card)) return { look: "held", words: "in your hand" };
  const lying = table.find((other) => other.card === card);
  if (lying) {
    const seat = state.settings.laidOut === "return" ? lying.owner : 0;
    return { look: "lying", seat, words: seat ? `on the table, returns to ${whom(roster, seat)}` : "on the table" };
  }
  const owner = ownerOf(knowledge.odds.value, card);
  if (owner) return { look: "proved", seat: owner, words: `certainly with ${whom(roster, owner)}` };
  const likely = hands.findIndex((_, i) => knowledge.markOf(card, i + 1) === "yes") + 1;
  if (likely) return { look: "likely", seat: likely, words: `${whom(roster, likely)}: ${markWords.yes}` };
  const asked = draft.target.value;
  const chance = knowledge.odds.value?.cards[card]?.[asked - 1];
  if (knowledge.markOf(card, asked)) {
    return { look: "unlikely", figure: "✕", words: `${whom(roster, asked)}: ${markWords.no}` };
  }
  if (chance === undefined) return { look: "unknown" };
  return {
    look: "unknown",
    figure: !chance ? "–" : standsOut(chance, usual) ? `${percent(chance)}` : undefined,
    words: `${whom(roster, asked)}: ${chanceInWords(chance)}`,
  };
}

/** As in deck-grid.css, in pixels. */
const [headHeight, widestCell] = [24, 74];

/** The cells are measured once. A container query on each made every move's layout six times as slow. */
function cellsIn(grid: { width: number; height: number }, columns: number) {
  const [w, h] = [Math.min(grid.width / columns, widestCell), Math.max(0, grid.height - headHeight) / suits.length];
  return {
    shapes: classes(
      h >= 38 && "tall-cells",
      w >= Math.max(48, 1.3 * h) && "wide-cells",
      h < 28 && w < 48 && "tiny-cells",
    ),
    sizes: { "--w": `${w}px`, "--h": `${h}px` },
  };
}

/** The cards in play, a suit to a row, with all that the room's aid lets the player know of each. Tapping chooses them. */
export function DeckGrid(acting: Acting) {
  const { session, draft, knowledge } = acting;
  const ranks = [...new Set(draft.deck.value.map(rankOf))];
  const lit = draft.lit.value;
  const cell = useGridKeys(suits.length + 1, ranks.length);
  const { names } = session.roster.value;
  const lessons = knowledge.lessons.value;
  const usual = usualChance(knowledge.odds.value, draft.target.value);
  const news = knowledge.askedAboutSinceTurn.value;

  const grid = useRef<HTMLFieldSetElement>(null);
  const { shapes, sizes } = cellsIn(useSize(grid), ranks.length);

  return (
    <fieldset ref={grid} class={classes("deck-grid", shapes)} data-grid style={{ "--columns": ranks.length, ...sizes }}>
      <legend class="visually-hidden">The cards</legend>
      {ranks.map((rank, column) => (
        <button
          key={rank}
          type="button"
          class="rank-head"
          aria-label={`All ${rankPlural(rank)}`}
          aria-pressed={cardsOf([rank]).every((card) => lit.includes(card))}
          data-rank={rankIndex(rank)}
          onClick={() => draft.toggle(cardsOf([rank]), rankPlural(rank))}
          {...cell(0, column)}
        />
      ))}
      {suits.flatMap((suit, row) =>
        ranks.map((rank, column) => {
          const card = rank + suit;
          const { look, words, seat, figure } = whereabouts(acting, card, usual);
          const isNews =
            news.has(card) && look !== "held" && (look !== "unknown" || Boolean(figure) || !knowledge.odds.value);
          return (
            <button
              key={card}
              type="button"
              class={classes("deck-card", suitName(suit), look, isNews && "news")}
              aria-label={words ? `${cardName(card)}, ${words}` : cardName(card)}
              aria-description={isNews ? "News since your last turn" : undefined}
              aria-pressed={lit.includes(card)}
              data-code={card}
              data-colour={seat || undefined}
              data-spot={look === "lying" ? card : undefined}
              onClick={() => draft.toggle([card])}
              {...cell(row + 1, column)}
            >
              <span class="deck-index" data-rank={rankIndex(rank)}>
                <SuitIcon suit={suit} />
              </span>
              <span class="deck-note" data-figure={figure}>
                {seat ? <Avatar seat={seat} name={names[seat - 1]} /> : null}
              </span>
              {lessons.some(({ cards }) => cards.includes(card)) && (
                <i key={knowledge.odds.value?.step} class="flash" />
              )}
            </button>
          );
        }),
      )}
    </fieldset>
  );
}

const groups: { name: string; words: string; has: (card: string) => boolean }[] = [
  { name: "Red", words: "red cards", has: (card) => "DH".includes(suitOf(card)) },
  { name: "Black", words: "black cards", has: (card) => "CS".includes(suitOf(card)) },
  { name: "Faces", words: "face cards", has: (card) => decks.faces.includes(rankOf(card)) },
  { name: "Even", words: "even cards", has: (card) => decks.even.includes(rankOf(card)) },
  { name: "Odd", words: "odd cards", has: (card) => decks.odd.includes(rankOf(card)) },
  { name: "All", words: "cards", has: () => true },
];

/** Suits, colours and other groups, each one tap. */
export function Groups({ draft }: Acting) {
  const deck = draft.deck.value;
  const toggle = (cards: string[], words: string) => ({
    type: "button" as const,
    "aria-pressed": cards.every((card) => draft.lit.value.includes(card)),
    onClick: () => draft.toggle(cards, words),
  });
  const named = groups
    .map(({ name, words, has }) => ({ name, words, cards: deck.filter(has) }))
    .filter(({ name, cards }) => cards.length > 0 && (cards.length < deck.length || name === "All"));
  const cell = useGridKeys(1, suits.length + named.length);
  return (
    <fieldset class="groups" data-grid>
      <legend class="visually-hidden">Groups of cards</legend>
      {suits.map((suit, i) => (
        <button
          key={suit}
          aria-label={capital(suitName(suit))}
          {...toggle(
            deck.filter((card) => suitOf(card) === suit),
            suitName(suit),
          )}
          {...cell(0, i)}
        >
          <SuitIcon suit={suit} />
        </button>
      ))}
      {named.map(({ name, words, cards }, i) => (
        <button key={name} {...toggle(cards, words)} {...cell(0, suits.length + i)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
