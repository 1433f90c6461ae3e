package puzzle

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/logic"
)

const mostWaysListed = 3

// ways lists the choices of some open cards that fit the step's one clue. It stops at one too many.
func (s Step) ways(open card.Set) (ways []card.Set) {
	seat := s.Marks.First().Seat
	for chosen := card.Set(0); len(ways) <= mostWaysListed; {
		g := s.before
		g.Has[seat], g.Lacks[seat] = g.Has[seat]|chosen, g.Lacks[seat]|open&^chosen
		if !s.problem.Refutes(g, s.Scope) {
			ways = append(ways, chosen)
		}
		if chosen = (chosen - open) & open; chosen == 0 {
			break
		}
	}
	return ways
}

// chain is a proof by contradiction: from the opposite of a step's mark, some clues draw marks that break another.
type chain struct {
	by     []int
	drawn  logic.Grid
	breaks int
}

func (s Step) chain() (best chain, found bool) {
	supposed := s.before
	supposed.Add(s.Marks.First().Opposite())
	for i, last := range s.Clues {
		by, breaking := slices.Delete(slices.Clone(s.Clues), i, i+1), logic.Scope{Clues: []int{last}, Sized: s.Sized}
		if len(by) == 0 {
			break
		}
		breaks := func(drawn logic.Grid) bool {
			drawn.Include(supposed)
			return s.problem.Refutes(drawn, breaking)
		}
		drawn := s.problem.Draw(supposed, logic.Scope{Clues: by, Sized: s.Sized})
		if !breaks(drawn) {
			continue
		}
		for m := range drawn.Marks() {
			if drawn.Remove(m); !breaks(drawn) {
				drawn.Add(m)
			}
		}
		if n := marksIn(drawn); n > 0 && (!found || n < marksIn(best.drawn)) {
			best, found = chain{by, drawn, last}, true
		}
	}
	return best, found
}

// clearest cuts a step down to marks that one argument shows, by a chain if it can.
func (s Step) clearest() Step {
	for m := range s.Marks.Marks() {
		argument, ok := s.only(m).chain()
		if !ok {
			continue
		}
		alike := s.only(m)
		for c := range s.Marks.Lacks[m.Seat].All() {
			other := logic.Mark{Seat: m.Seat, Card: c}
			if same, _ := s.only(other).chain(); !m.Holds && same.drawn == argument.drawn && same.breaks == argument.breaks {
				alike.Marks.Add(other)
			}
		}
		return alike
	}
	return s.only(s.Marks.First())
}
