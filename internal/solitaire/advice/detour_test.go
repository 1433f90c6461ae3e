package advice

import (
	"reflect"
	"slices"
	"testing"

	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

func TestEachDetourHasALegalWayThatIsShorter(t *testing.T) {
	notHome := func(moves []solitaire.Move) (n int) {
		for _, m := range moves {
			if m.From == solitaire.Foundation {
				n += 2
			} else if m.To != solitaire.Foundation {
				n++
			}
		}
		return n
	}
	for _, v := range solitaire.Variants() {
		g := deal(v, 50_002)
		play(t, g, solver.Solve(g, 0).Moves...)
		detours := Detours(g)
		if len(detours) != 3 || detours[0].Wasted < detours[2].Wasted {
			t.Fatalf("%v: the solver's hasty win has the detours %v", v, detours)
		}
		for _, d := range detours {
			other := g.After(d.From)
			play(t, other, d.Way...)
			saved := notHome(g.Moves()[d.From:d.To]) - notHome(d.Way)
			if other.Status() == solitaire.Won {
				saved = len(g.Moves()) - len(other.Moves())
			}
			if saved < d.Wasted {
				t.Errorf("%v: %v saves only %d", v, d, saved)
			}
		}
	}
}

func TestACardMovedToAndFroIsADetourWhateverTheStockHolds(t *testing.T) {
	g := deal(solitaire.Diplomat, 61_186)
	moves, _ := solitaire.ParseMoves("5-f 5-f 5-3 5-2 3-5 5-3 3-5 5-3 6-5 6-f d")
	play(t, g, moves...)
	detours := Detours(g)
	if len(detours) != 1 || detours[0].Wasted < 4 {
		t.Fatalf("got %v", detours)
	}
	layout := g.Layout()
	slices.Reverse(layout.Stock)
	twin, _ := solitaire.NewGame(layout)
	if play(t, twin, moves...); !reflect.DeepEqual(detours, Detours(twin)) {
		t.Error("the order of the unseen cards changed the way")
	}
}
