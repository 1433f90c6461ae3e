import "./deck-grid.css";
import { classes } from "../../shared/Button";
import { SuitIcon } from "../../shared/cards/Card";
import { cardName, rankIndex, suitName, suitOf, suits } from "../../shared/cards/names";
import { toast } from "../../shared/toast";
import { useGridKeys } from "../hooks";
import { capital, cardsOf, rankPlural } from "../words";
import type { Acting } from "./draft";

/** The whole deck, a suit to a row. It shows what a question is about, and builds one or picks a card by tapping. */
export function DeckGrid({ state, game, draft }: Acting) {
  const ranks = [...state.settings.ranks];
  const asking = draft.mode.value === "ask";
  const lit = draft.lit.value;
  const headRows = asking ? 1 : 0;
  const cell = useGridKeys(suits.length + headRows, ranks.length);
  const { hands, table } = game.position;
  const claimed = cardsOf(hands.flatMap((hand) => hand.ranks ?? []));

  function whereabouts(card: string) {
    if (hands[state.you - 1]?.cards?.includes(card)) return { class: "held", words: "in your hand" };
    if (table.some((lying) => lying.card === card)) return { class: "lying", words: "on the table" };
    if (claimed.includes(card)) return { class: "claimed", words: "claimed" };
  }

  function pick(card: string) {
    if (asking) return draft.toggle([card]);
    if (state.can.lay && !state.can.lay.includes(card)) {
      return toast(`The ${cardName(card)} is already ${whereabouts(card)?.words}.`, "error");
    }
    draft.card.value = card;
    draft.hint.value = "";
  }

  return (
    <fieldset class="deck-grid" data-grid style={{ "--columns": ranks.length }}>
      <legend class="visually-hidden">{asking ? "Cards to ask about" : "The card to lay out"}</legend>
      {asking &&
        ranks.map((rank, column) => (
          <button
            key={rank}
            type="button"
            class="rank-head"
            aria-label={`All ${rankPlural(rank)}`}
            aria-pressed={cardsOf([rank]).every((card) => lit.includes(card))}
            data-rank={rankIndex(rank)}
            onClick={() => draft.toggle(cardsOf([rank]))}
            {...cell(0, column)}
          />
        ))}
      {suits.flatMap((suit, row) =>
        ranks.map((rank, column) => {
          const card = rank + suit;
          const place = whereabouts(card);
          return (
            <button
              key={card}
              type="button"
              class={classes("deck-card", suitName(suit), place?.class)}
              aria-label={place ? `${cardName(card)}, ${place.words}` : cardName(card)}
              aria-pressed={lit.includes(card)}
              data-rank={rankIndex(rank)}
              onClick={() => pick(card)}
              {...cell(row + headRows, column)}
            >
              <SuitIcon suit={suit} />
            </button>
          );
        }),
      )}
    </fieldset>
  );
}

const groups = { Red: /[DH]$/, Black: /[CS]$/, Faces: /^[JQK]/, Even: /^[2468T]/, Odd: /^[3579]/, All: /./ };

/** Suits, colours and other groups, each one tap. */
export function Groups({ draft }: Acting) {
  const deck = draft.deck.value;
  const toggle = (cards: string[]) => ({
    type: "button" as const,
    "aria-pressed": cards.every((card) => draft.lit.value.includes(card)),
    onClick: () => draft.toggle(cards),
  });
  const named = Object.entries(groups)
    .map(([name, test]) => ({ name, cards: deck.filter((card) => test.test(card)) }))
    .filter(({ name, cards }) => cards.length > 0 && (cards.length < deck.length || name === "All"));
  const cell = useGridKeys(1, suits.length + named.length);
  return (
    <fieldset class="groups" data-grid>
      <legend class="visually-hidden">Groups of cards</legend>
      {suits.map((suit, i) => (
        <button
          key={suit}
          aria-label={capital(suitName(suit))}
          {...toggle(deck.filter((card) => suitOf(card) === suit))}
          {...cell(0, i)}
        >
          <SuitIcon suit={suit} />
        </button>
      ))}
      {named.map(({ name, cards }, i) => (
        <button key={name} {...toggle(cards)} {...cell(0, suits.length + i)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
