package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/internal/deduce"
	"diplomat/internal/formula"
	"diplomat/table"
)

// Easy draws the obvious conclusions from the answers that it still remembers,
// and asks about a rank before it requests a card.
func Easy(v table.View, m Means) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	k := deduce.GatherSome(v, m.memory(v))
	if !k.SettleLightly() {
		return Random(v, m)
	}
	remembered, events := tally{has: k.Has}, v.Events()
	for s, may := range k.May {
		remembered.lacks[s] = ^may
	}
	asked := len(events) > 0 && events[len(events)-1].Kind == table.Ask && events[len(events)-1].Yes
	if asked {
		// The same dice as before the question, so that it follows through.
		events = events[:len(events)-1]
	}
	g := remembered.bestGuess(v, m.dice(len(events)))
	rank := card.OfRank(g.card.Rank()) & k.InHands
	if !asked && questionsLeft(v) > 0 && rank&k.Has[g.holder] == 0 && (rank&k.May[g.holder]).Len() > 1 {
		return ask(g.holder, formula.Any(card.OfRank(g.card.Rank())))
	}
	return lay(g.holder, g.card)
}

// memory says which answers are still remembered. Each lasts a random number
// of rounds, and longer if it was an answer to this seat.
func (m Means) memory(v table.View) func(event int) bool {
	const meanRounds, ownRounds = 1.0, 3.0
	events := v.Events()
	kept, age := make([]bool, len(events)), 0.0
	for i := len(events) - 1; i >= 0; i-- {
		if events[i].EndsTurn() {
			age += 1 / float64(v.Options().Players)
		}
		lasts := -math.Log(float64(scramble(scramble(m.Seed)+uint64(i))>>11+1) / (1 << 53))
		kept[i] = age <= meanRounds*lasts || events[i].Seat == v.Seat() && age <= ownRounds*lasts
	}
	return func(event int) bool { return kept[event] }
}
