package advice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
)

// The tests here are small copies of the benchmarks, which give the figures in the docs.

var levels = []string{"hard", "medium", "easy", "random"}

// playOn plays to the end. The bots sit in the given order, round and round.
func playOn(t testing.TB, g *table.Game, seed uint64, bots ...string) {
	for !g.Over() {
		s := g.Turn()
		b, err := bot.New(bots[int(s-1)%len(bots)], 10*seed+uint64(s))
		if err != nil {
			t.Fatal(err)
		}
		tabletest.Play(t, g, b.Act(g.View(s)))
	}
}

func gameAmongLevels(t testing.TB, ranks table.Ranks, n uint64) *table.Game {
	g := tabletest.Deal(t, table.Options{Players: 4, Ranks: ranks, Dealer: table.Seat(n%4 + 1)}, rand.New(rand.NewPCG(n, 52104)))
	playOn(t, g, n, levels...)
	return g
}

func meanAccuracies(t testing.TB, games uint64) (means [4]float64, times []float64) {
	for n := range games {
		g := gameAmongLevels(t, table.AllRanks, n)
		for i := range means {
			start := time.Now()
			means[i] += grade(t, g.View(table.Seat(i+1))).Accuracy / float64(games)
			times = append(times, time.Since(start).Seconds()*1000)
		}
	}
	return means, times
}

func TestAccuracyOrdersTheLevels(t *testing.T) {
	if means, _ := meanAccuracies(t, 3); means[0] <= means[1] || means[1] <= means[2] || means[2] <= means[3] {
		t.Errorf("%v got %v", levels, means)
	}
}

func BenchmarkAccuracy(b *testing.B) {
	means, times := meanAccuracies(b, 200)
	for i, level := range levels {
		b.ReportMetric(means[i], level)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}

// fittingDeal draws a deal that fits a seat's view, by a long walk of swaps from the true one.
func fittingDeal(t testing.TB, dice *rand.Rand, g *table.Game, seat table.Seat) *table.Game {
	v := g.View(seat)
	known := deduce.Gather(v)
	known.Settle()
	var hands deduce.Hands
	for s := range hands {
		hands[s] = g.View(table.Seat(s)).Dealt()
	}
	loose := known.Unlocated().Cards()
	for range 100 * len(loose) {
		pair, next, fits := card.SetOf(loose[dice.IntN(len(loose))], loose[dice.IntN(len(loose))]), hands, true
		for s := range next {
			if (next[s] & pair).Len() == 1 {
				next[s] ^= pair
			}
			fits = fits && next[s]&^known.May[s] == 0
		}
		if fits && known.Fits(&next) {
			hands = next
		}
	}
	other, ok := tabletest.Replay(v, hands[1:v.Options().Players+1])
	if !ok {
		t.Fatalf("the deal does not fit:\n%s", g.Record())
	}
	return other
}

// gains plays on from each mistake in some games, both ways, with hard in every
// seat. For each, it returns how many more sets the better action brought, and
// how many the review expected.
func gains(t testing.TB, ranks table.Ranks, games uint64, deals int) (got, expected []float64) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range games {
		g, seat := gameAmongLevels(t, ranks, n), table.Seat(2+n%3)
		for _, m := range grade(t, g.View(seat)).Moments {
			if m.Better == nil {
				continue
			}
			gain := 0
			for range deals {
				dealt, seed := fittingDeal(t, dice, g.At(m.Step), seat), dice.Uint64()
				sets := func(a table.Action) int {
					trial := dealt.Clone()
					tabletest.Play(t, trial, a)
					playOn(t, trial, seed, "hard")
					return trial.View(seat).Sets(seat).Len()
				}
				gain += sets(m.Better.Action) - sets(m.Event.Action)
			}
			got, expected = append(got, float64(gain)/float64(deals)), append(expected, m.Cost)
		}
	}
	return got, expected
}

func meanAndMargin(values []float64) (mean, margin float64) {
	n, squares := float64(len(values)), 0.0
	for _, x := range values {
		mean, squares = mean+x/n, squares+x*x/n
	}
	return mean, 1.96 * math.Sqrt((squares-mean*mean)/(n-1))
}

func TestTheBetterActionDoesBetter(t *testing.T) {
	got, _ := gains(t, table.FaceRanks, 60, 6)
	if mean, margin := meanAndMargin(got); !(mean > margin) {
		t.Errorf("%d better actions gained %.2f ± %.2f sets", len(got), mean, margin)
	}
}

func BenchmarkBetterAction(b *testing.B) {
	got, expected := gains(b, table.AllRanks, 90, 6)
	mean, margin := meanAndMargin(got)
	promised, _ := meanAndMargin(expected)
	b.ReportMetric(float64(len(got)), "mistakes")
	b.ReportMetric(mean, "sets-gained")
	b.ReportMetric(margin, "margin")
	b.ReportMetric(promised, "sets-expected")
}

// longGame has turns of 99 questions that settle nothing, and a pass.
func longGame(t testing.TB, actions int) *table.Game {
	dice := rand.New(rand.NewPCG(1, 1))
	g := tabletest.Deal(t, table.Options{Players: 4}, dice)
	for n := 1; n <= actions; n++ {
		target, action := tabletest.Other(dice, g.View(1)), table.Action{}
		if cards := card.Deck & card.Set(dice.Uint64()) & card.Set(dice.Uint64()); n%100 != 0 && cards&g.Hand(target) != 0 {
			action = tabletest.Ask(target, formula.Any(cards))
		} else if n%100 != 0 {
			action = tabletest.Ask(target, formula.Any(card.Deck))
		}
		tabletest.Play(t, g, action)
	}
	return g
}

func reviewWithNotes(t testing.TB, g *table.Game) {
	grade(t, g.View(1))
	if _, err := advice.Notes(t.Context(), g, 1); err != nil {
		t.Fatal(err)
	}
}

// Memory allocated stands in for time, since it is the same on every run.
func TestAReviewGrowsInStepWithItsRecord(t *testing.T) {
	allocated := func(actions int) float64 {
		g := longGame(t, actions)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reviewWithNotes(t, g)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if growth := allocated(1200) / allocated(400); growth > 4.5 {
		t.Errorf("three times the actions took %.1f times the memory", growth)
	}
}

func BenchmarkLongRecord(b *testing.B) {
	for _, actions := range []int{1000, 10_000} {
		g := longGame(b, actions)
		b.Run(fmt.Sprint(actions), func(b *testing.B) {
			for b.Loop() {
				reviewWithNotes(b, g)
			}
		})
	}
}
