package language

import (
	"errors"
	"slices"
	"strings"

	"diplomat/internal/table/language/chart"
	"diplomat/internal/table/formula"
)

// Error marks the bytes from Start to End of a question that has no reading.
// Suggestion is a question that has one, or is empty.
type Error struct {
	Start, End         int
	Reason, Suggestion string
	// NeedsAsker says that [ReadFor] may read it.
	NeedsAsker bool
}

func (e *Error) Error() string { return e.Reason }

var errTooTangled = errors.New("the question is too long and tangled to read: shorten it, or use brackets")

func quoted(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return `"` + strings.Map(func(r rune) rune { return max(r, ' ') }, text) + `"`
}

// screen refuses what needs no parsing.
func (s sentence) screen() error {
	if len(s) == 0 {
		return &Error{Reason: "the question is empty"}
	}
	depth := 0
	for i, t := range s {
		if t.is(openBracket) {
			depth++
		} else if t.is(closeBracket) {
			depth--
		}
		if depth > formula.MaxDepth+2 {
			return formula.ErrTooDeep
		}
		if end := s.negativeQuestion(i); end > i {
			return &Error{Start: t.start, End: s[end-1].end, Reason: `"yes" to a negative question could mean either thing, so ask it without the "not"`}
		}
	}
	if word := strings.ToLower(s[0].typed); slices.Contains(openWords, word) && !s.at(1).is("about") && !s.has(0, "how", "are", "you") && !s.has(0, "what", "have", "you", "got", ",") {
		return &Error{Start: s[0].start, End: s[0].end, Reason: quoted(s[0].typed) + " does not start a question that yes or no can answer"}
	}
	for _, t := range s {
		if len(t.Senses) == 0 {
			return &Error{Start: t.start, End: t.end, Reason: "the word " + quoted(t.typed) + " is not understood"}
		}
	}
	return nil
}

var openWords = strings.Fields("how what what's whats which who where why name list")

// negativeQuestion returns the end of a "don't you" or "do you not" at token i.
func (s sentence) negativeQuestion(i int) int {
	a, b := s.at(i+1), s.at(i+2)
	switch {
	case i == 0 && s[0].is("you") && a.is("do", "have", "are", "would") && b.is("not"):
		return 3
	case !s[i].is("do", "does", "have", "has", "is", "are", "would"):
		return 0
	case a.is("not") && (i == 0 && !b.is("be", "lie") || b.is("you", "there", "it") && i+3 < len(s) && !s.at(i+3).is(",")):
		return i + 2
	case a.is("you", "there", "it") && b.is("not"):
		return i + 3
	}
	return 0
}

// explain says why no parse took the whole sentence.
func (s sentence) explain(text string, r chart.Result) *Error {
	if r.Objection != "" && r.To >= r.Furthest {
		start, end := s[r.From].start, s[r.To-1].end
		return &Error{Start: start, End: end, Reason: "in " + quoted(text[start:end]) + ", " + string(r.Objection)}
	}
	last := s[len(s)-1]
	if r.Furthest == len(s) {
		return &Error{Start: last.start, End: last.end, Reason: "the question is not complete after " + quoted(last.typed)}
	}
	t := s[r.Furthest]
	return &Error{Start: t.start, End: t.end, Reason: quoted(t.typed) + " is not understood there"}
}
