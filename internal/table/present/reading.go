package present

import (
	"slices"
	"unicode/utf16"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/question"
)

// Reading says how text reads as a question in a language, at a table with those ranks
// and players. Any of the three may be left empty, and asker is nil outside a game.
func Reading(text, lang string, ranks table.Ranks, names []string, asker *Asker) *protocol.Reading {
	r := &protocol.Reading{Text: text, Meanings: []protocol.Meaning{}, Completions: []string{}}
	refuse := func(reason message.Message) *protocol.Reading {
		r.Problem, r.ProblemWords = reason.String(), reason
		return r
	}
	l, err := language.Named(lang)
	if err != nil {
		return refuse(message.Of(err))
	}
	if formula.TooLong(text) {
		return refuse(formula.ErrTooLong)
	}
	asked := typed{l, text}
	address, named := l.Addressed(text, names)
	if named {
		asked.text = address.Strip(text)
		r.To, r.Question = address.Index+1, asked.text
	} else if stranger, name, ok := language.Greeted(l, text); ok && len(names) > 0 {
		r.Mark = span(text, stranger.Start, stranger.End)
		return refuse(message.New("reading.stranger", "name", formula.Quoted(name)))
	}
	r.Completions = append(r.Completions, completions(text, asked, address)...)
	u := asker.understand(asked)
	r.Meanings = append(r.Meanings, u.meanings...)
	if refusal := u.refusal; refusal != nil {
		if r.Suggested = u.suggested; u.suggested != nil {
			r.Suggestion = u.suggested.Reading
		}
		if refusal.End > refusal.Start {
			r.Mark = span(text, address.Restore(refusal.Start), address.Restore(refusal.End-1)+1)
		}
		return refuse(refusal.Reason)
	}
	if len(u.readings) > 1 {
		refuse(language.Ambiguous(u.readings))
	}
	r.LayOut, r.Personal = len(u.readings) == 1 && asked.isLayOut(u.readings[0]), u.personal
	if u.personal && len(u.meanings) == 1 {
		// What is sent must be what was seen, though the table may change meanwhile.
		r.Question = u.meanings[0].Reading
	}
	if u.personal && !r.LayOut {
		r.WarningWords = message.New("reading.reveals")
	}
	// Only the deck is consulted. What has been claimed may be face down.
	if ranks != 0 && ranks != table.AllRanks {
		if absent := language.Absent(l, asked.text, u.readings[0], ranks.Cards()); !absent.IsZero() {
			r.WarningWords = message.New("reading.absent", "cards", absent)
		}
	}
	r.Warning = r.WarningWords.String()
	return r
}

// Question reads a question that is being asked.
func Question(text, lang string, asker *Asker) (f question.Formula, err error) {
	l, err := language.Named(lang)
	if err != nil {
		return f, err
	}
	switch u := asker.understand(typed{l, text}); {
	case u.refusal != nil:
		return f, u.refusal.WithSuggestion()
	case len(u.readings) > 1:
		return f, language.Ambiguous(u.readings)
	default:
		return question.Formula(formula.Seal(u.readings[0])), nil
	}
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

// typed is a text in its language.
type typed struct {
	language.Language
	text string
}

// isLayOut reports whether the text, which reads as f, asks for one particular card to be handed over.
func (t typed) isLayOut(f formula.Formula) bool {
	return f.About().Len() == 1 && f.Same(formula.Any(f.About())) && t.Demands(t.text)
}

func (a *Asker) understand(t typed) understanding {
	u := recentReadings(t)
	if u.refusal != nil && u.refusal.NeedsAsker && a != nil {
		u = understand(t, new(a.unseen()))
		u.personal = true
	}
	return u
}

// understanding is the part of a Reading that the table's names and ranks do not change.
type understanding struct {
	readings  []formula.Formula
	meanings  []protocol.Meaning
	refusal   *language.Error
	suggested *protocol.Meaning
	// personal is set if it depends on the asker's hand.
	personal bool
}

var (
	recentReadings    = remembering(func(t typed) understanding { return understand(t, nil) })
	recentCompletions = remembering(func(t typed) []string { return t.Complete(t.text) })
)

func understand(t typed, unseen *card.Set) (u understanding) {
	readings, err := language.Read(t.Language, t.text, unseen)
	for _, f := range readings {
		u.readings, u.meanings = append(u.readings, f), append(u.meanings, meaning(f, language.Words(f)))
	}
	if err == nil {
		return u
	}
	u.refusal = language.Refusal(err)
	if f := u.refusal.Suggestion; f != nil && t.isLayOut(*f) {
		u.suggested = new(meaning(*f, message.New("question.layOut", "card", cardwords.Each(f.About())[0])))
	} else if f != nil {
		u.suggested = new(meaning(*f, language.Words(*f)))
	}
	return u
}

// completions carry on from the text as it was typed, with its name.
func completions(text string, asked typed, a language.Address) []string {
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

func meaning(f formula.Formula, words message.Message) protocol.Meaning {
	m := protocol.Meaning{Words: words, Reading: language.InEnglish(words), Formula: f.String(), About: Cards(f.About())}
	_, m.Cards = English(words)
	m.Shape, m.Amount = shapeOf(f)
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
