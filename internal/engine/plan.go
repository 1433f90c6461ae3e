package engine

import (
	"diplomat/internal/engine/packed"
	"diplomat/internal/engine/search"
	"diplomat/internal/engine/value"
	"diplomat/solitaire"
)

// Once every card has been seen, one search serves for the rest of the game.
const endgameMultiple = 20

// Plan returns a fair player's moves up to and including the next one that
// shows a new card, and the positions that it scored. It returns no moves when
// it sees nothing to gain.
func (e *Engine) Plan(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	if len(view.Stock) > 0 && !view.StockSeen {
		return e.planToDraw(view, nodes)
	}
	outcome := e.Solve(view, endgameMultiple*nodes)
	if outcome.Won {
		return outcome.Moves, outcome.Nodes
	}
	moves, scored := e.playOn(view, nodes)
	return moves, outcome.Nodes + scored
}

func (e *Engine) planToDraw(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	layer := &e.beam.Layer
	start := layer.Board.Load(view)
	layer.Reset(value.Fitted(view.Variant, false))
	steps, _ := e.stepsToDraw(start, search.Effort{Nodes: nodes, Dip: 4 * value.Unit, Breadth: packed.Thorough}, nil)
	return search.Shorten(&layer.Board, start, steps), layer.Scored
}

// playOn makes the most of a game in which all is seen and no win was found.
func (e *Engine) playOn(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	layer := &e.beam.Layer
	start := layer.Board.Load(view)
	layer.Reset(value.Fitted(view.Variant, true))
	effort := search.Effort{Nodes: nodes/endgameMultiple + 1, Dip: 4 * value.Unit}
	steps, at := e.stepsToDraw(start, effort, nil)
	for len(steps) > 0 && steps[len(steps)-1] == packed.Turn && at.CanTurn() {
		steps, at = e.stepsToDraw(at, effort, steps)
	}
	return search.Shorten(&layer.Board, start, steps), layer.Scored
}

// stepsToDraw appends the best line through one layer, and the draw after it.
func (e *Engine) stepsToDraw(at packed.Position, effort search.Effort, steps []packed.Step) ([]packed.Step, packed.Position) {
	layer := &e.beam.Layer
	layer.Board.Settle(&at)
	layer.Search([]packed.Position{at}, effort)
	steps, _ = layer.Line(layer.Best, steps)
	if at = layer.Nodes[layer.Best].Position; at.CanTurn() {
		layer.Board.Play(&at, packed.Turn)
		steps = append(steps, packed.Turn)
	}
	return steps, at
}

// Plays reports whether a fair player of limited strength wins from a view
// whose stock is in drawing order. It never looks past the next draw.
func (e *Engine) Plays(view solitaire.View, nodes int) bool {
	start := e.beam.Board.Load(view)
	e.beam.Reset(value.Fitted(view.Variant, false))
	_, won := e.beam.Run(start, search.Sweep{
		Width:   1,
		Layer:   search.Effort{Nodes: nodes, Dip: 2 * value.Unit},
		Endgame: search.Effort{Nodes: 500 + endgameMultiple*nodes, Dip: search.AnyDip},
	}, 1<<30)
	return won
}
