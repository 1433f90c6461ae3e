package language

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/formula/formulatest"
)

func TestEverySymbolIsDefined(t *testing.T) {
	if names := grammar().Undefined(); names != nil {
		t.Error(names)
	}
	// A language need not have words for these.
	optional := []string{"Asking", "Some", "Those"}
	for _, name := range message.Languages[1:] {
		for _, symbol := range languages[name]().(*plain).grammar.Undefined() {
			if !slices.Contains(optional, symbol) {
				t.Errorf("%s lacks %s", name, symbol)
			}
		}
	}
}

func readsBack(t interface{ Fatalf(string, ...any) }, f formula.Formula) {
	text := Write(f)
	if formula.TooLong(text) {
		return
	}
	if readings, err := English.read(text, nil); err != nil || len(readings) != 1 || !readings[0].Same(f) {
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
		"Do you have a king but no queens?",
		"Are all your cards red?",
		"Do you have no black cards?",
		"Do you have no queens or kings?",
		"Do you have a king and a queen?",
		"Do you have neither a king nor a queen?",
		"Do you have a king or a queen but not both?",
		"Do you have a king and a queen, or a jack?",
		"Are all your hearts face cards?",
		"Is your highest card a king?",
		"Is your total more than 50, and do you have a pair?",
		"Do you have at least 2 cards that are queens or kings?",
		"Counting only the red cards, do you have a pair?",
		"Do you have more hearts than any other suit?",
		"Do you have more hearts than spades?",
		"Do you have between 1 and 3 face cards?",
		"Do you have a heart other than the 7 of hearts?",
		"Do you have a run of at least 3 cards in the same suit?",
		"Is your highest heart lower than a jack?",
		"Is one of your lowest cards a spade?",
		"Is your highest heart higher than your highest spade?",
	} {
		if readings, err := English.read(text, nil); err != nil || len(readings) != 1 {
			t.Errorf("%q: %v, %v", text, readings, err)
		} else if got := Write(readings[0]); got != text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
}

func TestABareFormulaPrintsNaturally(t *testing.T) {
	for notation, want := range map[string]string{
		"count(3C,3S,KS)=0":  "Do you have neither a black 3 nor the king of spades?",
		"count(*C,*D,*S)>=1": "Do you have a card other than the hearts?",
	} {
		if f, err := formula.Parse(notation); err != nil || Write(f) != want {
			t.Errorf("{%s} is written as %q, %v", notation, Write(f), err)
		}
	}
}

var stilted = regexp.MustCompile(`lowest|highest|among|the number of|true that|\(`)

func TestPairsOfSimplePhrasesReadPlainly(t *testing.T) {
	// Each phrase as it follows "do you have", and as it follows "no".
	phrases := [][2]string{
		{"an ace", "aces"}, {"a 2", "2s"}, {"a 10", "10s"}, {"a queen", "queens"}, {"a king", "kings"}, {"a heart", "hearts"},
		{"a spade", "spades"}, {"a red card", "red cards"}, {"a face card", "face cards"}, {"an even card", "even cards"},
		{"a black 7", "black 7s"}, {"a card above 9", "cards above 9"}, {"the 5 of clubs", ""}, {"a pair", "pairs"},
		{"two jacks", ""}, {"exactly 3 diamonds", ""}, {"a run of 3", ""}, {"more clubs than hearts", ""},
	}
	for i, a := range phrases {
		for j, b := range phrases {
			texts := []string{a[0] + " and " + b[0], a[0] + " or " + b[0], "neither " + a[0] + " nor " + b[0]}
			if b[1] != "" {
				texts = append(texts, a[0]+" but no "+b[1])
			}
			if a[1] != "" && b[1] != "" && i < 12 && j < 12 {
				texts = append(texts, "no "+a[1]+" or "+b[1], "no "+a[1]+" and no "+b[1])
			}
			for _, text := range texts {
				readings, err := English.read("Do you have "+text+"?", nil)
				if err != nil && i != j {
					t.Errorf("%q: %v", text, err)
				}
				for _, f := range readings {
					// A record keeps only the formula, so that must read plainly too.
					bare, _ := formula.Parse(f.String())
					if reading := Write(f) + " " + Write(bare); stilted.MatchString(reading) && i != j {
						t.Errorf("%q is written as %q", text, reading)
					}
				}
			}
		}
	}
}

// The shapes are those of web/table/draft/shapes.ts.
func TestTappedQuestionsReadPlainly(t *testing.T) {
	shapes := []string{
		"count(C)>=1", "count(C)=0", "count(C)>=N", "count(C)=N", "count(C)<=N", "odd(count(C))", "not odd(count(C))",
		"total(C)>N", "ranks(N,C)>=1", "suits(N,C)>=1", "run(C)>=N",
	}
	rapid.Check(t, func(t *rapid.T) {
		cards := formulatest.Cards(t)
		if rapid.Bool().Draw(t, "few") {
			cards = card.SetOf(rapid.SliceOfN(rapid.Map(rapid.IntRange(0, 51), func(n int) card.Card { return card.Card(n) }), 1, 5).Draw(t, "cards")...)
		}
		fill := strings.NewReplacer("C", cards.String(), "N", fmt.Sprint(rapid.IntRange(0, 6).Draw(t, "n")))
		for _, shape := range shapes {
			f, err := formula.Parse(fill.Replace(shape))
			if err != nil {
				t.Fatal(err)
			}
			if reading := Write(f); stilted.MatchString(reading) {
				t.Fatalf("{%v} is written as %q", f, reading)
			}
			readsBack(t, f)
		}
	})
}

// TestMain seeds the property tests. Pass -rapid.seed=0 for fresh draws.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
