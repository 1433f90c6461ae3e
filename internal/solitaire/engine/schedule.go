package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
)

const (
	// Most deals fall to the first rounds, which should not pay for proofs.
	firstProofRound = 3
	leastProofNodes = 2000
	// The trail of a wider beam would pass the limit on memory.
	widest = 4000
)

type round struct {
	width, nodes, endgame int
	variety               int32
	breadth               packed.Breadth
}

const tenth = value.Unit / 10

// The quick sweeps skip repeated steps. Each costs about three times the last, and wins
// about four in five of the Diplomat deals that are left. The first sets the median time.
var quickSweeps = []search.Sweep{
	eager(quick(round{width: 1, nodes: 60, endgame: 1000}, 5*tenth, 35*tenth)),
	quick(round{width: 5, nodes: 250, endgame: 2000}, 8*tenth, 45*tenth),
	quick(round{width: 20, nodes: 800, endgame: 4000, variety: value.Unit}, 15*tenth, 45*tenth),
	quick(round{width: 60, nodes: 2500, endgame: 10_000}, 30*tenth, 50*tenth),
}

func quick(r round, dip, enough int32) search.Sweep {
	s := r.sweep(dip, enough)
	s.Layer.SkipRepeats = true
	return s
}

// eager is for the sweep that finds most solutions, so it also keeps them short.
func eager(s search.Sweep) search.Sweep {
	s.Layer.Eager, s.Layer.Toll = true, value.Unit/128
	return s
}

var openingRounds = []round{
	{width: 36, nodes: 1200, endgame: 15_000, variety: 8 * value.Unit},
	{width: 150, nodes: 5000, endgame: 40_000},
}

// The deals left after those each yield to a different kind of search, so these
// take turns, and grow each time round.
var laterRounds = []round{
	{width: 400, nodes: 20_000, endgame: 50_000, variety: 100 * value.Unit},
	{width: 1500, nodes: 25_000, endgame: 50_000},
	{width: 300, nodes: 25_000, endgame: 50_000, variety: 30 * value.Unit, breadth: packed.Thorough},
}

func sweepFor(n int) search.Sweep {
	if n < len(quickSweeps) {
		return quickSweeps[n]
	}
	n -= len(quickSweeps)
	r := openingRounds[min(n, len(openingRounds)-1)]
	if later := n - len(openingRounds); later >= 0 {
		lap := min(later/len(laterRounds), 1000)
		scale := 1 << min(2*lap, 4)
		r = laterRounds[later%len(laterRounds)]
		r = round{min(r.width*scale, widest), r.nodes * scale, r.endgame * scale, (r.variety + int32(lap)*value.Unit) * int32(scale), r.breadth}
	}
	return r.sweep(int32(min(3+(n+1)/2, 8))*value.Unit, 25*tenth)
}

func (r round) sweep(dip, enough int32) search.Sweep {
	return search.Sweep{
		Width:   r.width,
		Variety: r.variety,
		Layer:   search.Effort{Nodes: r.nodes, Dip: dip, Breadth: r.breadth, Enough: enough},
		Endgame: search.Effort{Nodes: r.endgame, Dip: search.AnyDip, Breadth: r.breadth},
	}
}
