package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Easy goes by the answers that it still remembers. It asks about a rank before
// it requests a card.
func Easy(v table.View, params Params) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	k := deduce.GatherSome(v, params.memory(v))
	if !k.Settle() {
		return Random(v, params)
	}
	holder, wanted := chain(v, k.Glance(params.nodes()), params)
	events, rank := v.Events(), card.OfRank(wanted[0].Rank())
	justAsked := len(events) > 0 && events[len(events)-1].Kind == table.Ask && events[len(events)-1].Yes
	if held := rank & k.InHands; !justAsked && questionsLeft(v) > 0 && held&k.Has[holder] == 0 && (held&k.May[holder]).Len() > 1 {
		return ask(holder, formula.Any(rank))
	}
	return lay(holder, wanted[0])
}

// memory says which answers are still remembered. Each lasts a random number
// of rounds, and longer if it was an answer to this seat.
func (params Params) memory(v table.View) func(event int) bool {
	const meanRounds, ownRounds = 1.0, 3.0
	events := v.Events()
	kept, age := make([]bool, len(events)), 0.0
	for i := len(events) - 1; i >= 0; i-- {
		if events[i].EndsTurn() {
			age += 1 / float64(v.Options().Players)
		}
		lasts := -math.Log(float64(scramble(scramble(params.Seed)+uint64(i))>>11+1) / (1 << 53))
		kept[i] = age <= meanRounds*lasts || events[i].Seat == v.Seat() && age <= ownRounds*lasts
	}
	return func(event int) bool { return kept[event] }
}
