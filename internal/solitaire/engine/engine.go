// Package engine schedules the searches behind the solitaire solver and coach.
package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/prove"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// Engine holds the memory that searches reuse. The zero Engine is ready.
type Engine struct {
	beam      search.Beam
	bestFirst search.BestFirst
	shortest  search.ShortestPath
	lookahead search.Lookahead
	prover    prove.Prover
}

// Outcome is what a search with the stock in view found.
type Outcome struct {
	Won, Lost bool
	Moves     []solitaire.Move
	Nodes     int
}

// Solve searches a view whose stock is in drawing order. A larger budget only
// adds rounds to the same schedule, so it never loses an answer.
func (e *Engine) Solve(view solitaire.View, budget int) Outcome {
	board := &e.bestFirst.Board
	start := board.Load(view)
	e.bestFirst.Reset(value.Fitted(view.Variant))
	proofNodes := 0
	spent := func() int { return e.bestFirst.Scored + proofNodes }
	for round := 0; spent() < budget; round++ {
		before := e.bestFirst.Scored
		if steps, won := e.beam.Win(&e.bestFirst, start, sweepFor(round), budget-proofNodes); won {
			return Outcome{Won: true, Moves: search.Shorten(board, start, steps), Nodes: spent()}
		}
		if spent() >= budget || round < firstProofRound && start.CanTurn() {
			continue
		}
		lost, nodes := e.prover.Never(board, start, solitaire.Cards, min(max((e.bestFirst.Scored-before)/4, leastProofNodes), budget-spent()))
		if proofNodes += nodes; lost {
			return Outcome{Lost: true, Nodes: spent()}
		}
	}
	return Outcome{Nodes: spent()}
}

// Stalled reports whether it is proved that no line of play gets more cards
// home than are there now.
func Stalled(view solitaire.View, budget int) bool {
	var board packed.Board
	start := board.Load(view)
	proved, _ := new(prove.Prover).Never(&board, start, start.Home()+1, budget)
	return proved
}
