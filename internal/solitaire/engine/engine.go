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
	restarts  restarts
}

const (
	// Most deals fall to the first rounds, which should not pay for proofs.
	firstProofRound = 3
	// A proof is tried whenever the nodes spent have doubled, and has them divided by this.
	proofShare      = 6
	leastProofNodes = 2000
)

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
	e.restarts = restarts{}
	proofNodes, nextProof := 0, 0
	spent := func() int { return e.bestFirst.Scored + proofNodes }
	for round := 0; spent() < budget; round++ {
		sweep := endgameFor(round)
		if start.CanTurn() {
			if sweep = sweepFor(view.Variant, round); round > 0 {
				sweep.Handicap = e.restarts.after(&e.bestFirst.Nodes[e.bestFirst.Best].Position, blameFor(view.Variant, round))
			}
		}
		if steps, won := e.beam.Win(&e.bestFirst, start, sweep, budget-proofNodes); won {
			return Outcome{Won: true, Moves: search.Shorten(board, start, steps), Nodes: spent()}
		}
		if spent() >= budget || spent() < nextProof || round < firstProofRound && start.CanTurn() {
			continue
		}
		lost, nodes := e.prover.Never(board, start, solitaire.Cards, min(max(spent()/proofShare, leastProofNodes), budget-spent()))
		if proofNodes += nodes; lost {
			return Outcome{Lost: true, Nodes: spent()}
		}
		nextProof = spent() * 2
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
