package logic

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Reach limits the steps that a solver takes.
type Reach struct {
	// Clues is how many may be taken together.
	Clues int
	// Effort is the most that a step may take, by [Problem.Effort].
	Effort int
}

// AnyEffort puts no limit on a step but that on its clues.
const AnyEffort = 1 << 10

// Next returns the easiest step that adds to the grid.
func (p *Problem) Next(g Grid, reach Reach) (Step, bool) {
	var scopes []Scope
	for s := table.Seat(1); s <= p.Players; s++ {
		if p.Open(&g, s) != 0 {
			scopes = append(scopes, Scope{Seat: s}, Scope{Seat: s, Sized: true})
		}
	}
	live := p.live(&g)
	for n := 1; n <= reach.Clues; n++ {
		for i := range live {
			scopes = append(scopes, p.scopes(&g, live[i:i+1], live[:i], n)...)
		}
		if step, ok := p.easiest(g, scopes, reach.Effort); ok {
			return step, true
		}
		scopes = scopes[:0]
	}
	return Step{}, false
}

// NextWithLast is [Problem.Next] for the steps that use the last clue.
func (p *Problem) NextWithLast(g Grid, reach Reach) (Step, bool) {
	live := p.live(&g)
	last := len(live) - 1
	for n := 1; n <= reach.Clues && last >= 0 && live[last] == len(p.Clues)-1; n++ {
		if step, ok := p.easiest(g, p.scopes(&g, live[last:], live[:last], n), reach.Effort); ok {
			return step, true
		}
	}
	return Step{}, false
}

// IsLive reports whether a clue still has something to say.
func (p *Problem) IsLive(g *Grid, clue int) bool {
	c := &p.Clues[clue]
	doubt := p.Open(g, c.Seat)
	_, decided := deduce.Judge(&c.Question, c.When.InHands, g.Has[c.Seat], doubt, 0, doubt.Len())
	return !decided
}

func (p *Problem) live(g *Grid) (clues []int) {
	for i := range p.Clues {
		if p.IsLive(g, i) {
			clues = append(clues, i)
		}
	}
	return clues
}

// scopes lists the ways to make n clues by putting earlier ones before those chosen.
func (p *Problem) scopes(g *Grid, chosen, earlier []int, n int) (scopes []Scope) {
	if len(chosen) < n {
		for i, clue := range earlier {
			scopes = append(scopes, p.scopes(g, append([]int{clue}, chosen...), earlier[:i], n)...)
		}
		return scopes
	}
	// Clues bear on each other through a card in doubt, or the size of one hand.
	for _, sized := range [...]bool{false, true} {
		isolated := func(i int) bool {
			return !slices.ContainsFunc(chosen, func(j int) bool {
				return i != j && (p.doubt(g, i)&p.doubt(g, j) != 0 || sized && p.Clues[i].Seat == p.Clues[j].Seat)
			})
		}
		if n == 1 || !slices.ContainsFunc(chosen, isolated) {
			scopes = append(scopes, Scope{Clues: chosen, Sized: sized})
		}
	}
	return scopes
}

func (p *Problem) doubt(g *Grid, clue int) card.Set {
	return p.Open(g, p.Clues[clue].Seat) & p.Clues[clue].About
}

func (p *Problem) easiest(g Grid, scopes []Scope, mostEffort int) (Step, bool) {
	type weighed struct {
		Scope
		effort int
	}
	var within []weighed
	for _, sc := range scopes {
		if effort := p.Effort(&g, sc); effort <= mostEffort {
			within = append(within, weighed{sc, effort})
		}
	}
	slices.SortStableFunc(within, func(a, b weighed) int { return a.effort - b.effort })
	for _, w := range within {
		if marks := p.Draw(g, w.Scope); marks != (Grid{}) {
			return Step{w.Scope, marks}, true
		}
	}
	return Step{}, false
}

// Effort rates how much a person must keep in mind to take a step: 0 for a
// card's last place, 1 for a plain count, and more for each card to be tried.
func (p *Problem) Effort(g *Grid, sc Scope) (effort int) {
	var tried card.Set
	for _, i := range sc.Clues {
		q := &p.Clues[i].Question
		if !IsPlainCount(*q) || len(sc.Clues) > 1 {
			tried |= p.doubt(g, i)
		}
		if effort++; q.Left.Measure == formula.Total {
			effort += p.doubt(g, i).Len() / 2
		}
	}
	if sc.Sized {
		effort += 2 + len(sc.Clues)
	}
	return effort + tried.Len() + 2*(len(p.Seats(sc))-1)
}

// IsPlainCount reports whether a question only compares a count with a number.
func IsPlainCount(q formula.Formula) bool {
	return q.Op < formula.Odd && q.Left.Measure == formula.Count && q.Right.Measure == formula.Number
}
