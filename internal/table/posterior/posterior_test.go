package posterior_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"diplomat/internal/table/deduce"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
)

func TestJoinSumsOverEveryWayToShareAHolding(t *testing.T) {
	var a, b, want posterior.Weights
	for h := range a {
		a[h], b[h] = float64(h+1), float64(h*h+2)
	}
	for h := range a {
		for other := range b {
			if h&other == 0 {
				want[h|other] += a[h] * b[other]
			}
		}
	}
	if got := posterior.Join(&a, &b); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Medium's questions span ranks, so this covers narrow facts as well as hand sizes.
func TestChancesAreNearTheExactOddsAndRuleOutNothingPossible(t *testing.T) {
	var missed, cells float64
	for seed := range uint64(10) {
		dice := rand.New(rand.NewPCG(seed, 0))
		g := tabletest.Deal(t, tabletest.Options(dice, 3+int(seed%3), 6), dice)
		player, _ := bot.New("medium", seed)
		for ; !g.Over(); tabletest.Play(t, g, player.Act(g.View(g.Turn()))) {
			v := g.View(g.Turn())
			known := deduce.Gather(v)
			known.Settle()
			exact, d := known.Count(deduce.DefaultNodes), posterior.New(&known, v.Options().Ranks)
			d.Propagate(&known)
			for c := range known.Unlocated().All() {
				for s := table.Seat(1); s <= known.Players(); s++ {
					got, want := d.Ranks[c.Rank()].Holds(s, 1<<c.Suit(), 1), exact.Chance[c][s]
					if (got == 0 || got == 1) && got != want {
						t.Fatalf("seat %d has %v with the chance %v, not %v\n%s", s, c, want, got, v.Record())
					}
					missed, cells = missed+math.Abs(got-want), cells+1
				}
			}
		}
	}
	if t.Log(missed / cells); !(missed/cells < 0.01) {
		t.Errorf("the mean error is %v", missed/cells)
	}
}
