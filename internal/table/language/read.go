package language

import (
	"errors"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

type englishReader struct{}

func (englishReader) read(text string, unseen *card.Set) ([]formula.Formula, error) {
	return (&reader{readingSteps, unseen}).question(text)
}

func (englishReader) only(text string, r *reader) *formula.Formula { return r.only(text) }

func (r *reader) question(text string) ([]formula.Formula, error) {
	readings, err := r.read(text)
	if len(readings) == 1 {
		return readings, nil
	}
	if greeting, _, ok := Greeted(English, text); ok {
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

func (r *reader) parse(s sentence) chart.Result { return r.parseWith(grammar(), s) }

func (r *reader) parseWith(g *chart.Grammar, s sentence) chart.Result {
	result := g.Parse("Question", s.words(), r.steps)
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
	if result.Meanings != nil {
		return distinct(result.Meanings), nil
	}
	for i, t := range s {
		if r.unseen == nil && s.leadsRemainder(i) {
			refusal := t.refusal("reading.needsAsker")
			refusal.NeedsAsker = true
			return nil, refusal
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
