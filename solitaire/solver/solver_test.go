package solver_test

import (
	"fmt"
	"reflect"
	"testing"

	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

func ExampleSolve() {
	g := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(617))
	result := solver.Solve(g, 0)
	err := g.Play(result.Moves...)
	fmt.Println(result.Verdict, err, g.Home())
	// Output: won <nil> 104
}

// A pure speed-up leaves these totals alone. A change to the search or the
// weights must earn new ones in the benchmark.
func TestFingerprint(t *testing.T) {
	want := map[solitaire.Variant]string{
		solitaire.Diplomat:      "10 won, 27625 nodes, 3157 moves",
		solitaire.RowsOfFour:    "10 won, 13661 nodes, 3882 moves",
		solitaire.FortyAndEight: "10 won, 61759 nodes, 2952 moves",
		solitaire.Congress:      "10 won, 16778 nodes, 2660 moves",
	}
	for _, v := range solitaire.Variants() {
		var won, nodes, moves int
		for n := range uint64(10) {
			g := solitaire.Start(v, solitaire.NumberOf(50_001+n))
			r := solver.Solve(g, 100_000)
			if g.Play(r.Moves...) == nil && g.Status() == solitaire.Won {
				won++
			}
			nodes, moves = nodes+r.Nodes, moves+len(r.Moves)
		}
		if got := fmt.Sprintf("%d won, %d nodes, %d moves", won, nodes, moves); got != want[v] {
			t.Errorf("%v: %q, want %q", v, got, want[v])
		}
	}
}

// A single wide sweep finds only long wins of these deals.
func TestParIsSteady(t *testing.T) {
	for _, n := range []uint64{1, 39} {
		if par := len(solver.SolveShort(solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(n)), 0).Moves); par == 0 || par > 255 {
			t.Errorf("deal %d has a par of %d", n, par)
		}
	}
}

func TestShortSolutionsWinInFewerMovesWithinTheirBudget(t *testing.T) {
	const budget = 100_000
	saved := 0
	for _, v := range solitaire.Variants() {
		g := solitaire.Start(v, solitaire.NumberOf(50_001))
		plain, short := solver.Solve(g, budget), solver.SolveShort(g, budget)
		if g.Play(short.Moves...) != nil || g.Status() != solitaire.Won || len(short.Moves) > len(plain.Moves) || short.Nodes > budget*11/10 {
			t.Errorf("%v: %d moves in %d nodes, against %d moves", v, len(short.Moves), short.Nodes, len(plain.Moves))
		}
		saved += len(plain.Moves) - len(short.Moves)
		if r := solver.SolveShort(g, 1); r.Verdict != solver.Won || len(r.Moves) > 0 {
			t.Errorf("%v: the finished game gives %+v", v, r)
		}
	}
	if saved < 100 {
		t.Errorf("the four games' solutions are only %d moves shorter in all", saved)
	}
}

func TestEveryPositionOfASolutionIsWonAndNoneComesTwice(t *testing.T) {
	for _, v := range solitaire.Variants() {
		g := solitaire.Start(v, solitaire.NumberOf(50_002))
		seen := map[string]bool{}
		for i, m := range solver.Solve(g, 0).Moves {
			if err := g.Play(m); err != nil {
				t.Fatal(err)
			}
			position := fmt.Sprint(g.View())
			if seen[position] {
				t.Errorf("%v: move %d returns to an earlier position", v, i+1)
			}
			seen[position] = true
			if i%40 == 0 && solver.Solve(g, 0).Verdict != solver.Won {
				t.Errorf("%v: not won after move %d of its own solution", v, i+1)
			}
		}
		if r := solver.Solve(g, 1); r.Verdict != solver.Won || len(r.Moves) > 0 {
			t.Errorf("%v: the finished game gives %+v", v, r)
		}
	}
}

func TestNoCardMovesTwiceRunning(t *testing.T) {
	for n := range uint64(30) {
		moves := solver.Solve(solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(50_001+n)), 100_000).Moves
		for i := 1; i < len(moves); i++ {
			if a, b := moves[i-1], moves[i]; a.To.IsPile() && a.To == b.From && a.From != solitaire.Foundation {
				t.Errorf("deal %d: %v %v could be one move", 50_001+n, a, b)
			}
		}
	}
}

func TestAStuckGameIsLostAndASmallBudgetIsUnknown(t *testing.T) {
	g := testgames.Stalled()
	if r := solver.Solve(g, 0); r.Verdict != solver.Lost || r.Moves != nil {
		t.Errorf("random play to the end of the stock gives %+v", r)
	}
	if r := solver.Solve(g.After(0), 50); r.Verdict != solver.Unknown || r.Nodes > 100 {
		t.Errorf("50 nodes give %+v", r)
	}
}

func TestResultsDoNotDependOnEarlierSearches(t *testing.T) {
	g := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(50_003))
	first := solver.Solve(g, 0)
	solver.Solve(solitaire.Start(solitaire.Congress, solitaire.NumberOf(50_003)), 20_000)
	if again := solver.Solve(g, first.Nodes+1000); !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, then %+v", first, again)
	}
}

func TestAnyBudgetIsRoughlyKept(t *testing.T) {
	for _, v := range solitaire.Variants() {
		g := testgames.DrawAll(solitaire.Start(v, solitaire.NumberOf(50_005)))
		for nodes := 1; nodes < 100_000; nodes += 1 + nodes/4 {
			if r := solver.Solve(g, nodes); r.Nodes > nodes+nodes/10+256 {
				t.Errorf("%v: a budget of %d took %d nodes", v, nodes, r.Nodes)
			}
		}
	}
}
