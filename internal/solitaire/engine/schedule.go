package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

const tenth = value.Unit / 10

// The quick sweeps skip repeated steps, and win nearly every deal of Diplomat. The
// first sets the median time, and since it finds most solutions it also keeps them short.
var quickSweeps = [...]search.Sweep{
	{
		Width:   1,
		Layer:   search.Effort{Nodes: 60, Dip: 5 * tenth, Enough: 35 * tenth, SkipRepeats: true, Eager: true, Toll: value.Unit / 128},
		Endgame: search.Effort{Nodes: 1000, Dip: search.AnyDip},
	},
	{
		Width:   5,
		Layer:   search.Effort{Nodes: 250, Dip: 8 * tenth, Enough: 45 * tenth, SkipRepeats: true},
		Endgame: search.Effort{Nodes: 2000, Dip: search.AnyDip},
	},
}

// shape is the size of the first sweep after the quick ones, and the percentage by which each later one grows.
type shape struct{ width, nodes, endgame, growth int }

// Building in suit leaves few moves between draws, so a wide beam is cheap. In the
// other games a narrow one that searches each layer deeply wins more, though not the same deals.
func shapeOf(v solitaire.Variant, round int) shape {
	switch {
	case v == solitaire.FortyAndEight:
		return shape{width: 40, nodes: 800, endgame: 4000, growth: 25}
	case round%3 == 0:
		return shape{width: 60, nodes: 900, endgame: 4000, growth: 22}
	}
	return shape{width: 15, nodes: 600, endgame: 4000, growth: 22}
}

// blameFor returns the handicap of a card that the last sweep left in the waste. Where any
// suit builds, every other round has none, since in some deals the wins bury those very cards.
func blameFor(v solitaire.Variant, round int) int32 {
	if round%2 == 1 && v != solitaire.FortyAndEight {
		return 0
	}
	return 3 * tenth
}

const (
	// The trail of a wider beam would pass the limit on memory.
	widest = 4000
	// Sweeps stop growing at this percentage of the first, when their layers are as large as they may be.
	largestScale = 50_000
	// From this round on, every other sweep also splits runs and takes cards back.
	firstThoroughRound = 16
)

// sweepFor returns the sweep of a round, counted from 0.
func sweepFor(v solitaire.Variant, round int) search.Sweep {
	if round < len(quickSweeps) {
		return quickSweeps[round]
	}
	shape, scale, breadth := shapeOf(v, round), 100, packed.Promising
	for range round - len(quickSweeps) {
		scale = min(scale+scale*shape.growth/100, largestScale)
	}
	if round >= firstThoroughRound && round%2 == 0 {
		breadth = packed.Thorough
	}
	return search.Sweep{
		Width:   min(shape.width*scale/100, widest),
		Variety: 25 * value.Unit,
		Layer:   search.Effort{Nodes: shape.nodes * scale / 100, Dip: 25 * tenth, Enough: 35 * tenth, Breadth: breadth},
		Endgame: search.Effort{Nodes: shape.endgame * scale / 100, Dip: search.AnyDip, Breadth: breadth},
	}
}

// endgameFor is [sweepFor] for a start with no card left to draw. That is one
// layer, which only a larger search can search differently.
func endgameFor(round int) search.Sweep {
	effort := search.Effort{Nodes: 1000 << min(round, 10), Dip: search.AnyDip}
	if round > 4 && round%2 == 0 {
		effort.Breadth = packed.Thorough
	}
	return search.Sweep{Endgame: effort}
}
