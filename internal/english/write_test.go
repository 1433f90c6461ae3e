package english

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/internal/formula"
	"diplomat/internal/formula/formulatest"
)

func TestEverySymbolIsDefined(t *testing.T) {
	if names := grammar().Undefined(); names != nil {
		t.Error(names)
	}
}

func readsBack(t interface{ Fatalf(string, ...any) }, f formula.Formula) {
	text := Write(f)
	if len(text) > formula.MaxLength {
		return
	}
	if readings, err := Read(text); err != nil || len(readings) != 1 || !readings[0].Same(f) {
		t.Fatalf("{%v} is written as\n%s\nwhich reads as %v, %v", f, text, readings, err)
	}
}

func TestAnyFormulaReadsBack(t *testing.T) {
	for depth := range 3 {
		rapid.Check(t, func(t *rapid.T) { readsBack(t, formulatest.Formula(t, depth)) })
	}
}

func TestTheLargestFormulasReadBack(t *testing.T) {
	var parts []formula.Formula
	for i := range formula.MaxComparisons {
		parts = append(parts, formula.Any(card.SetOf(card.Card(i%52))))
	}
	readsBack(t, formula.Join(formula.Or, parts...))
	readsBack(t, formula.Join(formula.And, parts...))
	deep, negated := parts[0], parts[0]
	for i := range formula.MaxDepth {
		deep, negated = formula.Join(formula.And+formula.Op(i%2), parts[i], deep), formula.Negate(negated)
	}
	readsBack(t, deep)
	readsBack(t, negated)
}

func TestTwentyCardsTakeAtMost25Words(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := card.SetOf(rapid.SliceOfN(rapid.Map(rapid.IntRange(0, 51), func(n int) card.Card { return card.Card(n) }), 1, 20).Draw(t, "cards")...)
		if text := Write(formula.Any(cards)); len(strings.Fields(text)) > 25 {
			t.Fatal(text)
		}
		readsBack(t, formula.Any(cards))
	})
}
