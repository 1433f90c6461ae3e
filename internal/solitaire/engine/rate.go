package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// Rating is the coach's chance of winning from a position.
type Rating struct {
	Best    float64 // if it makes its best moves first
	Drawing float64 // if it draws at once
}

// Evidence is what a chance is worked out from. The networks learned from a weaker
// player than the coach, so their log-odds are only part of it.
type Evidence [9]float64

const (
	ratingNodes = 600
	// With every card seen, the coach wins what the solver wins.
	ratingSolveNodes = 20_000
)

// Rate estimates the coach's chances. It knows only what the view holds.
func (e *Engine) Rate(view solitaire.View) Rating {
	best, drawing, known := e.Weigh(view)
	if known != nil {
		return *known
	}
	return Rating{best.Chance(calibration[view.Variant]), drawing.Chance(calibration[view.Variant])}
}

// Weigh returns the evidence for each chance of a [Rating], or else a rating that a search has settled.
func (e *Engine) Weigh(view solitaire.View) (best, drawing Evidence, known *Rating) {
	allSeen := view.StockSeen || len(view.Stock) == 0
	if allSeen {
		switch outcome := e.Solve(view, ratingSolveNodes); {
		case outcome.Won:
			return best, drawing, &Rating{1, 1}
		case outcome.Lost:
			return best, drawing, &Rating{}
		}
	}
	layer := &e.bestFirst
	seeds := []search.Node{{Position: layer.Board.Load(view)}}
	layer.Reset(value.Fitted(view.Variant))
	layer.Board.Settle(&seeds[0].Position)
	layer.Search(seeds, search.Effort{Nodes: ratingNodes, Dip: deepDip, Breadth: packed.Thorough})
	stock := float64(len(view.Stock)) / packed.TalonSize
	evidence := func(n *search.Node) Evidence {
		odds := float64(n.Score) / value.Unit
		switch {
		case !n.CanTurn():
			return Evidence{8: 1}
		case allSeen:
			return Evidence{6: 1, 7: odds}
		}
		// Where a short search gains much, the coach's long one gains more.
		gained := min(float64(n.Score-layer.Nodes[0].Score)/value.Unit, 3)
		return Evidence{1, odds, stock, stock * odds, max(odds, 0), gained}
	}
	return evidence(&layer.Nodes[layer.Best]), evidence(&layer.Nodes[0]), nil
}

// Chance is a logistic regression on the evidence.
func (e Evidence) Chance(weights Evidence) float64 {
	odds := 0.0
	for i, w := range weights {
		odds += w * e[i]
	}
	return float64(value.Chance(int32(odds*value.Unit))) / value.Certain
}
