package present

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
	"diplomat/table/question"
)

// Reading says how text reads as a question, at a table with those ranks and
// players. Either may be left empty, and asker is nil outside a game.
func Reading(text, _ string, ranks table.Ranks, names []string, asker *Asker) *protocol.Reading {
	r := &protocol.Reading{Text: text, Meanings: []protocol.Meaning{}, Completions: []string{}}
	if formula.TooLong(text) {
		r.Problem = formula.ErrTooLong.Error()
		return r
	}
	asked := text
	address, named := language.Addressed(text, names)
	if named {
		asked = address.Strip(text)
		r.To, r.Question = address.Index+1, asked
	} else if stranger, name, ok := language.Greeted(text); ok && len(names) > 0 {
		r.Problem, r.Mark = "nobody at this table is called "+strconv.Quote(name), span(text, stranger.Start, stranger.End)
		return r
	}
	r.Completions = append(r.Completions, completions(text, asked, address)...)
	u := asker.understand(asked)
	if r.Meanings = append(r.Meanings, u.meanings...); u.err != nil {
		r.Problem = u.err.Error()
	}
	if refusal, ok := errors.AsType[*question.NotUnderstoodError](u.err); ok {
		r.Problem, r.Suggestion = refusal.Reason, refusal.Suggestion
		if name, ok := strings.CutPrefix(r.Suggestion, "Do you have the "); ok && language.Demands(asked) && recentReadings(r.Suggestion).isOfOneCard() {
			r.Suggestion = "Lay out the " + strings.TrimSuffix(name, "?")
		}
		if refusal.Word != "" {
			r.Mark = span(text, address.Restore(refusal.Start), address.Restore(refusal.End-1)+1)
		}
	}
	r.LayOut = u.isOfOneCard() && language.Demands(asked)
	if u.personal && len(u.meanings) == 1 {
		// What is sent must be what was seen, though the table may change meanwhile.
		r.Question = u.meanings[0].Reading
	}
	if u.personal && len(u.meanings) > 0 && !r.LayOut {
		r.Warning = "Naming these cards shows everyone something of your hand."
	}
	// Only the deck is consulted. What has been claimed may be face down.
	if len(u.readings) > 0 && ranks != 0 && ranks != table.AllRanks {
		if absent := language.Absent(asked, formula.Open(u.readings[0]), ranks.Cards()); absent != "" {
			r.Warning = "This game's deck has no " + absent + "."
		}
	}
	return r
}

// Question reads a question that is being asked.
func Question(text, _ string, asker *Asker) (f question.Formula, err error) {
	u := asker.understand(text)
	if u.err != nil {
		return f, u.err
	}
	return u.readings[0], nil
}

// Asker is a player in a game, to whom "the other jacks" means something.
type Asker struct {
	View table.View
	// FromMemory is set where nothing may remind a player of the sets that lie face down.
	FromMemory bool
}

func (a *Asker) unseen() card.Set {
	v, o := a.View, a.View.Options()
	claimed := v.Claimed()
	if a.FromMemory && !o.SetsUp {
		claimed = v.Sets(v.Seat())
	}
	return o.Ranks.Cards() &^ v.Hand() &^ v.Table() &^ claimed.Cards()
}

func (a *Asker) understand(text string) understanding {
	u := recentReadings(text)
	if refusal, ok := errors.AsType[*question.NotUnderstoodError](u.err); ok && refusal.NeedsAsker && a != nil {
		u = understood(question.ReadFor(text, a.unseen()))
		u.personal = true
	}
	return u
}

// understanding is the part of a Reading that the table's names and ranks do not change.
type understanding struct {
	readings []question.Formula
	meanings []protocol.Meaning
	err      error
	// personal is set if it depends on the asker's hand.
	personal bool
}

// isOfOneCard reports whether it asks only for one particular card.
func (u understanding) isOfOneCard() bool {
	return len(u.meanings) == 1 && u.meanings[0].Any && len(u.meanings[0].About) == 1
}

var (
	recentReadings    = remembering(understand)
	recentCompletions = remembering(language.Complete)
)

func understand(text string) understanding { return understood(question.Read(text)) }

func understood(f question.Formula, err error) (u understanding) {
	if u.err = err; err == nil {
		u.readings = []question.Formula{f}
	} else if ambiguous, ok := errors.AsType[*question.AmbiguousError](err); ok {
		u.readings = ambiguous.Readings
	}
	for _, f := range u.readings {
		u.meanings = append(u.meanings, meaning(f))
	}
	return u
}

// completions carry on from the text as it was typed, with its name.
func completions(text, asked string, a language.Address) []string {
	if a.End > 0 && a.End == len(text) && a.Start > 0 {
		return nil
	}
	texts := slices.Clone(recentCompletions(asked))
	for i, next := range texts {
		if kept := a.Start + len(a.Instead); kept <= len(next) {
			texts[i] = text[:a.End] + next[kept:]
		}
	}
	return texts
}

func meaning(f question.Formula) protocol.Meaning {
	reading := f.English()
	m := protocol.Meaning{Reading: reading, Cards: CardSpans(say.Mentioned(reading)), Formula: f.String(), About: Cards(f.About())}
	m.Shape, m.Amount = shapeOf(formula.Open(f))
	m.Any = m.Shape == protocol.AnyShape
	return m
}

// shapeOf returns the tap builder's way to ask a question, if it has one.
func shapeOf(f formula.Formula) (protocol.Shape, int) {
	if f.Op == formula.Odd && f.Left.Measure == formula.Count {
		return protocol.OddShape, 0
	}
	if f.Op == formula.Not && f.Parts[0].Same(formula.IsOdd(formula.CountOf(f.About()))) {
		return protocol.EvenShape, 0
	}
	if f.Op >= formula.Odd || f.Right.Measure != formula.Number {
		return "", 0
	}
	op, n := f.Op, f.Right.N
	if op == formula.More {
		op, n = formula.AtLeast, n+1
	} else if op == formula.Less && n > 0 {
		op, n = formula.AtMost, n-1
	}
	switch count, least := f.Left.Measure == formula.Count, op == formula.AtLeast; {
	case count && least && n == 1:
		return protocol.AnyShape, 0
	case count && least:
		return protocol.AtLeastShape, n
	case count && op == formula.Equal && n == 0:
		return protocol.NoneShape, 0
	case count && op == formula.Equal:
		return protocol.ExactlyShape, n
	case count && op == formula.AtMost:
		return protocol.AtMostShape, n
	case f.Left.Measure == formula.Total && least && n > 0:
		return protocol.TotalShape, n - 1
	case f.Left.Measure == formula.Ranks && least && n == 1:
		return protocol.KindShape, f.Left.N
	case f.Left.Measure == formula.Suits && least && n == 1:
		return protocol.SuitShape, f.Left.N
	case f.Left.Measure == formula.Run && least:
		return protocol.RunShape, n
	}
	return "", 0
}

func span(text string, start, end int) *protocol.Span {
	return &protocol.Span{Start: utf16Length(text[:start]), End: utf16Length(text[:end])}
}

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }
