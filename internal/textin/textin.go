// Package textin splits text as people type and save it into clean lines.
package textin

import (
	"iter"
	"strconv"
	"strings"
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

type lineError struct {
	number int
	cause  error
}

func (e lineError) Error() string { return "line " + strconv.Itoa(e.number) + ": " + e.cause.Error() }
func (e lineError) Unwrap() error { return e.cause }
