package engine

import (
	"diplomat/internal/engine/packed"
	"diplomat/internal/engine/search"
	"diplomat/internal/engine/value"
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

// firstSweep wins four Diplomat deals in five, so it sets the median time.
var firstSweep = search.Sweep{
	Width:   1,
	Layer:   search.Effort{Nodes: 60, Dip: value.Unit / 2, Enough: 7 * value.Unit / 2, Hasty: true},
	Endgame: search.Effort{Nodes: 1000, Dip: search.AnyDip},
}

// The opening rounds each cost about three times the last, and win about three
// quarters of what is left.
var openingRounds = []round{
	{width: 3, nodes: 100, endgame: 2000},
	{width: 10, nodes: 400, endgame: 5000, variety: 1 * value.Unit},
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
	if n == 0 {
		return firstSweep
	}
	r, dip := openingRounds[min(n, len(openingRounds))-1], int32(min(2+n/2, 8))*value.Unit
	if later := n - 1 - len(openingRounds); later >= 0 {
		lap := min(later/len(laterRounds), 1000)
		scale := 1 << min(2*lap, 4)
		r = laterRounds[later%len(laterRounds)]
		r = round{min(r.width*scale, widest), r.nodes * scale, r.endgame * scale, (r.variety + int32(lap)*value.Unit) * int32(scale), r.breadth}
	}
	return search.Sweep{
		Width:   r.width,
		Variety: r.variety,
		Layer:   search.Effort{Nodes: r.nodes, Dip: dip, Breadth: r.breadth, Enough: 5 * value.Unit / 2},
		Endgame: search.Effort{Nodes: r.endgame, Dip: search.AnyDip, Breadth: r.breadth},
	}
}
