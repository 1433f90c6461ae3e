package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Player is a bot that reads tells and weighs attempts.
type Player struct {
	*Model
	// Reread, if set, changes the reader's scores for the holdings that a seat may have.
	Reread func(k *deduce.Knowledge, s table.Seat, r card.Rank, possible, scores *posterior.Weights)
	// Doubt is the share of each tell's weight that it discounts, from 0 to 1.
	Doubt float64
	// Careless is the share of the policy's preferences that it ignores, from 0 to 1.
	Careless float64
	// Narrow, if set, keeps some of the attempts, and at least one.
	Narrow func(v table.View, all []Attempt) []Attempt
}

// Act chooses an action for a view whose events the observer has heard.
func (pl Player) Act(v table.View, heard *tells.Observer, params Params) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	if p := pl.Consider(v, heard, params); p != nil {
		if a, ok := p.Obvious(); ok {
			return a
		}
		if all := p.Attempts(); len(all) > 0 {
			return all[p.Draw(all)].Action()
		}
	}
	return Random(v, params)
}

// Hard plays to win. It reads the others' hands from their choices, weighs what
// each of its own would show them, and varies its play.
func Hard(v table.View, params Params) table.Action {
	return Player{Model: Learnt()}.Act(v, tells.NewObserver(v).Follow(v), params)
}
