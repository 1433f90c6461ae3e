// Package formulatest draws random formulas for property tests.
package formulatest

import (
	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// Cards draws a set that is not empty: scattered cards, or blocks of ranks
// and suits as people name them.
func Cards(t *rapid.T) card.Set {
	if rapid.IntRange(0, 4).Draw(t, "scattered") == 4 {
		return card.Set(rapid.Uint64Range(1, uint64(card.Deck)).Draw(t, "cards"))
	}
	var cards card.Set
	for range rapid.IntRange(1, 3).Draw(t, "blocks") {
		low := rapid.IntRange(1, 13).Draw(t, "low")
		high := rapid.SampledFrom([]int{low, low, 13, min(10, low+8), min(13, low+2)}).Draw(t, "high")
		step := rapid.IntRange(1, 2).Draw(t, "step")
		suits := card.Set(rapid.SampledFrom([]int{15, 15, 1, 2, 4, 8, 6, 9, 3, 12, 7, 14}).Draw(t, "suits"))
		for rank := low; rank <= max(low, high); rank += step {
			cards |= suits << card.New(card.Rank(rank), card.Clubs)
		}
	}
	if cards != card.Deck && rapid.IntRange(0, 5).Draw(t, "inverted") == 5 {
		return card.Deck &^ cards
	}
	return cards
}

// Term draws a term of any measure.
func Term(t *rapid.T) formula.Term {
	measure := formula.Measure(rapid.IntRange(0, int(formula.Run)).Draw(t, "measure"))
	if measure == formula.Number {
		return number(t)
	}
	term := formula.Term{Measure: measure, Cards: card.Deck}
	if rapid.IntRange(0, 3).Draw(t, "whole hand") > 0 {
		term.Cards = Cards(t)
	}
	if measure == formula.Ranks || measure == formula.Suits {
		term.N = rapid.IntRange(0, 6).Draw(t, "n")
	}
	return term
}

func number(t *rapid.T) formula.Term {
	return formula.Num(rapid.SampledFrom([]int{1, 1, 0, 2, 3, 4, 5, 8, 10, 13, 14, 50}).Draw(t, "number"))
}

// Formula draws a formula of at most the given depth.
func Formula(t *rapid.T, depth int) formula.Formula {
	last := formula.Or
	if depth == 0 {
		last = formula.Odd
	}
	switch op := formula.Op(rapid.IntRange(0, int(last)).Draw(t, "op")); op {
	case formula.Odd:
		return formula.IsOdd(Term(t))
	case formula.Not:
		return formula.Negate(Formula(t, depth-1))
	case formula.And, formula.Or:
		parts := make([]formula.Formula, rapid.IntRange(2, 3).Draw(t, "parts"))
		for i := range parts {
			parts[i] = Formula(t, depth-1)
		}
		return formula.Join(op, parts...)
	default:
		switch rapid.IntRange(0, 3).Draw(t, "shape") {
		case 0:
			return formula.Any(Cards(t))
		case 1:
			return formula.Compare(formula.CountOf(Cards(t)), op, number(t))
		case 2:
			return formula.Compare(Term(t), op, number(t))
		}
		return formula.Compare(Term(t), op, Term(t))
	}
}
