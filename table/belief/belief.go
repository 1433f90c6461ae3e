// Package belief says where the cards are likely to be, from one seat's view.
package belief

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// ErrNoDeal is returned for a view whose answers contradict each other.
var ErrNoDeal = deduce.ErrNoDeal

// Odds are the chances over all deals that fit a view, equally weighted.
type Odds struct {
	// Cards are the cards that are now in someone's hand.
	Cards card.Set
	// Exact is false when the chances come from a sample, which aims to be
	// within 0.02, or when answers were dropped.
	Exact bool
	// Dropped lists the questions, as indexes into the view's events, whose
	// answers were wholly or partly left out to keep within the budget.
	Dropped []int

	chance [52][table.MaxPlayers + 1]float64
}

// Of works out the odds for a view within a budget of nodes, or the default
// budget if nodes is 0. The same view and budget give the same odds.
func Of(v table.View, nodes int) (*Odds, error) {
	if nodes <= 0 {
		nodes = deduce.DefaultNodes
	}
	known := deduce.Gather(v)
	odds, err := known.Odds(nodes)
	if err != nil {
		return nil, err
	}
	return &Odds{Cards: known.InHands, Exact: odds.Exact, Dropped: odds.Dropped, chance: odds.Chance}, nil
}

// Chance returns the chance that a seat now holds a card. It is 0 or 1 only
// when that is proved, even if answers were dropped.
func (o *Odds) Chance(c card.Card, s table.Seat) float64 {
	if !o.Cards.Has(c) || s < 1 || s > table.MaxPlayers {
		return 0
	}
	return o.chance[c][s]
}
