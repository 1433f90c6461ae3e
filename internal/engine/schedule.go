package engine

import (
	"diplomat/internal/engine/packed"
	"diplomat/internal/engine/search"
	"diplomat/internal/engine/value"
	"diplomat/solitaire"
)

const (
	firstProofRound = 3
	leastProofNodes = 1000
	widest          = 4096
)

// sweepFor returns the effort of a solver's round. Each costs a few times the last.
func sweepFor(_ solitaire.Variant, round int) search.Sweep {
	width := min(1<<min(2*round, 20), widest)
	breadth := packed.Promising
	if round >= 3 {
		breadth = packed.Thorough
	}
	return search.Sweep{
		Width:   width,
		Layer:   search.Effort{Nodes: 30 + 20*width, Dip: 3 * value.Unit, Breadth: breadth},
		Endgame: search.Effort{Nodes: 2000 + 300*width, Dip: search.AnyDip, Breadth: breadth},
	}
}
