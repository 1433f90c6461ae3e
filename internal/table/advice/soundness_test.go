package advice_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
)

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
	if means, _ := meanAccuracies(t, 3); means[0] <= max(means[1], means[2]) || min(means[1], means[2]) <= means[3] {
		t.Errorf("%v got %v", levels, means)
	}
}

func BenchmarkReview(b *testing.B) {
	_, times := meanAccuracies(b, 50)
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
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
