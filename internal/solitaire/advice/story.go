package advice

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

// Moment is a position of a game, as the coach rates it without the stock's order.
type Moment struct {
	Moves  int     // how many lead to it
	Chance float64 // that the coach would win from it
	Next   Action  // what the player did there; nothing at the game's end
	// Saved is the chance that Next kept, which a draw in its place would have lost.
	Saved float64
}

// Story returns the start of a game and the position after each action.
func Story(g *solitaire.Game) []Moment {
	var (
		e       engine.Engine
		at      = g.After(0)
		now     = e.Rate(at.View())
		moments []Moment
	)
	for _, a := range Actions(at, g.Moves()) {
		next := e.Rate(a.after)
		m := Moment{Moves: len(at.Moves()), Chance: now.Best, Next: a}
		// A new card is luck, and a safe move takes no skill.
		if len(a.before.Stock) > 0 && len(a.after.Stock) == len(a.before.Stock) && !Safe(at, a.Moves[0]) {
			m.Saved = min(next.Drawing, next.Best, now.Best) - now.Drawing
		}
		_ = at.Play(a.Moves...)
		moments, now = append(moments, m), next
	}
	return append(moments, Moment{Moves: len(g.Moves()), Chance: now.Best})
}
