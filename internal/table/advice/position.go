package advice

import (
	"sync"

	"diplomat/card"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// position is how the hard bot sees a seat's turn. Hints and reviews both take
// their figures from here, so the two never disagree.
type position struct {
	*strategy.Pricer
	view      table.View
	heard     *tells.Observer
	byAnswers func() *posterior.Deal
}

// consider sizes up a view whose events the observer has heard. It returns nil if no deal fits.
func consider(v table.View, heard *tells.Observer) *strategy.Position {
	// People keep to their habits less than the bots on which the reader was fitted.
	const doubt = 0.25
	// Only the player hears their advice, so its seed need be no secret.
	return strategy.Player{Model: strategy.Learnt(), Doubt: doubt}.Consider(v, heard, strategy.Params{Seed: 1})
}

func newPosition(v table.View, heard *tells.Observer) *position {
	p := consider(v, heard)
	if p == nil {
		return nil
	}
	return &position{p.Pricer(), v, heard, sync.OnceValue(p.ByAnswers)}
}

func (p *position) places(c card.Card) []table.Seat { return p.Mine.Ranks[c.Rank()].Places(c.Suit()) }

// unfound returns the cards of a rank that could be in more than one hand.
func (p *position) unfound(r card.Rank) (cards card.Set) {
	for c := range card.OfRank(r).All() {
		if len(p.places(c)) > 1 {
			cards |= card.SetOf(c)
		}
	}
	return cards
}
