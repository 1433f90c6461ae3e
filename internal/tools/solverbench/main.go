// Solverbench measures the solitaire solver and coach, and prints the figures of
// docs/solver.md.
package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"diplomat/internal/inorder"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

type settings struct {
	Parts []string `arg:"" optional:"" enum:"solver,coach,par,baseline,jobs" default:"solver,coach,par,baseline,jobs" help:"What to measure."`
	Game  []string `default:"diplomat,rows-of-four,forty-and-eight,congress" help:"The games to measure."`
	First uint64   `default:"1" help:"The first deal. Tune on deals past 10,000."`
	Deals int      `help:"How many deals, in place of the published number."`
	Nodes int      `help:"The budget, in place of the default."`
	Say   bool     `help:"Print every hint."`
}

// The deals that each published figure covers, by game.
var (
	solverDeals = [...]int{10_000, 10_000, 1000, 1000}
	coachDeals  = [...]int{2000, 500, 500, 500}
	parDeals    = [...]int{200, 50, 50, 50}
)

const (
	baselineDeals = 100
	baselineNodes = 1_000_000
)

func main() {
	var s settings
	command := kong.Parse(&s)
	for _, part := range s.Parts {
		for _, name := range s.Game {
			v, err := solitaire.ParseVariant(name)
			command.FatalIfErrorf(err)
			s.measure(part, v)
		}
	}
	if slices.Contains(s.Parts, "baseline") {
		return // Its memory would hide the solver's.
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Printf("most memory taken from the system: %d MB\n", memory.Sys>>20)
}

func (s settings) measure(part string, v solitaire.Variant) {
	solve := func(g *solitaire.Game) solver.Verdict { return solver.Solve(g, s.Nodes).Verdict }
	switch {
	case part == "solver":
		fmt.Printf("%v, solver: %v\n", v, s.run(v, solverDeals[v], 1, solve))
	case part == "coach":
		fmt.Printf("%v, coach: %v\n", v, s.followHints(v))
	case part == "par":
		fmt.Printf("%v, par: %v\n", v, s.run(v, parDeals[v], 1, func(g *solitaire.Game) solver.Verdict {
			result := solver.SolveShort(g, s.Nodes)
			_ = g.Play(result.Moves...) // the solver has replayed them
			return result.Verdict
		}))
	case v != solitaire.Diplomat:
	case part == "jobs":
		one, two := s.run(v, solverDeals[v], 1, solve), s.run(v, solverDeals[v], 2, solve)
		fmt.Printf("%v, two jobs: %.2f times as fast (%.1f s, %.1f s)\n", v, one.seconds/two.seconds, one.seconds, two.seconds)
	case part == "baseline":
		plain := new(baseline)
		theirs := s.run(v, baselineDeals, 1, func(g *solitaire.Game) solver.Verdict {
			if plain.wins(g, baselineNodes) {
				return solver.Won
			}
			return solver.Unknown
		})
		ours := s.run(v, baselineDeals, 1, solve)
		theirs.unknown = nil
		fmt.Printf("%v, baseline: %v\nsolver on the same deals: %v\nratio of time per deal won: %.0f\n",
			v, theirs, ours, theirs.seconds/float64(theirs.won)/(ours.seconds/float64(ours.won)))
	}
}

type tally struct {
	won, lost int
	unknown   []solitaire.Number
	ms        []float64
	lengths   []int // of the games that were played out and won
	seconds   float64
}

func (s settings) run(v solitaire.Variant, deals, jobs int, play func(*solitaire.Game) solver.Verdict) (t tally) {
	if s.Deals > 0 {
		deals = s.Deals
	}
	numbers := make([]solitaire.Number, deals)
	for i := range numbers {
		numbers[i] = solitaire.NumberOf(s.First + uint64(i))
	}
	type outcome struct {
		verdict solver.Verdict
		ms      float64
		moves   int
	}
	start, reported := time.Now(), time.Now()
	// Nothing cancels the context, and adding up cannot fail.
	_ = inorder.Map(context.Background(), jobs, slices.Values(numbers), func(n solitaire.Number) outcome {
		g, began := solitaire.Start(v, n), time.Now()
		verdict := play(g)
		return outcome{verdict, time.Since(began).Seconds() * 1000, len(g.Moves())}
	}, func(o outcome) error {
		switch o.verdict {
		case solver.Won:
			t.won++
			t.lengths = append(t.lengths, o.moves)
		case solver.Lost:
			t.lost++
		default:
			t.unknown = append(t.unknown, numbers[len(t.ms)])
		}
		if t.ms = append(t.ms, o.ms); time.Since(reported) > 20*time.Second {
			fmt.Fprintf(os.Stderr, "%v: %d of %d deals, %d won\n", v, len(t.ms), deals, t.won)
			reported = time.Now()
		}
		return nil
	})
	t.seconds = time.Since(start).Seconds()
	return t
}

func (t tally) String() string {
	n := len(t.ms)
	ms := slices.Sorted(slices.Values(t.ms))
	low, high := wilson(t.won, n)
	length := ""
	if moves := median(t.lengths); moves > 0 {
		length = fmt.Sprintf(" in a median of %g moves", moves)
	}
	return fmt.Sprintf("%d of %d won%s, %.2f%% (%.2f to %.2f), %d lost; ms: mean %.2f, median %.2f, 99th percentile %.1f, most %.0f; unknown: %v",
		t.won, n, length, 100*float64(t.won)/float64(n), 100*low, 100*high, t.lost,
		1000*t.seconds/float64(n), ms[n/2], ms[n*99/100], ms[n-1], t.unknown)
}

func median(values []int) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return float64(sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2]) / 2
}

// wilson returns the 95% score interval of a proportion.
func wilson(hits, trials int) (low, high float64) {
	const z = 1.96
	k, n := float64(hits), float64(trials)
	centre, spread := (k+z*z/2)/(n+z*z), z/(n+z*z)*math.Sqrt(k*(n-k)/n+z*z/4)
	return centre - spread, centre + spread
}
