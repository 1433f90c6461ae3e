package present

import (
	"errors"
	"unicode/utf16"

	"diplomat/internal/table/english"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/protocol"
	"diplomat/table/question"
)

// Reading says how text reads as a question.
func Reading(text string) *protocol.Reading {
	r := &protocol.Reading{Text: text, Meanings: []protocol.Meaning{}, Completions: []string{}}
	if len(text) <= formula.MaxLength {
		r.Completions = append(r.Completions, english.Complete(text)...)
	}
	f, err := question.Read(text)
	if err == nil {
		r.Meanings = append(r.Meanings, meaning(f))
		return r
	}
	r.Problem = err.Error()
	if ambiguous, ok := errors.AsType[*question.AmbiguousError](err); ok {
		for _, f := range ambiguous.Readings {
			r.Meanings = append(r.Meanings, meaning(f))
		}
	}
	if refusal, ok := errors.AsType[*question.NotUnderstoodError](err); ok {
		r.Problem, r.Suggestion = refusal.Reason, refusal.Suggestion
		if refusal.Word != "" {
			r.Mark = &protocol.Span{Start: utf16Length(text[:refusal.Start]), End: utf16Length(text[:refusal.End])}
		}
	}
	return r
}

func meaning(f question.Formula) protocol.Meaning {
	tree, about := formula.Open(f), f.About()
	return protocol.Meaning{
		Reading: f.English(), Formula: f.String(), About: Cards(about),
		Any: tree.Same(formula.Any(about)) || tree.Same(formula.Compare(formula.CountOf(about), formula.More, formula.Num(0))),
	}
}

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }
