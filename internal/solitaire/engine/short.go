package engine

import (
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// QuickShortening is the budget for a win that is shown while the player waits.
const QuickShortening = 150_000

// The second sweep counts a loss as this many moves.
const cautiousLoss = 150

// Shorten looks for a shorter win than one already found, until its nodes reach the budget.
func (e *Engine) Shorten(view solitaire.View, best Outcome, budget int) Outcome {
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	shortest := &e.shortest
	start := shortest.Board.Load(view)
	shortest.Reset(value.FittedLength(view.Variant), value.Fitted(view.Variant))
	limit := budget - best.Nodes
	// The first sweep thinks only of length, and may lose.
	for _, sweep := range [...]struct{ percent, loss int }{{80, 0}, {100, cautiousLoss}} {
		steps, won := e.beam.ShortWin(shortest, start, (limit-shortest.Scored)/100*sweep.percent, search.Stake{Loss: int32(sweep.loss)})
		if !won {
			continue
		}
		if moves := search.Shorten(&shortest.Board, start, steps); len(moves) < len(best.Moves) {
			best.Moves = moves
		}
	}
	best.Nodes += shortest.Scored
	return best
}

// onePass makes Rows of Four a game of Diplomat. That is nearly always won, and
// a redeal would add a draw for every card of the waste.
func onePass(view solitaire.View) solitaire.View {
	view.Variant, view.RedealsLeft = solitaire.Diplomat, 0
	return view
}
