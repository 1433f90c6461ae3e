package language

import "diplomat/card"

// The sets of cards that have names.
var (
	red     = card.OfSuit(card.Diamonds) | card.OfSuit(card.Hearts)
	black   = card.Deck &^ red
	faces   = ranksFrom(card.Jack, card.King)
	numbers = ranksFrom(2, 10)
	evens   = card.OfRank(2) | card.OfRank(4) | card.OfRank(6) | card.OfRank(8) | card.OfRank(10)
	odds    = numbers &^ evens
	oneEyed = card.SetOf(card.New(card.Jack, card.Hearts), card.New(card.Jack, card.Spades))

	eachSuit   = []card.Set{card.OfSuit(card.Clubs), card.OfSuit(card.Diamonds), card.OfSuit(card.Hearts), card.OfSuit(card.Spades)}
	eachColour = []card.Set{red, black}
)

// ranksFrom includes both ends, and is empty when high is below low.
func ranksFrom(low, high card.Rank) card.Set {
	var cards card.Set
	for rank := low; rank <= high; rank++ {
		cards |= card.OfRank(rank)
	}
	return cards
}

func lowest(cards card.Set) card.Card {
	for c := range cards.All() {
		return c
	}
	return 0
}

func union(sets []card.Set) (cards card.Set) {
	for _, set := range sets {
		cards |= set
	}
	return cards
}

func oneRank(cards card.Set) bool { return within(cards, card.OfRank(lowest(cards).Rank())) }

func within(cards, outer card.Set) bool { return cards&^outer == 0 }

// orDeck reads a restriction that was not given as no restriction.
func orDeck(cards card.Set) card.Set {
	if cards == 0 {
		return card.Deck
	}
	return cards
}

// wholeRanks reports whether the cards include all four of each of their ranks.
func wholeRanks(cards card.Set) bool { return cards == ranksOf(cards) }

// ranksOf adds the other cards of each rank.
func ranksOf(cards card.Set) (ranks card.Set) {
	for c := range cards.All() {
		ranks |= card.OfRank(c.Rank())
	}
	return ranks
}
