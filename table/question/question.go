// Package question reads the yes/no questions of the table game, answers them
// for a hand, and writes them back. English can say any question. Spanish,
// French and German can read plain ones, and write any.
package question

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
)

// Formula is the meaning of a question. The zero value is true of every hand.
type Formula formula.Sealed

// Read reads a question in English, or a formula in braces. Its error is a
// [*NotUnderstoodError] or an [*AmbiguousError].
func Read(text string) (Formula, error) { return read(language.English, text, nil) }

// ReadFor is [Read] for an asker who cannot see the cards in unseen: those in
// other hands. "The other jacks" are then the jacks among them.
func ReadFor(text string, unseen card.Set) (Formula, error) {
	return read(language.English, text, &unseen)
}

// ReadIn is [Read] in a language: "en", "es", "fr" or "de".
func ReadIn(lang, text string) (Formula, error) {
	l, err := language.Named(lang)
	if err != nil {
		return Formula{}, notUnderstood(text, err)
	}
	return read(l, text, nil)
}

func read(l language.Language, text string, unseen *card.Set) (Formula, error) {
	trees, err := language.Read(l, text, unseen)
	if err != nil {
		return Formula{}, notUnderstood(text, err)
	}
	formulas := make([]Formula, len(trees))
	for i, tree := range trees {
		formulas[i] = Formula(formula.Seal(tree))
	}
	if len(formulas) > 1 {
		return Formula{}, &AmbiguousError{Readings: formulas}
	}
	return formulas[0], nil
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

// In writes the question in a language that [ReadIn] knows, or else in English.
func (f Formula) In(lang string) string {
	return language.Words(formula.Open(f)).In(language.Code(lang))
}

// MarshalText writes what [Formula.String] writes.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what [Parse] reads.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = Parse(string(text))
	return err
}
