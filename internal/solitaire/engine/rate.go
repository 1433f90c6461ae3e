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

// The networks learned from weaker players than the coach. With these log-odds
// added, their mean chance for a new deal is about the coach's rate of wins.
var coachBias = [...]int32{
	solitaire.Diplomat:      17 * tenth,
	solitaire.RowsOfFour:    17 * tenth,
	solitaire.FortyAndEight: 18 * tenth,
	solitaire.Congress:      12 * tenth,
}

const (
	ratingNodes = 600
	// With every card seen, the coach wins what the solver wins.
	ratingSolveNodes = 20_000
)

// Rate estimates the coach's chances. It knows only what the view holds.
func (e *Engine) Rate(view solitaire.View) Rating {
	if (view.StockSeen || len(view.Stock) == 0) && e.Solve(view, ratingSolveNodes).Won {
		return Rating{1, 1}
	}
	layer := &e.bestFirst
	seeds := []search.Node{{Position: layer.Board.Load(view)}}
	layer.Reset(value.Fitted(view.Variant))
	layer.Board.Settle(&seeds[0].Position)
	layer.Search(seeds, search.Effort{Nodes: ratingNodes, Dip: deepDip, Breadth: packed.Thorough})
	chance := func(n *search.Node) float64 {
		if !n.CanTurn() {
			return 0
		}
		return float64(value.Chance(n.Score+coachBias[view.Variant])) / value.Certain
	}
	return Rating{chance(&layer.Nodes[layer.Best]), chance(&layer.Nodes[0])}
}
