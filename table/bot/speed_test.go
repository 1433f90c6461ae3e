//go:build unix

package bot_test

import (
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"diplomat/card"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/belief"
)

func BenchmarkOdds(b *testing.B) {
	timePositions(b, func(b *testing.B, v table.View, shares map[string]float64) {
		odds, err := belief.Of(v, 0)
		switch {
		case err != nil:
			b.Fatal(err)
		case odds.Exact:
			shares["%exact"]++
		case len(odds.Dropped) > 0:
			shares["%dropped"]++
		default:
			shares["%sampled"]++
		}
	})
}

func BenchmarkHard(b *testing.B) {
	hard := newBot(b, "hard", 1)
	timePositions(b, func(_ *testing.B, v table.View, _ map[string]float64) { hard.Act(v) })
}

// cpuTime is what the process has used, which other work on the machine does not change.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timePositions times work on every position of some whole full-deck games, as
// the seat to move sees it, and reports what work counts as percentages.
func timePositions(b *testing.B, work func(b *testing.B, v table.View, shares map[string]float64)) {
	for _, kind := range []struct {
		name      string
		options   table.Options
		games     int
		talkative bool
	}{
		{"4-players", table.Options{Players: 4}, 20, false},
		{"4-players-return", table.Options{Players: 4, Return: true}, 10, false},
		{"4-players-talkative", table.Options{Players: 4}, 10, true},
		{"6-players", table.Options{Players: 6}, 3, false},
		{"8-players", table.Options{Players: 8}, 1, false},
	} {
		b.Run(kind.name, func(b *testing.B) {
			var views []table.View
			for seed := range uint64(kind.games) {
				views = append(views, positions(b, kind.options, kind.talkative, seed)...)
			}
			var times []float64
			total, shares := 0.0, map[string]float64{}
			for b.Loop() {
				for _, v := range views {
					start := cpuTime(b)
					work(b, v, shares)
					times = append(times, (cpuTime(b)-start).Seconds()*1000)
					total += times[len(times)-1]
				}
			}
			for name, n := range shares {
				b.ReportMetric(100*n/float64(len(times)), name)
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(views)), "positions")
			b.ReportMetric(total/float64(len(times)), "mean-ms")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)-1], "worst-ms")
		})
	}
}

// positions plays a game among easy, medium and hard. In a talkative one, every
// turn opens with a question from the whole formula language, and a quarter of
// those are compound.
func positions(t testing.TB, o table.Options, talkative bool, seed uint64) (views []table.View) {
	dice := rand.New(rand.NewPCG(seed, 3))
	g := tabletest.Deal(t, o, dice)
	for opening := true; !g.Over(); {
		v := g.View(g.Turn())
		action := newBot(t, levels[v.Seat()%3], 10*seed+uint64(v.Seat())).Act(v)
		if talkative && opening {
			action = tabletest.Ask(tabletest.Other(dice, v), tabletest.Question(dice, card.Deck, dice.IntN(4)/3))
		}
		views, opening = append(views, v), tabletest.Play(t, g, action).EndsTurn()
	}
	return views
}
