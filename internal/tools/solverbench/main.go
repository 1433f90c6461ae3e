// Solverbench measures the solitaire solver and coach, and prints the figures of
// docs/solver.md.
package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"github.com/alecthomas/kong"

	"diplomat/internal/tools/figures"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

type settings struct {
	Parts []string `arg:"" optional:"" enum:"solver,coach,par,daily,baseline,jobs" default:"solver,coach,par,daily,baseline,jobs" help:"What to measure."`
	Game  []string `default:"diplomat,rows-of-four,forty-and-eight,congress" help:"The games to measure."`
	First uint64   `default:"1" help:"The first deal. Tune on deals past 10,000."`
	Deals int      `help:"How many deals, in place of the published number."`
	Nodes int      `help:"The budget, in place of the default."`
	Say   bool     `help:"Print every hint."`
}

// The deals that each published figure covers, by game.
var (
	solverDeals = [...]int{10_000, 10_000, 3000, 3000}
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
			command.FatalIfErrorf(s.measure(part, v))
		}
	}
	if slices.Contains(s.Parts, "baseline") {
		return // Its memory would hide the solver's.
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Printf("most memory taken from the system: %d MB\n", memory.Sys>>20)
}

func (s settings) measure(part string, v solitaire.Variant) error {
	solve := func(g *solitaire.Game) solver.Verdict { return solver.Solve(g, s.Nodes).Verdict }
	switch {
	case part == "solver":
		t := s.run(v, solverDeals[v], 1, solve)
		fmt.Printf("%v, solver: %v\n", v, t)
		return s.publish(part, v, t)
	case part == "coach":
		t, plans := s.followHints(v)
		fmt.Printf("%v, coach: %v\n%s\n", v, t, plans)
		return s.publish(part, v, t)
	case part == "par":
		return s.pars(v)
	case part == "daily":
		return dailies(v)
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
	return nil
}

// publish records a rate of wins for the docs and guides, if it is on their deals and budget.
func (s settings) publish(part string, v solitaire.Variant, t tally) error {
	if s.First != 1 || s.Deals != 0 || s.Nodes != 0 {
		return nil
	}
	return figures.Record(part+"."+v.String(), float64(t.won)/float64(len(t.ms)), len(t.ms))
}

// run plays the chosen deals, or else the published number of them.
func (s settings) run(v solitaire.Variant, deals, jobs int, play func(*solitaire.Game) solver.Verdict) tally {
	numbers := make([]solitaire.Number, cmp.Or(s.Deals, deals))
	for i := range numbers {
		numbers[i] = solitaire.NumberOf(s.First + uint64(i))
	}
	return playAll(v, numbers, jobs, play)
}
