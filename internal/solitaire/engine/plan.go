package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

const (
	// Past this score, odds of about 55 to 1, a quick look is enough.
	comfortable = 4 * value.Unit
	deepDip     = 4 * value.Unit
	// People follow the moves one at a time, so in a game that is going well a
	// shuffle must be worth its trouble: each move costs this share of the lead.
	tollShare = 24
	// The draws that the coach plays, when it has seen every card but found no
	// win, before it looks for one again.
	drawsBetweenTries = 8
)

// Plan returns a fair player's moves up to and including the next one that
// shows a new card, and the positions that it scored. It returns no moves when
// it sees nothing to gain.
func (e *Engine) Plan(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	if len(view.Stock) > 0 && !view.StockSeen {
		return e.planToDraw(view, nodes)
	}
	outcome := e.Solve(view, 2*nodes)
	if outcome.Won {
		return outcome.Moves, outcome.Nodes
	}
	moves, scored := e.playOn(view, nodes)
	return moves, outcome.Nodes + scored
}

func (e *Engine) planToDraw(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	layer, net := &e.beam.Layer, value.Fitted(view.Variant)
	start := layer.Board.Load(view)
	layer.Reset(net)
	seeds := []packed.Position{start}
	layer.Board.Settle(&seeds[0])
	glance := search.Effort{Nodes: nodes/100 + 2, Dip: deepDip}
	layer.Search(seeds, glance)
	var best int
	if lead := layer.Nodes[layer.Best].Score - comfortable; lead >= 0 {
		glance.Toll = lead / tollShare
		layer.Search(seeds, glance)
		best = layer.Best
	} else {
		layer.Search(seeds, search.Effort{Nodes: nodes/8 + 2, Dip: deepDip, Breadth: packed.Thorough})
		// The whole budget is spent from a one-in-five chance of losing.
		doubt := min(5*(value.Certain-value.Chance(layer.Nodes[layer.Best].Score)), value.Certain)
		best = e.lookahead.Choose(&e.beam, net, search.Trial{
			Nodes:      int(int64(min(nodes, 1<<30)) * doubt / value.Certain),
			Candidates: 8,
			Within:     value.Unit * 3 / 5,
			Draws:      3,
			Effort:     search.Effort{Nodes: 20, Dip: 2 * value.Unit},
		})
	}
	steps, _ := layer.Line(best, nil)
	moves := search.Shorten(&layer.Board, start, steps)
	if !layer.Board.AwaitsRefill(&layer.Nodes[best].Position) {
		moves = append(moves, solitaire.Draw())
	}
	return moves, layer.Scored
}

// playOn makes the most of a game in which all is seen and no win was found.
func (e *Engine) playOn(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	layer := &e.beam.Layer
	start := layer.Board.Load(view)
	layer.Reset(value.Fitted(view.Variant))
	at := start
	layer.Board.Settle(&at)
	var steps []packed.Step
	for range drawsBetweenTries {
		won := layer.Search([]packed.Position{at}, search.Effort{Nodes: nodes/40 + 2, Dip: deepDip})
		steps, _ = layer.Line(layer.Best, steps)
		if at = layer.Nodes[layer.Best].Position; won || !at.CanTurn() {
			break
		}
		layer.Board.Play(&at, packed.Turn)
		steps = append(steps, packed.Turn)
	}
	return search.Shorten(&layer.Board, start, steps), layer.Scored
}

// Plays reports whether a fair player of limited strength wins from a view
// whose stock is in drawing order. It never looks past the next draw.
func (e *Engine) Plays(view solitaire.View, nodes int) bool {
	start := e.beam.Board.Load(view)
	e.beam.Reset(value.Fitted(view.Variant))
	_, won := e.beam.Run(start, search.Sweep{
		Width:   1,
		Layer:   search.Effort{Nodes: nodes, Dip: 2 * value.Unit},
		Endgame: search.Effort{Nodes: 500 + 20*nodes, Dip: search.AnyDip},
	}, 1<<30)
	return won
}
