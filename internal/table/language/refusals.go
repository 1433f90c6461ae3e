package language

import (
	"slices"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// Error marks the bytes from Start to End of a question that has no reading.
type Error struct {
	Start, End int
	// Reason is a clause, with no capital or full stop.
	Reason message.Message
	// Suggestion is a question to offer in its place, or nil.
	Suggestion *formula.Formula
	// NeedsAsker says that it may be read once the asker's unseen cards are known.
	NeedsAsker bool
}

func (e *Error) Error() string { return e.Reason.Error() }

func (e *Error) Unwrap() error { return e.Reason }

// WithSuggestion is the reason, and then the question to try if there is one.
func (e *Error) WithSuggestion() message.Message {
	if e.Suggestion == nil {
		return e.Reason
	}
	return message.New("reading.try", "problem", e.Reason, "suggestion", quotedQuestion(*e.Suggestion))
}

// Ambiguous is the reason for refusing a question that has all these readings.
func Ambiguous(readings []formula.Formula) message.Message {
	questions := make([]message.Message, len(readings))
	for i, f := range readings {
		questions[i] = quotedQuestion(f)
	}
	return message.New("reading.ambiguous", "readings", chain("reading.otherwise", questions))
}

func quotedQuestion(f formula.Formula) message.Message {
	return message.New("reading.quoted", "text", Words(f))
}

var (
	errTooTangled = message.New("reading.tangled")
	errNegative   = message.New("reading.negative")
)

func quoted(text string) message.Message {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return formula.Quoted(strings.Map(func(r rune) rune { return max(r, ' ') }, text))
}

// refusal blames one word.
func (t token) refusal(kind string) *Error {
	return &Error{Start: t.start, End: t.end, Reason: message.New(kind, "word", quoted(t.typed))}
}

// screenShape refuses what needs no parsing in any language.
func (s sentence) screenShape() error {
	if len(s) == 0 {
		return &Error{Reason: message.New("reading.empty")}
	}
	depth := 0
	for _, t := range s {
		if t.is(openBracket) {
			depth++
		} else if t.is(closeBracket) {
			depth--
		}
		if depth > formula.MaxDepth+2 {
			return formula.ErrTooDeep
		}
	}
	return nil
}

func (s sentence) unknownWord() error {
	for _, t := range s {
		if len(t.Senses) == 0 {
			return t.refusal("reading.unknownWord")
		}
	}
	return nil
}

// screen refuses the English that needs no parsing.
func (s sentence) screen() error {
	if err := s.screenShape(); err != nil {
		return err
	}
	for i, t := range s {
		if end := s.negativeQuestion(i); end > i {
			return &Error{Start: t.start, End: s[end-1].end, Reason: errNegative}
		}
	}
	if word := strings.ToLower(s[0].typed); slices.Contains(openWords, word) && !s.at(1).is("about") && !s.has(0, "how", "are", "you") && !s.has(0, "what", "have", "you", "got", ",") {
		return s[0].refusal("reading.open")
	}
	return s.unknownWord()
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
	switch {
	case r.Objection != nil && r.To >= r.Furthest:
		start, end := s[r.From].start, s[r.To-1].end
		return &Error{Start: start, End: end, Reason: message.New("reading.objection", "words", quoted(text[start:end]), "reason", r.Objection)}
	case r.Furthest == len(s):
		return s[len(s)-1].refusal("reading.incomplete")
	}
	return s[r.Furthest].refusal("reading.misplaced")
}
