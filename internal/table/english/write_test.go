package english

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/formula/formulatest"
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

func TestCommonQuestionsPrintNaturally(t *testing.T) {
	for _, text := range []string{
		"Do you have the 5 of hearts, a black 10 or a queen?",
		"Do you have an even spade lower than 10?",
		"Is the total of your number cards more than 50?",
		"Are you missing the 5 of diamonds?",
		"Do you have a king and no queens?",
		"Are all your cards red?",
		"Do you have more hearts than spades?",
		"Do you have between 1 and 3 face cards?",
		"Do you have a heart other than the 7 of hearts?",
		"Do you have a run of at least 3 cards in the same suit?",
		"Is your highest heart lower than a jack?",
		"Is one of your lowest cards a spade?",
		"Is your highest heart higher than your highest spade?",
	} {
		if readings, err := Read(text); err != nil || len(readings) != 1 {
			t.Errorf("%q: %v, %v", text, readings, err)
		} else if got := Write(readings[0]); got != text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
}
