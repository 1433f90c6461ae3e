import "./deck-grid.css";
import { useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { SuitIcon } from "../../shared/cards/Card";
import { rankOf, suitClass, suitOf, suits } from "../../shared/cards/names";
import { useSize } from "../../shared/size";
import { cardName, type Message, msg, rankName, suitName, useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import { cardsOf } from "../cards";
import type { Acting } from "../draft/draft";
import { useGridKeys } from "../hooks";
import { markWords } from "../notebook/OddsTable";
import { ownerOf, percent, standsOut, usualChance } from "../odds";
import { chanceOf, whoIs } from "../phrases";
import { decks } from "../protocol";

/** What a cell says of its card. */
interface Whereabouts {
  look: string;
  /** The card's name, with what is known of it. */
  words: Message;
  /** The seat whose initial it bears. */
  seat?: number;
  /** A few characters, about the seat that is being asked. */
  figure?: string;
}

function whereabouts({ session, state, game, draft, knowledge }: Acting, card: string, usual?: number): Whereabouts {
  const { hands, table } = game.position;
  const roster = session.roster.value;
  const name = cardName(card);
  const noted = (seat: number, note: Message) => msg("compose.noted", { card: name, who: whoIs(roster, seat), note });
  if (hands[state.you - 1]?.cards?.includes(card)) return { look: "held", words: msg("compose.held", { card: name }) };
  const lying = table.find((other) => other.card === card);
  if (lying) {
    const seat = state.settings.laidOut === "return" ? lying.owner : 0;
    const words = seat
      ? msg("compose.returning", { card: name, who: whoIs(roster, seat) })
      : msg("compose.lying", { card: name });
    return { look: "lying", seat, words };
  }
  const owner = ownerOf(knowledge.odds.value, card);
  if (owner)
    return { look: "proved", seat: owner, words: msg("compose.proved", { card: name, who: whoIs(roster, owner) }) };
  const likely = hands.findIndex((_, i) => knowledge.markOf(card, i + 1) === "yes") + 1;
  if (likely) return { look: "likely", seat: likely, words: noted(likely, markWords.yes) };
  const asked = draft.target.value;
  const chance = knowledge.odds.value?.cards[card]?.[asked - 1];
  if (knowledge.markOf(card, asked)) {
    return { look: "unlikely", figure: "✕", words: noted(asked, markWords.no) };
  }
  if (chance === undefined) return { look: "unknown", words: name };
  return {
    look: "unknown",
    figure: !chance ? "–" : standsOut(chance, usual) ? `${percent(chance)}` : undefined,
    words: noted(asked, chanceOf(chance)),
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
  const t = useWords();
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
    <fieldset
      aria-label={t("compose.cards")}
      ref={grid}
      class={classes("deck-grid", shapes)}
      data-grid
      style={{ "--columns": ranks.length, ...sizes }}
    >
      {ranks.map((rank, column) => (
        <button
          key={rank}
          type="button"
          class="rank-head"
          aria-label={t("compose.allOfRank", { rank: rankName(rank) })}
          aria-pressed={cardsOf([rank]).every((card) => lit.includes(card))}
          data-rank={t.index(rank)}
          onClick={() => draft.toggle(cardsOf([rank]), msg("compose.ranks", { rank: rankName(rank) }))}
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
              class={classes("deck-card", suitClass(suit), look, isNews && "news")}
              aria-label={t(words)}
              aria-description={isNews ? t("compose.news") : undefined}
              aria-pressed={lit.includes(card)}
              data-code={card}
              data-colour={seat || undefined}
              data-spot={look === "lying" ? card : undefined}
              onClick={() => draft.toggle([card])}
              {...cell(row + 1, column)}
            >
              <span class="deck-index" data-rank={t.index(rank)}>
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

const groups: { group: string; has: (card: string) => boolean }[] = [
  { group: "red", has: (card) => "DH".includes(suitOf(card)) },
  { group: "black", has: (card) => "CS".includes(suitOf(card)) },
  { group: "faces", has: (card) => decks.faces.includes(rankOf(card)) },
  { group: "even", has: (card) => decks.even.includes(rankOf(card)) },
  { group: "odd", has: (card) => decks.odd.includes(rankOf(card)) },
  { group: "all", has: () => true },
];

/** Suits, colours and other groups, each one tap. */
export function Groups({ draft }: Acting) {
  const t = useWords();
  const deck = draft.deck.value;
  const toggle = (cards: string[], words: Message) => ({
    type: "button" as const,
    "aria-pressed": cards.every((card) => draft.lit.value.includes(card)),
    onClick: () => draft.toggle(cards, words),
  });
  const named = groups
    .map(({ group, has }) => ({ group, cards: deck.filter(has) }))
    .filter(({ group, cards }) => cards.length > 0 && (cards.length < deck.length || group === "all"));
  const cell = useGridKeys(1, suits.length + named.length);
  return (
    <fieldset aria-label={t("compose.groups")} class="groups" data-grid>
      {suits.map((suit, i) => (
        <button
          key={suit}
          aria-label={t("compose.suitAlone", { suit: suitName(suit) })}
          {...toggle(
            deck.filter((card) => suitOf(card) === suit),
            suitName(suit),
          )}
          {...cell(0, i)}
        >
          <SuitIcon suit={suit} />
        </button>
      ))}
      {named.map(({ group, cards }, i) => (
        <button key={group} {...toggle(cards, msg("compose.groupCards", { group }))} {...cell(0, suits.length + i)}>
          {t("compose.group", { group })}
        </button>
      ))}
    </fieldset>
  );
}
