package engine

import (
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// The moves that a loss is worth to a sweep that takes care.
const cautiousLoss = 150

// Shorten looks for a shorter win than one already found, until its nodes reach the budget.
func (e *Engine) Shorten(view solitaire.View, best Outcome, budget int) Outcome {
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	beam := &e.thrift
	start := beam.Board.Load(view)
	beam.Reset(value.FittedLength(view.Variant), value.Fitted(view.Variant))
	limit := budget - best.Nodes
	// The first sweep thinks only of length, and may lose.
	for _, sweep := range [...]struct{ percent, loss int }{{80, 0}, {100, cautiousLoss}} {
		steps, won := beam.Run(start, (limit-beam.Scored)/100*sweep.percent, search.Stake{Loss: int32(sweep.loss)})
		if !won {
			continue
		}
		if moves := search.Shorten(&beam.Board, start, steps); len(moves) < len(best.Moves) {
			best.Moves = moves
		}
	}
	best.Nodes += beam.Scored
	return best
}

// onePass makes Rows of Four a game of Diplomat. That is nearly always won, and
// a redeal would add a draw for every card of the waste.
func onePass(view solitaire.View) solitaire.View {
	view.Variant, view.RedealsLeft = solitaire.Diplomat, 0
	return view
}
