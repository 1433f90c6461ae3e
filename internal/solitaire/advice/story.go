package advice

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

// ChartPoint is a position of a game, as the coach rates it without the stock's order.
type ChartPoint struct {
	Moves  int     // how many lead to it
	Chance float64 // that the coach would win from it
	Next   Action  // what the player did there; nothing at the game's end
	// Saved is the chance that Next kept, which a draw in its place would have lost.
	Saved float64
}

// Story returns the start of a game and the position after each action.
func Story(g *solitaire.Game) []ChartPoint {
	var (
		e      engine.Engine
		at     = g.After(0)
		now    = e.Rate(at.View())
		points []ChartPoint
	)
	for _, a := range Actions(at, g.Moves()) {
		next := e.Rate(a.after)
		m := ChartPoint{Moves: len(at.Moves()), Chance: now.Best, Next: a}
		// A new card is luck, and a safe move takes no skill.
		if len(a.before.Stock) > 0 && len(a.after.Stock) == len(a.before.Stock) && !Safe(at, a.Moves[0]) {
			m.Saved = min(next.Drawing, next.Best, now.Best) - now.Drawing
		}
		_ = at.Play(a.Moves...)
		points, now = append(points, m), next
	}
	return append(points, ChartPoint{Moves: len(g.Moves()), Chance: now.Best})
}
