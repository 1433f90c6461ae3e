package language

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/formula/formulatest"
	"diplomat/locales"
)

// shaped are questions whose wording no random formula is likely to have.
var shaped = strings.Split(`are all your cards red; are all your hearts face cards; are all your spades lower than 9; is each of your clubs a 2 or a 9;
is your highest card a king; is your lowest heart from 3 to 6; is one of your lowest cards a spade; is your highest heart higher than your highest spade;
neither a king nor two queens; a king or a queen but not both; a king but no queens; a king or a jack, but no queens; a king and not the 7 of clubs;
a full house; are you missing a suit; are all your cards the same colour; are all your cards the same suit; a king and a queen of the same suit;
more hearts than any other suit; a run of 3 in one suit; between 1 and 3 face cards; 0 or 2 aces; is your total between 20 and 30; all four suits;
a pair; no pair; two pairs; three of a kind; no three of a kind; 5 different ranks; two cards of every suit; exactly 2 cards of some suit;
both red kings; all four aces; all of 2c, 5d and 9h; both 2c and 5d; neither 2c nor 5d; no 2s, 5s or 9s; {count(2C)=1}; {count(2C,5D)=0}; a run of 3 hearts;
no kings and a queen; none of 2c, 5d and 9h`, ";")

func addKindsOf(m message.Message, kinds map[string]bool) {
	kinds[m.Kind] = true
	for _, arg := range m.Args {
		if inner, ok := arg.(message.Message); ok {
			addKindsOf(inner, kinds)
		}
	}
}

var (
	illWorded  = regexp.MustCompile(`[{}<]|question\.|  | [,)]|\( |,,|\b(true|false|other|the|of|and|you|cards?)\b`)
	wholeAsked = regexp.MustCompile(`^¿?\p{Lu}.*\?$`)
)

// No two formulas may share a wording, and one that a language can read must mean the same there.
func TestEveryKindOfFormulaIsWordedInEachLanguage(t *testing.T) {
	used, wordedAs := map[string]bool{}, map[string]formula.Formula{}
	check := func(t interface{ Fatalf(string, ...any) }, f formula.Formula) {
		words := Words(f)
		addKindsOf(words, used)
		if words.String() != InEnglish(words) {
			t.Fatalf("the engine words %q as %q", words, InEnglish(words))
		}
		for _, name := range message.Languages[1:] {
			text := words.In(name)
			if illWorded.MatchString(text) || !wholeAsked.MatchString(text) {
				t.Fatalf("%q is worded %q", words, text)
			}
			if other, taken := wordedAs[text]; taken && !other.Same(f) {
				t.Fatalf("{%v} and {%v} are both worded %q", f, other, text)
			}
			wordedAs[text] = f
			if again := languages[name]().only(text, &reader{steps: wordingSteps}); again != nil && !sameOnSomeHands(f, *again) {
				t.Fatalf("{%v} is worded %q, which reads as {%v}", f, text, again)
			}
		}
	}
	for _, text := range shaped {
		readings, err := Read(English, text, nil)
		if err != nil {
			t.Fatal(text, err)
		}
		check(t, readings[0])
	}
	for _, depth := range []int{0, 0, 1, 2} {
		rapid.Check(t, func(t *rapid.T) { check(t, formulatest.Formula(t, depth)) })
	}
	entries, _ := locales.Read(message.English)
	for kind, entry := range entries {
		if entry.File == "table-question.json" && !used[kind] && kind != "question.layOut" {
			t.Errorf("no question had %s", kind)
		}
	}
}

// A plain question counts some cards, or joins two such counts.
func TestAPlainReadingReadsBackInEachLanguage(t *testing.T) {
	count := rapid.Custom(func(t *rapid.T) formula.Formula {
		op := rapid.SampledFrom([]formula.Op{formula.AtLeast, formula.AtLeast, formula.Equal, formula.Less, formula.AtMost, formula.More}).Draw(t, "op")
		return formula.Compare(formula.CountOf(formulatest.Cards(t)), op, formula.Num(rapid.SampledFrom([]int{1, 0, 1, 2, 3, 4}).Draw(t, "n")))
	})
	noun := rapid.Custom(func(t *rapid.T) formula.Formula {
		nouns := slices.DeleteFunc(slices.Clone(blocks()), block.bounded)
		f := count.Draw(t, "count")
		f.Left.Cards = rapid.SampledFrom(nouns).Draw(t, "noun").cards
		return f
	})
	check := func(t *rapid.T, f formula.Formula) {
		for _, name := range message.Languages[1:] {
			text := Words(f).In(name)
			if readings, err := Read(languages[name](), text, nil); len(readings) != 1 || !sameOnSomeHands(f, readings[0]) {
				t.Fatalf("{%v} is worded %q, which reads as %v, %v", f, text, readings, err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) { check(t, count.Draw(t, "count")) })
	rapid.Check(t, func(t *rapid.T) {
		check(t, formula.Join(formula.And+formula.Op(rapid.IntRange(0, 1).Draw(t, "joint")), noun.Draw(t, "a"), noun.Draw(t, "b")))
	})
}

func TestAStoredQuestionKeepsTheShapeOfItsText(t *testing.T) {
	f := formula.None(black)
	for text, want := range map[string]string{
		"are all your cards red?": "Are all your cards red?", "tu n'as que du rouge ?": "Are all your cards red?",
		"": "Do you have no black cards?", "are all your cards black?": "Do you have no black cards?",
	} {
		if got := Write(AsTyped(f, text)); got != want {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func TestEveryCompletionLeadsOn(t *testing.T) {
	for _, c := range [][3]string{
		{"es", "tie", "¿Tienes algún "}, {"es", "tienes algun co", "tienes algun corazón "}, {"es", "¿Tienes el rey de ", "¿Tienes el rey de picas "},
		{"fr", "as tu u", "As-tu un "}, {"fr", "tu as une ", "tu as une dame "}, {"fr", "as-tu au moins deux ", "as-tu au moins deux cœurs "},
		{"de", "hast du einen ko", "hast du einen König "}, {"de", "Hast du mehr Herz ", "Hast du mehr Herz als "},
	} {
		if got := languages[c[0]]().Complete(c[1]); !slices.Contains(got, c[2]) {
			t.Errorf("%q: %q", c[1], got)
		}
	}
}

func TestAPlayerIsNamedInEachLanguage(t *testing.T) {
	names := []string{"Ada", "Rey", "Zoë Ann", "Jugador 4"}
	for _, c := range []struct {
		lang, text string
		to         int
	}{
		{"es", "Ada, ¿tienes un rey?", 1}, {"es", "¿ada tienes un rey?", 1}, {"es", "oye Ada, un rey?", 1}, {"es", "¿Tienes un rey, Zoe Ann?", 3},
		{"es", "¿Tiene Ada un rey?", 1}, {"es", "Rey, ¿tienes un rey?", 2}, {"es", "tienes un rey", 0}, {"es", "Jugador 4: dame tus reyes", 4},
		{"fr", "Ada a-t-elle un roi ?", 1}, {"fr", "est-ce que Ada a un roi", 1}, {"fr", "@ada t'as un roi", 1}, {"fr", "t'as un roi ada ?", 1},
		{"de", "Hat Ada einen König?", 1}, {"de", "Zoë Ann - hast du einen König", 3}, {"de", "hey Ada, König?", 1},
	} {
		l, text, to := languages[c.lang](), c.text, 0
		if a, named := l.Addressed(text, names); named {
			text, to = a.Strip(text), a.Index+1
		}
		if readings, err := Read(l, text, nil); to != c.to || len(readings) != 1 || readings[0].String() != "count(K*)>=1" {
			t.Errorf("%q is %q for %d: %v, %v", c.text, text, to, readings, err)
		}
	}
	for _, text := range []string{"tienes un rey y Ada una dama", "tienes más reyes que Ada"} {
		l := languages["es"]()
		if a, named := l.Addressed(text, names); named {
			text = a.Strip(text)
		}
		if readings, err := Read(l, text, nil); err == nil {
			t.Errorf("%q is read as %v", text, readings)
		}
	}
}

func sameOnSomeHands(f, g formula.Formula) bool {
	return f.Same(g) || sameOnHands(f, g, rand.New(rand.NewPCG(1, 2)))
}
