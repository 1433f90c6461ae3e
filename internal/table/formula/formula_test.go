package formula_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/formula/formulatest"
)

func TestNotation(t *testing.T) {
	for typed, want := range map[string]string{
		"{count(JD,JH)>=1}":                      "count(JD,JH)>=1",
		" { COUNT( j* , 10♥ ) ≥ 1 } ":            "count(TH,J*)>=1",
		"2<count(*S,AS,A*)":                      "count(*S,A*)>2",
		"not odd(total(*)) or run(*h)==3":        "not odd(total(*)) or run(*H)=3",
		"1=1 and (2=2 and (3=3 or 4=4))":         "1=1 and 2=2 and (3=3 or 4=4)",
		"not (ranks(2,*)>=1 and suits(1,*)!=04)": "not (ranks(2,*)>=1 and suits(1,*)!=4)",
	} {
		if f, err := formula.Parse(typed); err != nil || f.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", typed, f, err, want)
		}
	}
}

func TestNotBindsTighterThanAndThanOr(t *testing.T) {
	for text, want := range map[string]bool{"1=1 or 1=2 and 1=2": true, "not 1=1 and 1=2": false, "not 1=1 or 1=1": true} {
		if f, err := formula.Parse(text); err != nil || f.Eval(0) != want {
			t.Errorf("%s is not %v (%v)", text, want, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"count(1H)>0":      `needs cards such as TH, J*, *S or * where it has "1H"`,
		"count(J*)":        "needs one of = != < <= > >= where it ends",
		"{count(J*)>0":     `needs "}"`,
		"size(*)>1":        `where it has "size"`,
		"ranks(*)>1":       "needs a number",
		"count(*)>1 2":     `"and", "or" or the end`,
		"count(*)>1000000": "from 0 to 9999",
	} {
		if _, err := formula.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v; want %s", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]error{
		strings.Repeat("not ", formula.MaxDepth) + "1=1":          nil,
		strings.Repeat("not ", formula.MaxDepth+1) + "1=1":        formula.ErrTooDeep,
		strings.Repeat("(", 3000):                                 formula.ErrTooDeep,
		strings.Repeat("1=1 or ", formula.MaxComparisons) + "1=1": formula.ErrTooBig,
		strings.Repeat(" ", formula.MaxLength) + "1=1":            formula.ErrTooLong,
	} {
		if _, err := formula.Parse(text); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v, want %v", text, err, want)
		}
	}
}

func plainValue(t formula.Term, hand card.Set) int {
	held, value, run := hand&t.Cards, 0, 0
	for rank := card.Ace; rank <= card.King; rank++ {
		n := (held & card.OfRank(rank)).Len()
		if run++; n == 0 {
			run = 0
		}
		switch {
		case t.Measure == formula.Number:
			value = t.N
		case t.Measure == formula.Count:
			value += n
		case t.Measure == formula.Total:
			value += n * int(rank)
		case t.Measure == formula.Run:
			value = max(value, run)
		case t.Measure == formula.Ranks && n >= t.N:
			value++
		}
	}
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		if t.Measure == formula.Suits && (held&card.OfSuit(suit)).Len() >= t.N {
			value++
		}
	}
	return value
}

func TestMeasuresMatchPlainCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		term, hand := formulatest.Term(t), formulatest.Cards(t)
		if got, want := term.Value(hand), plainValue(term, hand); got != want {
			t.Fatalf("%v of %v is %d, want %d", term, hand, got, want)
		}
	})
}

func TestNotationReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := formulatest.Formula(t, 3)
		if again, err := formula.Parse(f.String()); err != nil || !again.Same(f) {
			t.Fatalf("%v reads back as %v, %v", f, again, err)
		}
	})
}

func FuzzFormula(f *testing.F) {
	f.Add("{not (count(J*,9H)>=1 and odd(total(*S))) or ranks(2,*)<run(10♥)}")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := formula.Parse(text)
		if err != nil {
			return
		}
		first.Eval(card.Deck)
		if again, err := formula.Parse(first.String()); err != nil || !again.Same(first) {
			t.Fatalf("%v reads back as %v, %v", first, again, err)
		}
	})
}
