package card

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of cards from one deck. Bit n is [Card] n, so |, & and &^ are
// union, intersection and difference.
type Set uint64

// Deck holds all 52 cards.
const Deck Set = 1<<52 - 1

// SetOf returns the set of the given cards.
func SetOf(cards ...Card) Set {
	var s Set
	for _, c := range cards {
		s |= 1 << c
	}
	return s
}

// OfRank returns the four cards of a rank.
func OfRank(r Rank) Set { return 0xf << New(r, Clubs) }

// OfSuit returns the thirteen cards of a suit.
func OfSuit(s Suit) Set { return 0x1111111111111 << s }

// Has reports whether the card is in the set.
func (s Set) Has(c Card) bool { return s>>c&1 != 0 }

// Len returns the number of cards in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cards by rank, then suit.
func (s Set) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Card(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Cards lists the cards by rank, then suit. It is never nil.
func (s Set) Cards() []Card { return slices.AppendSeq(make([]Card, 0, s.Len()), s.All()) }

// String returns the cards' codes joined by commas.
func (s Set) String() string { return Join(s.Cards()) }
