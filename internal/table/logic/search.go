package logic

import (
	"math"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// A search that needs more nodes than this is no step for a person.
const searchNodes = 2000

// search looks by backtracking for a way to satisfy one scope. When in doubt it
// finds one, so that nothing false is ever concluded.
type search struct {
	*Problem
	Scope
	seats []table.Seat
	nodes int
	// whole is set when a way must place every card, and not only decide the clues.
	whole bool
	// seen gathers the marks of every way found.
	seen Grid
}

func (p *Problem) search(sc Scope) *search { return &search{Problem: p, Scope: sc, seats: p.Seats(sc)} }

// refutes reports whether the scope rules out the grid with one more mark.
func (s *search) refutes(g Grid, m Mark) bool {
	if g.Shows(m.Opposite()) {
		return true
	}
	g.Add(m)
	s.nodes = searchNodes
	return !s.fits(&g)
}

func (s *search) fits(g *Grid) bool {
	if s.nodes--; s.nodes < 0 {
		return true
	}
	placed := g.Placed()
	homeless := s.Dealt &^ placed
	for _, lacks := range g.Lacks[1 : s.Players+1] {
		homeless &= lacks
	}
	if homeless != 0 {
		return false
	}
	var next Mark
	for _, seat := range s.seats {
		doubt := s.Dealt &^ placed &^ g.Lacks[seat]
		undecided, ok := s.judge(seat, g.Has[seat], doubt)
		if !ok {
			return false
		}
		for c := range undecided.All() {
			next = Mark{seat, c, true}
			break
		}
	}
	if next.Seat == 0 && s.whole {
		next = s.anyOpen(g)
	}
	if next.Seat == 0 {
		s.see(g)
		return true
	}
	for _, m := range [...]Mark{next, next.Opposite()} {
		g.Add(m)
		found := s.fits(g)
		if g.Remove(m); found {
			return true
		}
	}
	return false
}

func (s *search) anyOpen(g *Grid) Mark {
	for _, seat := range s.seats {
		for c := range s.Open(g, seat).All() {
			return Mark{seat, c, true}
		}
	}
	return Mark{}
}

// Forces reports whether a mark is true of every whole deal that fits the grid, the hand sizes and all the clues.
// It has no budget, so it suits only a puzzle's small deck.
func (p *Problem) Forces(g Grid, m Mark) bool {
	s := &search{Problem: p, Scope: Scope{Sized: true}, nodes: math.MaxInt, whole: true}
	for i := range p.Clues {
		s.Scope.Clues = append(s.Scope.Clues, i)
	}
	for seat := table.Seat(1); seat <= p.Players; seat++ {
		s.seats = append(s.seats, seat)
	}
	if g.Shows(m) || g.Shows(m.Opposite()) {
		return g.Shows(m)
	}
	g.Add(m.Opposite())
	return !s.fits(&g)
}

// see notes a way that fits. With no hand size to keep, a seat may have its open cards too.
func (s *search) see(g *Grid) {
	s.seen.Include(*g)
	if !s.Sized && len(s.Scope.Clues) > 0 {
		for _, seat := range s.seats {
			s.seen.Has[seat] |= s.Open(g, seat)
		}
	}
}

// judge tests one hand. It returns the cards in doubt of a clue that is still undecided.
func (s *search) judge(seat table.Seat, sure, doubt card.Set) (undecided card.Set, ok bool) {
	least, most := 0, doubt.Len()
	if s.Sized {
		at := s.SizesAt(s.Scope)
		least = at.Sizes[seat] - (sure & at.InHands).Len()
		if most = least + (doubt &^ at.InHands).Len(); least < 0 || least > (doubt&at.InHands).Len() {
			return 0, false
		}
	}
	for _, i := range s.Scope.Clues {
		c := &s.Problem.Clues[i]
		if c.Seat != seat {
			continue
		}
		if yes, decided := deduce.Judge(&c.Question, c.When.InHands, sure, doubt, least, most); !decided {
			undecided = doubt & c.About
		} else if yes != c.Yes {
			return 0, false
		}
	}
	return undecided, true
}

// Draw returns the new marks that follow from a scope.
func (p *Problem) Draw(g Grid, sc Scope) (marks Grid) {
	s, cards := p.search(sc), p.Dealt
	if len(sc.Clues) > 0 && !sc.Sized {
		cards = p.About(sc)
	}
	for _, seat := range s.seats {
		for c := range (p.Open(&g, seat) & cards).All() {
			for _, m := range [...]Mark{{seat, c, true}, {seat, c, false}} {
				if !s.seen.Contains(m.Opposite()) && s.refutes(g, m.Opposite()) {
					marks.Add(m)
				}
			}
		}
	}
	for _, seat := range s.seats {
		marks.Lacks[seat] &^= marks.Placed()
	}
	return marks
}

// Refutes reports whether a scope alone shows that the grid is wrong.
func (p *Problem) Refutes(g Grid, sc Scope) bool {
	s := p.search(sc)
	s.nodes = searchNodes
	return !s.fits(&g)
}

// Grounds returns marks of the grid that a step needs, with none to spare. It
// keeps those of least cost where there is a choice.
func (p *Problem) Grounds(g Grid, step Step, cost func(Mark) int) Grid {
	s, cards := p.search(step.Scope), p.Dealt
	if !step.Sized {
		cards = p.About(step.Scope)
		for m := range step.Marks.Marks() {
			cards |= card.SetOf(m.Card)
		}
	}
	for seat := range g.Has {
		g.Has[seat] &= cards
		g.Lacks[seat] &= cards
	}
	candidates := slices.Collect(g.Marks())
	slices.Reverse(candidates)
	slices.SortStableFunc(candidates, func(a, b Mark) int { return cost(b) - cost(a) })
	for _, spared := range candidates {
		g.Remove(spared)
		for m := range step.Marks.Marks() {
			if !s.refutes(g, m.Opposite()) {
				g.Add(spared)
				break
			}
		}
	}
	return g
}
