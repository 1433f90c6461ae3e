// Package textin splits text as people type and save it into clean lines.
package textin

import (
	"errors"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"diplomat/internal/message"
)

var plain = strings.NewReplacer(
	"\ufeff", "", "\u200b", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ",
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'",
)

// Lines yields each line that says something, with its number from 1. Lines
// come trimmed, with straight quotes and without their # comments.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(plain.Replace(text), "\n") {
			number++
			if line = strings.TrimSpace(withoutComment(line)); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// A quotation runs from a line's first quote to its last, and may hold a #.
func withoutComment(line string) string {
	hash, quote := strings.IndexByte(line, '#'), strings.IndexByte(line, '"')
	if hash < 0 {
		return line
	}
	if quote < 0 || hash < quote {
		return line[:hash]
	}
	end := strings.LastIndexByte(line, '"')
	tail, _, _ := strings.Cut(line[end:], "#")
	return line[:end] + tail
}

// AtLine names the line on which err arose.
func AtLine(number int, err error) error { return lineError{number, err} }

// WithoutLine undoes [AtLine].
func WithoutLine(err error) error {
	if named, ok := errors.AsType[lineError](err); ok {
		return named.cause
	}
	return err
}

type lineError struct {
	number int
	cause  error
}

func (e lineError) words() message.Message {
	return message.New("notation.atLine", "line", e.number, "cause", Cause(e.cause))
}

func (e lineError) Error() string   { return e.words().String() }
func (e lineError) Unwrap() []error { return []error{e.words(), e.cause} }

// Cause is an error as a message. One that is only for programmers stays in English.
func Cause(err error) message.Message {
	if words, ok := errors.AsType[message.Message](err); ok {
		return words
	}
	return message.Verbatim(err.Error())
}

// Excerpt is the start of some text, with its control characters escaped, for an error to quote.
func Excerpt(text string) string {
	const longest = 24
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest]) + "…"
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}
