// Package language turns questions into formulas and back, in each of the game's languages.
//
// Reading has three steps. A tokenizer cleans the text into words. A grammar
// finds every meaning that uses all of them. Meanings that differ are all
// returned, so that nothing is ever guessed. English has a grammar of its own
// (grammar*.go, beside the meanings), which reads any question. The other languages read plain
// questions (plain*.go), each from a file in grammars. All of them share the
// parser in package chart, and the functions that give phrases their meanings.
//
// [Words] goes the other way, to a message that the catalogue words in any language.
package language

import (
	"cmp"
	_ "embed" // for the grammars
	"errors"
	"slices"
	"strings"
	"sync"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
)

// Language reads what a player types.
type Language interface {
	// Complete returns whole texts that carry a partly typed question further.
	Complete(text string) []string
	// Addressed finds the one player whom a question is for.
	Addressed(text string, names []string) (Address, bool)
	// Demands reports whether a question is worded as a request to hand cards over.
	Demands(text string) bool

	read(text string, unseen *card.Set) ([]formula.Formula, error)
	only(text string, r *reader) *formula.Formula
	// namedRanks returns the whole ranks that the text names, and f is about.
	namedRanks(text string, f formula.Formula) card.Set
}

// English reads any question that a formula can ask.
var English Language = englishReader{}

var (
	//go:embed grammars/es.txt
	spanish string
	//go:embed grammars/fr.txt
	french string
	//go:embed grammars/de.txt
	german string
)

// languages has a reader for each of [message.Languages]. A grammar is built when it is first needed.
var languages = map[string]func() Language{
	message.English: func() Language { return English },
	"es":            sync.OnceValue(func() Language { return newPlain(spanish) }),
	"fr":            sync.OnceValue(func() Language { return newPlain(french) }),
	"de":            sync.OnceValue(func() Language { return newPlain(german) }),
}

// Named returns the language of a tag such as "es" or "es-MX". With no tag it is English.
func Named(tag string) (Language, error) {
	if load, known := languages[Code(tag)]; known {
		return load(), nil
	}
	return nil, message.New("reading.unknownLanguage", "tag", quoted(tag), "known", strings.Join(message.Languages, ", "))
}

// Code is the catalogue's name for a tag's language.
func Code(tag string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), "-")
	return cmp.Or(code, message.English)
}

// Read returns the natural readings of a question, or of a formula in braces: one, unless it is
// ambiguous. Its error is an [*Error]. With an asker, "the other jacks" are those among unseen.
func Read(l Language, text string, unseen *card.Set) (readings []formula.Formula, err error) {
	if strings.HasPrefix(strings.TrimLeft(text, " \t\r\n\ufeff\u00a0"), "{") {
		readings = make([]formula.Formula, 1)
		readings[0], err = formula.Parse(text)
	} else {
		readings, err = l.read(text, unseen)
	}
	for _, f := range readings {
		// The printed forms are held to the limits too, so that they read back.
		if err = cmp.Or(err, f.Check()); err == nil && !fits(f) {
			err = formula.ErrTooLong
		}
	}
	if err != nil {
		return nil, Refusal(err)
	}
	return readings, nil
}

// Refusal gives any error from reading a question or a formula as an [*Error].
func Refusal(err error) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if syntax, ok := errors.AsType[*formula.SyntaxError](err); ok {
		return &Error{Start: syntax.Start, End: syntax.End, Reason: syntax.Reason}
	}
	return &Error{Reason: message.Of(err)}
}

// AsTyped gives a formula from a record the origin that its text had, in whichever language reads it so.
func AsTyped(f formula.Formula, text string) formula.Formula {
	if text == "" {
		return f
	}
	for _, name := range message.Languages {
		if reading := languages[name]().only(text, &reader{steps: wordingSteps}); reading != nil && reading.Same(f) {
			return *reading
		}
	}
	return f
}

// Absent names what a question speaks of that a deck has none of: "no sevens or face cards".
func Absent(l Language, text string, f formula.Formula, deck card.Set) message.Message {
	// "7s, 8s or 9s" is one block, of which the deck may have a part.
	absent := l.namedRanks(text, f) &^ deck
	for _, named := range namedSets(f) {
		for _, b := range cover(named) {
			if b.cards&deck == 0 {
				absent |= ranksOf(b.cards)
			}
		}
	}
	if absent == 0 {
		return message.Message{}
	}
	return noCards(absent)
}

// distinct drops the meanings that say the same as an earlier one.
func distinct(meanings []any) (readings []formula.Formula) {
	for _, meaning := range meanings {
		f := meaning.(formula.Formula)
		if !slices.ContainsFunc(readings, func(other formula.Formula) bool { return equivalent(f, other) }) {
			readings = append(readings, f)
		}
	}
	return readings
}
