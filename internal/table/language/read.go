// Package english turns questions into formulas and back.
//
// Reading has three steps. tokenize cleans the text into words. The grammar
// (grammar*.go) finds every meaning that uses all of them. Meanings that
// differ are all returned, so that nothing is ever guessed.
package language

import (
	"errors"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/language/chart"
	"diplomat/internal/table/formula"
)

// Read returns the natural readings of a question: one, unless it is
// ambiguous. Its error is an [*Error], or one of the limits in package formula.
func Read(text string) ([]formula.Formula, error) {
	return (&reader{steps: readingSteps}).question(text)
}

// ReadFor is [Read] with an asker, to whom "the other jacks" are those among unseen.
func ReadFor(text string, unseen card.Set) ([]formula.Formula, error) {
	readings, err := Read(text)
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.NeedsAsker {
		return (&reader{readingSteps, &unseen}).question(text)
	}
	return readings, err
}

// AsTyped gives a formula from a record the origin that its text had.
func AsTyped(f formula.Formula, text string) formula.Formula {
	if text == "" {
		return f
	}
	if reading := (&reader{steps: readingSteps}).only(text); reading != nil && reading.Same(f) {
		return *reading
	}
	return f
}

func (r *reader) question(text string) ([]formula.Formula, error) {
	readings, err := r.read(text)
	if len(readings) == 1 {
		return readings, nil
	}
	if greeting, _, ok := Greeted(text); ok {
		if readings, err := r.read(greeting.Strip(text)); err == nil {
			return readings, nil
		}
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		refusal.Suggestion = suggest(text, refusal)
	}
	return readings, err
}

// Budgets of parsing steps. A usual question takes a few thousand.
const (
	readingSteps = 600_000
	// For all the tries at a short wording.
	wordingSteps = 100_000
	// For all the tries at a suggestion, or at completions, which each keystroke asks for.
	tryingSteps = 30_000
)

// reader spends one budget of steps over any number of parses.
type reader struct {
	steps int
	// unseen is nil where there is no asker.
	unseen *card.Set
}

func (r *reader) parse(s sentence) chart.Result {
	result := grammar().Parse("Question", s.words(), r.steps)
	r.steps -= result.Steps
	return result
}

func (r *reader) read(text string) ([]formula.Formula, error) {
	if formula.TooLong(text) {
		return nil, formula.ErrTooLong
	}
	return r.readWords(text, tokenize(text))
}

func (r *reader) readWords(text string, s sentence) ([]formula.Formula, error) {
	if err := s.screen(); err != nil {
		return nil, err
	}
	if r.unseen != nil {
		s.markRemainders(*r.unseen)
	}
	result := r.parse(s)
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
	if readings != nil {
		return readings, nil
	}
	for i, t := range s {
		if r.unseen == nil && s.leadsRemainder(i) {
			reason := quoted(t.typed) + " depends on what the asker holds, which is not known here: name the cards"
			return nil, &Error{Start: t.start, End: t.end, Reason: reason, NeedsAsker: true}
		}
	}
	return nil, s.explain(text, result)
}

// only returns the text's reading if it has just one.
func (r *reader) only(text string) *formula.Formula {
	if readings, _ := r.read(text); len(readings) == 1 {
		return &readings[0]
	}
	return nil
}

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
