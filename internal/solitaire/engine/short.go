package engine

import (
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// QuickShortening is the budget for a win that is shown while the player waits.
const QuickShortening = 150_000

// A bold sweep finds the shortest wins, but now and then runs into a dead end. The
// wary one after it has what it leaves of the budget.
var shortSweeps = [...]struct {
	percent int
	search.Stake
}{
	{65, search.Stake{Discount: 70}},
	{100, search.Stake{Discount: 50, Loss: 100}},
}

// Shorten looks for a shorter win than one already found, until its nodes reach the budget.
func (e *Engine) Shorten(view solitaire.View, best Outcome, budget int) Outcome {
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	shortest := &e.shortest
	start := shortest.Board.Load(view)
	shortest.Reset(value.FittedLength(view.Variant), value.Fitted(view.Variant))
	sweeps := shortSweeps[:]
	if !start.CanTurn() {
		// Stakes only choose what to carry through a draw, so one sweep may have it all.
		sweeps = sweeps[len(sweeps)-1:]
	}
	for _, sweep := range sweeps {
		steps, won := e.beam.ShortWin(shortest, start, (budget-best.Nodes-shortest.Scored)/100*sweep.percent, sweep.Stake)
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
