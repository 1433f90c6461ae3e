// Package cardwords names cards, ranks and suits as phrases of the catalogue.
package cardwords

import (
	"diplomat/card"
	"diplomat/internal/message"
)

// Name is "7 of hearts". A page draws it as a small card.
func Name(c card.Card) message.Message {
	return message.New("card.name", "rank", c.Rank(), "suit", c.Suit())
}

// The is "the 7 of hearts".
func The(c card.Card) message.Message {
	return message.New("card.the", "rank", c.Rank(), "card", Name(c))
}

// Each is [The] for each card, to list with [message.And] or [message.Or].
func Each(cards card.Set) (each []message.Message) {
	for c := range cards.All() {
		each = append(each, The(c))
	}
	return each
}

// Rank is "jack". Its form "plural" is "jacks".
func Rank(r card.Rank) message.Message { return message.New("card.rank", "rank", r) }

// ARank is "a jack".
func ARank(r card.Rank) message.Message { return message.New("card.aRank", "rank", r) }

// TheRank is "the jacks".
func TheRank(r card.Rank) message.Message { return message.New("card.theRank", "rank", r) }

// Suit is "hearts".
func Suit(s card.Suit) message.Message { return message.New("card.suit", "suit", s) }
