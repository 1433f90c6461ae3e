package deduce

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Fact is an answer, or part of one, as a condition on a seat's dealt hand.
type Fact struct {
	Seat table.Seat
	// Event is the index of the question.
	Event int
	// About holds the cards on which the fact depends.
	About card.Set

	formula formula.Formula
	yes     bool
	size    int
	within  card.Set // the cards that were in hands when it was asked
}

// Fits reports whether a dealt hand would have given this answer.
func (f *Fact) Fits(dealt card.Set) bool { return f.formula.Eval(dealt&f.within) == f.yes }

// verdict is a truth value that may not be known yet.
type verdict int8

const (
	fails verdict = iota - 1
	open
	holds
)

func verdictOf(truth bool) verdict {
	if truth {
		return holds
	}
	return fails
}

// partial is a hand of which some cards are sure, and some in doubt. It takes
// from least to most of those in doubt.
type partial struct {
	sure, doubt card.Set
	least, most int
}

func (k *Knowledge) partial(s table.Seat) partial {
	return partial{k.Has[s], k.Doubtful(s), k.Room(s), k.Room(s)}
}

func (p partial) with(c card.Set) partial {
	return partial{p.sure | c, p.doubt &^ c, p.least - 1, p.most - 1}
}

func (p partial) without(c card.Set) partial { return partial{p.sure, p.doubt &^ c, p.least, p.most} }

// judge says whether the fact holds however the hand is completed. It may say
// open when a closer look would decide, but not once nothing is in doubt.
func (f *Fact) judge(p partial) verdict {
	if f.yes {
		return judge(&f.formula, &p, f.within)
	}
	return -judge(&f.formula, &p, f.within)
}

func judge(f *formula.Formula, p *partial, within card.Set) verdict {
	switch f.Op {
	case formula.Not:
		return -judge(&f.Parts[0], p, within)
	case formula.And, formula.Or:
		decisive := verdictOf(f.Op == formula.Or)
		result := -decisive
		for i := range f.Parts {
			if part := judge(&f.Parts[i], p, within); part == decisive {
				return decisive
			} else if part == open {
				result = open
			}
		}
		return result
	}
	low, high := p.bounds(f.Left, within)
	if f.Op == formula.Odd {
		if low != high {
			return open
		}
		return verdictOf(low%2 != 0)
	}
	rightLow, rightHigh := p.bounds(f.Right, within)
	low, high = low-rightHigh, high-rightLow
	atLow := f.Op.Holds(low, 0)
	if atLow != f.Op.Holds(high, 0) || low < 0 && high > 0 && atLow != f.Op.Holds(0, 0) {
		return open
	}
	return verdictOf(atLow)
}

// bounds returns the least and the most that a term can come to.
func (p *partial) bounds(t formula.Term, within card.Set) (low, high int) {
	if t.Measure == formula.Number {
		return t.N, t.N
	}
	t.Cards &= within
	doubt := p.doubt & t.Cards
	low = t.Value(p.sure)
	if doubt == 0 {
		return low, low
	}
	least, most := max(0, p.least-(p.doubt&^doubt).Len()), min(p.most, doubt.Len())
	switch t.Measure {
	case formula.Count:
		return low + least, low + most
	case formula.Total:
		cheapest, dearest := doubt, doubt
		for range doubt.Len() - max(most, 0) {
			dearest &= dearest - 1
		}
		for range doubt.Len() - least {
			cheapest &^= card.SetOf(highest(cheapest))
		}
		return low + t.Value(cheapest), low + t.Value(dearest)
	}
	return low, t.Value(p.sure | doubt)
}

// size counts a formula's comparisons, which is the work of judging it.
func size(f *formula.Formula) int {
	n := 0
	for i := range f.Parts {
		n += size(&f.Parts[i])
	}
	return max(n, 1)
}

// cost ranks facts by how hard they make a count or a sample.
func cost(f *formula.Formula, doubt card.Set) int {
	n := 0
	for _, t := range [...]formula.Term{f.Left, f.Right} {
		if cards := (t.Cards & doubt).Len(); t.Measure == formula.Total {
			n += 4 * cards
		} else {
			n += cards
		}
	}
	if f.Op == formula.Odd || f.Op == formula.Equal {
		n *= 2
	}
	for i := range f.Parts {
		n += cost(&f.Parts[i], doubt)
	}
	return n
}
