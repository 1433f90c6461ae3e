package coach_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

func Example() {
	g := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(617))
	coach.New(0).PlayOut(g)
	fmt.Println(g.Status())
	// Output: won
}

// playUntil lets a new coach play until no more than unseen cards are in the stock.
func playUntil(t *testing.T, layout solitaire.Layout, unseen int) []solitaire.Move {
	t.Helper()
	g, err := solitaire.NewGame(layout)
	c := coach.New(2000)
	for err == nil && len(g.Peek()) > unseen {
		err = g.Play(c.Advise(g.View())...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Moves()
}

func TestReshufflingTheUnseenStockChangesNoMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range solitaire.Variants() {
		for _, unseen := range []int{65, 30} {
			layout := solitaire.Deal(v, solitaire.NumberOf(50_000+uint64(unseen)))
			// The last draw shows one of the reshuffled cards, after every choice is made.
			want := playUntil(t, layout, unseen-1)
			rest := layout.Stock[len(layout.Stock)-unseen:]
			random.Shuffle(unseen, func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
			layout.Number = solitaire.Number{}
			if got := playUntil(t, layout, unseen-1); !slices.Equal(got, want) {
				t.Errorf("%v with %d unseen:\n got %v\nwant %v", v, unseen, got, want)
			}
		}
	}
}

// In deal 69 the search sends the 8 of clubs home, and takes it straight back.
func TestAdviceFollowedAMoveAtATimeNeverComesBackToAPosition(t *testing.T) {
	g, c := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(69)), coach.New(0)
	seen := map[string]bool{}
	for g.Status() != solitaire.Won {
		position, line := fmt.Sprint(g.View()), c.Advise(g.View())
		if seen[position] || len(line) == 0 {
			t.Fatalf("the advice stopped, or went round in a circle:\n%s", g.Record())
		}
		seen[position] = true
		if err := g.Play(line[0]); err != nil {
			t.Fatal(err)
		}
	}
}
