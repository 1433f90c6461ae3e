package deduce

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
)

// check is a fact flattened into tests that jump to each other. A walk runs
// millions of them, and this is quicker than the tree.
type check struct {
	about card.Set
	tests []test // the last runs first
}

type test struct {
	// A count or total against a number has its answers ready, a bit for each
	// value. Plane n holds the cards whose worth has bit n.
	planes  [4]card.Set
	answers [8]uint64
	// Any other comparison is evaluated.
	other  *formula.Formula
	within card.Set
	// next is an index, or passed or failed, for each answer.
	next [2]int32
}

const (
	failed = -1
	passed = -2
)

func (f *Fact) check() check {
	c := check{about: f.About}
	if f.yes {
		c.add(&f.formula, f.within, failed, passed)
	} else {
		c.add(&f.formula, f.within, passed, failed)
	}
	return c
}

// add appends the tests for a formula, and returns the index of its first.
func (c *check) add(f *formula.Formula, within card.Set, ifNo, ifYes int32) (first int32) {
	if f.Op == formula.Not {
		return c.add(&f.Parts[0], within, ifYes, ifNo)
	}
	for i := len(f.Parts) - 1; i >= 0; i-- {
		if first = c.add(&f.Parts[i], within, ifNo, ifYes); f.Op == formula.And {
			ifYes = first
		} else {
			ifNo = first
		}
	}
	if len(f.Parts) > 0 {
		return first
	}
	t := test{other: f, within: within, next: [2]int32{ifNo, ifYes}}
	if (f.Left.Measure == formula.Count || f.Left.Measure == formula.Total) && f.Right.Measure == formula.Number {
		t.other = nil
		for c := range (f.Left.Cards & within).All() {
			for plane := range t.planes {
				t.planes[plane] |= card.Set(f.Left.Value(card.SetOf(c))>>plane&1) << c
			}
		}
		for n := range f.Left.Value(within) + 1 {
			if (formula.Formula{Op: f.Op, Left: formula.Num(n), Right: f.Right}).Eval(0) {
				t.answers[n/64] |= 1 << (n % 64)
			}
		}
	}
	c.tests = append(c.tests, t)
	return int32(len(c.tests) - 1)
}

// fits is [Fact.Fits]. It also returns the work done, in halves of a node.
func (c *check) fits(dealt card.Set) (fits bool, work int) {
	at := int32(len(c.tests) - 1)
	for at >= 0 {
		t := &c.tests[at]
		n := uint((dealt & t.planes[0]).Len() + 2*(dealt&t.planes[1]).Len() + 4*(dealt&t.planes[2]).Len() + 8*(dealt&t.planes[3]).Len())
		answer := t.answers[n/64%8] >> (n % 64) & 1
		if work++; t.other != nil {
			if work += 2; t.other.Eval(dealt & t.within) {
				answer = 1
			}
		}
		at = t.next[answer]
	}
	return at == passed, work
}
