package question

import "strings"

// NotUnderstoodError refuses a question that has no reading.
type NotUnderstoodError struct {
	// Reason names the cause, and the word where there is one.
	Reason string
	// Word is the part of the text at fault, from byte Start up to byte End.
	// It is empty when no one part is, or when the text stops too soon.
	Word       string
	Start, End int
	// Suggestion is a whole question that is understood, or empty.
	Suggestion string
	// NeedsAsker says that the question depends on what its asker holds, so that [ReadFor] may read it.
	NeedsAsker bool
}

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

func (e *AmbiguousError) Error() string {
	readings := make([]string, len(e.Readings))
	for i, reading := range e.Readings {
		readings[i] = `"` + reading.English() + `"`
	}
	return "the question can be read in more than one way: " + strings.Join(readings, " or ")
}
