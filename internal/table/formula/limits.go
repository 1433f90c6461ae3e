package formula

import (
	"unicode/utf8"

	"diplomat/internal/message"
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
	ErrTooLong = message.New("reading.tooLong", "limit", MaxLength)
	ErrTooDeep = message.New("reading.tooDeep", "limit", MaxDepth)
	ErrTooBig  = message.New("reading.tooBig", "limit", MaxComparisons)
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
			return message.New("reading.bigNumber", "limit", MaxNumber)
		}
		if t.Measure != Number && t.Cards == 0 {
			return message.New("reading.noCards")
		}
	}
	return nil
}
