package formula

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// The limits on one question.
const (
	MaxLength      = 4000 // characters, as typed and as printed
	MaxDepth       = 16   // levels of not, and, or
	MaxComparisons = 64
	MaxNumber      = 9999
)

// The refusals of a question that is past a limit.
var (
	ErrTooLong = fmt.Errorf("the question is too long: the limit is %d characters", MaxLength)
	ErrTooDeep = fmt.Errorf("the question is nested too deeply: the limit is %d levels", MaxDepth)
	ErrTooBig  = fmt.Errorf("the question has too many parts: the limit is %d comparisons", MaxComparisons)
)

// TooLong reports whether a text is past [MaxLength].
func TooLong(text string) bool { return utf8.RuneCountInString(text) > MaxLength }

// Check refuses a formula whose notation [Parse] would refuse.
func (f Formula) Check() error {
	comparisons := 0
	if err := f.check(0, &comparisons); err != nil {
		return err
	}
	if len(f.String()) > MaxLength-len("{}") {
		return ErrTooLong
	}
	return nil
}

func (f Formula) check(depth int, comparisons *int) error {
	if depth > MaxDepth {
		return ErrTooDeep
	}
	for _, part := range f.Parts {
		if err := part.check(depth+1, comparisons); err != nil {
			return err
		}
	}
	if f.Op >= Not {
		return nil
	}
	if *comparisons++; *comparisons > MaxComparisons {
		return ErrTooBig
	}
	for _, t := range []Term{f.Left, f.Right} {
		if t.N < 0 || t.N > MaxNumber {
			return fmt.Errorf("a number in a question must be from 0 to %d", MaxNumber)
		}
		if t.Measure != Number && t.Cards == 0 {
			return errors.New("the question names no cards")
		}
	}
	return nil
}
