package english

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"diplomat/internal/table/english/chart"
	"diplomat/internal/table/formula"
)

// Error marks the bytes from Start to End of a question that has no reading.
// Suggestion is a question that has one.
type Error struct {
	Start, End         int
	Reason, Suggestion string
}

func (e *Error) Error() string { return e.Reason }

var errTooTangled = errors.New("the question is too long and tangled to read: shorten it, or use brackets")

const stockSuggestion = "Do you have any red 5s?"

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
	if word := strings.ToLower(s[0].typed); slices.Contains(openWords, word) && !s.at(1).is("about") {
		return &Error{Start: s[0].start, End: s[0].end, Reason: quoted(s[0].typed) + " does not start a question that yes or no can answer"}
	}
	for _, t := range s {
		if len(t.Senses) == 0 {
			return &Error{Start: t.start, End: t.end, Reason: "the word " + quoted(t.typed) + " is not understood"}
		}
	}
	return nil
}

var openWords = strings.Fields("how what what's whats which who where why show give name list")

// negativeQuestion returns the end of a "don't you" or "do you not" at token i.
func (s sentence) negativeQuestion(i int) int {
	a, b := s.at(i+1), s.at(i+2)
	switch {
	case i == 0 && s[0].is("you") && a.is("do", "have", "are", "would") && b.is("not"):
		return 3
	case !s[i].is("do", "does", "have", "has", "is", "are", "would"):
		return 0
	case a.is("not") && (i == 0 || b.is("you", "there", "it") && i+3 < len(s)):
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

// suggest mends the marked words so that the question has one reading.
func suggest(text string, e *Error) string {
	// Each try is a whole parse, which a long text makes too dear.
	const longest = 160
	if len(text) > longest || e.Start == e.End {
		return stockSuggestion
	}
	before, word, after := text[:e.Start], strings.ToLower(text[e.Start:e.End]), text[e.End:]
	var tries []string
	if rest, ok := strings.CutPrefix(strings.ToLower(text), "how many "); ok {
		counted, _, _ := strings.Cut(strings.TrimRight(rest, "? "), " do ")
		tries = append(tries, "Do you have at least 2 "+counted+"?")
	}
	if strings.Contains(e.Reason, "negative") {
		tries = append(tries, before+"do you"+after, before+"do"+after, before+"is"+after)
	}
	mends := []string{word + " of 3", word + " of hearts", word + " king", word + " kings", word + " 5", ""}
	if !known(word) && !strings.Contains(word, " ") {
		mends = append(lookalikes(word), "red", "king", "hearts", "")
	}
	for _, mended := range mends {
		tries = append(tries, before+mended+after)
	}
	tries = append(tries, before)
	r := &reader{tryingSteps}
	for _, try := range tries {
		if readings, err := r.read(try); err == nil && len(readings) == 1 && readings[0].Check() == nil {
			return Write(readings[0])
		}
	}
	return stockSuggestion
}

// lookalikes are the nearest known words, by a looser test than corrections.
func lookalikes(word string) []string {
	var near []string
	for _, candidate := range vocabulary() {
		if candidate != word && candidate[0] == word[0] && distance(word, candidate) <= min(2, len(word)/3) {
			near = append(near, candidate)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance(word, a), distance(word, b)) })
	return near[:min(len(near), 4)]
}
