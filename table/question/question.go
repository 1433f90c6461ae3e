// Package question reads the yes/no questions of the table game, answers them
// for a hand, and writes them back in English.
package question

import (
	"errors"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
)

// Formula is the meaning of a question. The zero value is true of every hand.
type Formula formula.Sealed

// Read reads a question in English, or a formula in braces. Its error is a
// [*NotUnderstoodError] or an [*AmbiguousError].
func Read(text string) (Formula, error) { return read(text, language.Read) }

// ReadFor is [Read] for an asker who cannot see the cards in unseen: those in
// other hands. "The other jacks" are then the jacks among them.
func ReadFor(text string, unseen card.Set) (Formula, error) {
	return read(text, func(text string) ([]formula.Formula, error) { return language.ReadFor(text, unseen) })
}

type englishReader func(text string) ([]formula.Formula, error)

func read(text string, inEnglish englishReader) (Formula, error) {
	trees, err := readings(text, inEnglish)
	if err != nil {
		return Formula{}, notUnderstood(text, err)
	}
	formulas := make([]Formula, len(trees))
	for i, tree := range trees {
		// The printed forms are held to the limits too, so that they read back.
		if err = tree.Check(); err == nil && !language.Fits(tree) {
			err = formula.ErrTooLong
		}
		if err != nil {
			return Formula{}, notUnderstood(text, err)
		}
		formulas[i] = Formula(formula.Seal(tree))
	}
	if len(formulas) > 1 {
		return Formula{}, &AmbiguousError{Readings: formulas}
	}
	return formulas[0], nil
}

func readings(text string, inEnglish englishReader) ([]formula.Formula, error) {
	if !strings.HasPrefix(strings.TrimLeft(text, " \t\r\n\ufeff\u00a0"), "{") {
		return inEnglish(text)
	}
	tree, err := formula.Parse(text)
	return []formula.Formula{tree}, err
}

// Parse reads the formula notation, with or without braces. It uses no
// English, so what it accepts once it accepts in every release. Its error is a
// [*NotUnderstoodError].
func Parse(text string) (Formula, error) {
	tree, err := formula.Parse(text)
	if err != nil {
		return Formula{}, notUnderstood(text, err)
	}
	return Formula(formula.Seal(tree)), nil
}

// Answer gives the true answer for a hand.
func (f Formula) Answer(hand card.Set) bool { return formula.Open(f).Eval(hand) }

// About returns the cards that can affect the answer.
func (f Formula) About() card.Set { return formula.Open(f).About() }

// String writes the formula notation, without braces.
func (f Formula) String() string { return formula.Open(f).String() }

// English writes a question that [Read] reads as this same formula, unless it
// is past the limit on length, which only a formula from [Parse] can be.
func (f Formula) English() string { return language.Write(formula.Open(f)) }

// MarshalText writes what [Formula.String] writes.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what [Parse] reads.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = Parse(string(text))
	return err
}

func notUnderstood(text string, err error) error {
	refusal := &NotUnderstoodError{Reason: err.Error()}
	if syntax, ok := errors.AsType[*formula.SyntaxError](err); ok {
		refusal.Start, refusal.End = syntax.Start, syntax.End
	} else if words, ok := errors.AsType[*language.Error](err); ok {
		refusal.Start, refusal.End = words.Start, words.End
		refusal.Suggestion, refusal.NeedsAsker = words.Suggestion, words.NeedsAsker
	}
	refusal.Word = text[refusal.Start:refusal.End]
	return refusal
}
