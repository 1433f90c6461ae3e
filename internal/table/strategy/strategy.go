// Package strategy is how the built-in bots choose their actions.
package strategy

import (
	"math/rand/v2"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/habit"
	"diplomat/table"
	"diplomat/table/question"
)

// Strategy chooses a legal action for the seat whose turn it is.
type Strategy func(table.View, Params) table.Action

// Params are all that a strategy has besides the view.
type Params struct {
	Seed uint64
	// Nodes is the budget for deduction. Zero means the default.
	Nodes int
	// Habit is one of those that [habit.Levels] gives the bot's level.
	Habit habit.Habit
}

// dice returns random numbers that are the same whenever the key is.
func (params Params) dice(key int) *rand.Rand {
	return rand.New(rand.NewPCG(scramble(params.Seed), scramble(uint64(key))))
}

// scramble is the SplitMix64 step. It parts neighbouring seeds.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func pick[T any](dice *rand.Rand, choices []T) T { return choices[dice.IntN(len(choices))] }

func claim(v table.View) (table.Action, bool) {
	if ranks := v.Claimable(); ranks != 0 {
		return table.Action{Kind: table.Claim, Rank: ranks.List()[0]}, true
	}
	return table.Action{}, false
}

func lay(s table.Seat, c card.Card) table.Action {
	return table.Action{Kind: table.Lay, Target: s, Card: c}
}

// elsewhere returns the cards that are in other players' hands.
func elsewhere(v table.View) card.Set {
	return (v.Options().Ranks &^ v.Claimed()).Cards() &^ v.Hand() &^ v.Table()
}

// holders returns the other players who have cards.
func holders(v table.View) []table.Seat {
	var seats []table.Seat
	for s := table.Seat(1); int(s) <= v.Options().Players; s++ {
		if s != v.Seat() && v.HandSize(s) > 0 {
			seats = append(seats, s)
		}
	}
	return seats
}

// mostQuestions keeps a bot's turn short enough for people to follow.
const mostQuestions = 6

func questionsLeft(v table.View) int {
	if limit := v.Options().Questions; limit > 0 {
		return min(limit, mostQuestions) - v.Asked()
	}
	return mostQuestions - v.Asked()
}

func ask(s table.Seat, f formula.Formula) table.Action {
	q := question.Formula(formula.Seal(f))
	return table.Action{Kind: table.Ask, Target: s, Question: q, Text: q.English()}
}

// collect requests a card of a set whose missing cards are all located.
func collect(v table.View, k *deduce.Knowledge) (table.Action, bool) {
	missing, unlocated := elsewhere(v), k.Unlocated()
	for c := range missing.All() {
		if card.OfRank(c.Rank())&unlocated != 0 {
			continue
		}
		for s, has := range k.Has {
			if has.Has(c) {
				return lay(table.Seat(s), c), true
			}
		}
	}
	return table.Action{}, false
}

func (params Params) nodes() int {
	const usual = 200_000
	if params.Nodes > 0 {
		return params.Nodes
	}
	return usual
}
