package question

import (
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
)

// NotUnderstoodError refuses a question that has no reading.
type NotUnderstoodError struct {
	// Reason names the cause in English, and the word where there is one.
	Reason string
	// Word is the part of the text at fault, from byte Start up to byte End.
	// It is empty when no one part is, or when the text stops too soon.
	Word       string
	Start, End int
	// Suggestion is a whole question in English that is understood, or empty.
	Suggestion string
	// NeedsAsker says that the question depends on what its asker holds, so that [ReadFor] may read it.
	NeedsAsker bool

	words error
}

func notUnderstood(text string, err error) error {
	e := language.Refusal(err)
	refusal := &NotUnderstoodError{
		Reason: e.Reason.String(), Word: text[e.Start:e.End], Start: e.Start, End: e.End, NeedsAsker: e.NeedsAsker, words: e.WithSuggestion(),
	}
	if e.Suggestion != nil {
		refusal.Suggestion = language.Write(*e.Suggestion)
	}
	return refusal
}

// Unwrap returns the refusal as the game's pages word it.
func (e *NotUnderstoodError) Unwrap() error { return e.words }

func (e *NotUnderstoodError) Error() string {
	if e.Suggestion == "" {
		return e.Reason
	}
	return e.Reason + `; try "` + e.Suggestion + `"`
}

// AmbiguousError refuses a question that has more than one natural reading.
type AmbiguousError struct {
	Readings []Formula
}

func (e *AmbiguousError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the refusal as the game's pages word it.
func (e *AmbiguousError) Unwrap() error {
	trees := make([]formula.Formula, len(e.Readings))
	for i, reading := range e.Readings {
		trees[i] = formula.Open(reading)
	}
	return language.Ambiguous(trees)
}
