package main

import (
	"fmt"
	"log"

	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

// endless is more moves than any game takes.
const endless = 3000

// followHints plays each deal by the coach's plans, which make the same moves as autoplay.
func (s settings) followHints(v solitaire.Variant) (_ tally, plans string) {
	var plansOfWins []int
	var all, ready int
	t := s.run(v, coachDeals[v], 1, func(g *solitaire.Game) solver.Verdict {
		hinter, plans := advice.NewHinter(s.Nodes), 0
		for plan := hinter.Hint(g); plan.Gain != advice.GainNone && g.Play(plan.Moves()...) == nil; plan = hinter.Hint(g) {
			if len(g.Moves()) > endless {
				log.Fatalf("the hints go round in circles:\n%s", g.Record())
			}
			if s.Say {
				fmt.Printf("%s\t%s\n", plan.Gain, plan.Words())
			}
			if plan.Gain != advice.GainDraw {
				plans++
			}
			if plan.Gain == advice.GainReady {
				ready++
			}
		}
		if all += plans; g.Status() != solitaire.Won {
			return solver.Lost
		}
		plansOfWins = append(plansOfWins, plans)
		return solver.Won
	})
	return t, fmt.Sprintf("besides draws, a median of %g plans a win; %.1f%% of all plans are merely ready",
		median(plansOfWins), 100*float64(ready)/float64(all))
}
