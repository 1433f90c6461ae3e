package engine

import (
	"testing"

	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

func TestASearchAllocatesNothingPerNode(t *testing.T) {
	e := new(Engine)
	view := testgames.Open(solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(21_440)))
	var outcome Outcome
	allocations := testing.AllocsPerRun(1, func() { outcome = e.Solve(view, 30_000) })
	if outcome.Nodes < 30_000 || allocations > 0 {
		t.Errorf("%v allocations for %d nodes", allocations, outcome.Nodes)
	}
}
