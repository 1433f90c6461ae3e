package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/posterior"
)

// probe asks whether a player holds at least so many of some suits of one rank.
type probe struct {
	suits posterior.Holding
	least int
}

const (
	clubs, diamonds, hearts, spades posterior.Holding = 1 << card.Clubs, 1 << card.Diamonds, 1 << card.Hearts, 1 << card.Spades
	red, black                                        = diamonds | hearts, clubs | spades
)

// probes are what a person would ask about a rank, the plainest first: a card,
// the rank, a colour, a pair.
var probes = []probe{{clubs, 1}, {diamonds, 1}, {hearts, 1}, {spades, 1}, {red | black, 1}, {red, 1}, {black, 1}, {red | black, 2}}

// has returns a bit for each dealt holding that has enough, when only some
// suits are still in hands.
func (p probe) has(inHands posterior.Holding) (set uint16) {
	for h := range posterior.Holding(posterior.Holdings) {
		if (h & inHands & p.suits).Len() >= p.least {
			set |= 1 << h
		}
	}
	return set
}

// support returns a bit for each holding whose weight is not 0.
func support(weights *posterior.Weights) (set uint16) {
	for h, weight := range weights {
		if weight > 0 {
			set |= 1 << h
		}
	}
	return set
}
