// Package english turns questions into formulas and back.
//
// Reading has three steps. tokenize cleans the text into words. The grammar
// (grammar*.go) finds every meaning that uses all of them. Meanings that
// differ are all returned, so that nothing is ever guessed.
package english

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/english/chart"
	"diplomat/internal/formula"
)

// Read returns the natural readings of a question: one, unless it is
// ambiguous. Its error is an [*Error], or one of the limits in package formula.
func Read(text string) ([]formula.Formula, error) {
	readings, err := read(text)
	if refusal, ok := err.(*Error); ok { //nolint:errorlint // read wraps nothing
		refusal.Suggestion = suggest(text, refusal)
	}
	return readings, err
}

func read(text string) ([]formula.Formula, error) {
	if len(text) > formula.MaxLength {
		return nil, formula.ErrTooLong
	}
	s := tokenize(text)
	if err := s.screen(); err != nil {
		return nil, err
	}
	result := s.parse()
	if result.GaveUp {
		return nil, errTooTangled
	}
	var readings []formula.Formula
	for _, meaning := range result.Meanings {
		f := meaning.(formula.Formula)
		if !slices.ContainsFunc(readings, func(other formula.Formula) bool { return equivalent(f, other) }) {
			readings = append(readings, f)
		}
	}
	if readings == nil {
		return nil, s.explain(text, result)
	}
	return readings, nil
}

func (s sentence) parse() chart.Result { return grammar().Parse("Question", s.words()) }

// equivalent never errs towards true: it tries every hand that matters, where
// there are few enough.
func equivalent(f, g formula.Formula) bool {
	const mostCards = 13
	about := f.About() | g.About()
	if same := f.Same(g); same || about.Len() > mostCards {
		return same
	}
	for hand := about; f.Eval(hand) == g.Eval(hand); hand = (hand - 1) & about {
		if hand == card.Set(0) {
			return true
		}
	}
	return false
}
