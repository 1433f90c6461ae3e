package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Sharp weighs attempts as [Hard] does, but makes less of the others' tells,
// chooses less carefully, never bluffs, and keeps to its habit.
func Sharp(v table.View, params Params) table.Action {
	// These set its strength: they are chosen to put it between medium and hard.
	const doubt, careless = 0.94, 0.7
	return Player{
		Model: Learnt(), Doubt: doubt, Careless: careless,
		Narrow: func(v table.View, all []Attempt) []Attempt { return habitual(all, v.Hand(), params.Habit) },
	}.Act(v, tells.NewObserver(v).Follow(v), params)
}

// habitual keeps the attempts that fit a habit. Requests fit any.
func habitual(all []Attempt, hand card.Set, h habit.Habit) []Attempt {
	return slices.DeleteFunc(all, func(a Attempt) bool {
		own := (a.suits.Cards(a.rank) & hand).Len()
		switch {
		case a.kind == table.Lay:
			return false
		case a.bluff:
			return true
		case h == habit.Decoy:
			return a.decoy == 0
		case h == habit.Colour:
			return a.suits.Len() != 2 || own != 1
		}
		return a.decoy != 0 || own > 0 && a.suits.Len() < 4
	})
}
