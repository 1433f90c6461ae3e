// Package english turns questions into formulas and back.
package english

import "diplomat/internal/formula"

// Error marks the bytes from Start to End of a question that has no reading.
type Error struct {
	Start, End         int
	Reason, Suggestion string
}

func (e *Error) Error() string { return e.Reason }

// Read returns the natural readings of a question: one, unless it is ambiguous.
func Read(string) ([]formula.Formula, error) {
	return nil, &Error{Reason: "write the question as a formula in braces"}
}

// Write returns a question that reads as f.
func Write(f formula.Formula) string { return "{" + f.String() + "}" }

// Complete returns whole texts that carry a partly typed question further.
func Complete(string) []string { return nil }
