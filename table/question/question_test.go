package question_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/table/question"
)

func Example() {
	f, _ := question.Read("any red 5s, black 10s or queens of clubs?")
	hand, _ := card.ParseSet("5H,KS")
	fmt.Println(f.English())
	fmt.Println(f, f.Answer(hand))
	// Output:
	// Do you have a red 5, a black 10 or the queen of clubs?
	// count(5D,5H,TC,TS,QC)>=1 true
}

func ExampleAmbiguousError() {
	_, err := question.Read("red 5s or 6s")
	if ambiguous, ok := errors.AsType[*question.AmbiguousError](err); ok {
		for _, reading := range ambiguous.Readings {
			fmt.Println(reading.English())
		}
	}
	// Output:
	// Do you have a red 5 or a 6?
	// Do you have a red 5 or a red 6?
}

func ExampleNotUnderstoodError() {
	_, err := question.Read("Do you have the duke of hearts?")
	if refusal, ok := errors.AsType[*question.NotUnderstoodError](err); ok {
		fmt.Println(refusal.Word, refusal.Start, refusal.Suggestion)
	}
	// Output: duke 16 Do you have a heart?
}

var setNames = strings.NewReplacer("RED", "*H,*D", "BLACK", "*C,*S", "FACE", "J*,Q*,K*",
	"NUMBER", "2*,3*,4*,5*,6*,7*,8*,9*,T*", "EVEN", "2*,4*,6*,8*,T*", "ODD", "3*,5*,7*,9*")

type labelled struct{ text, label string }

func labelledQuestions(t testing.TB) []labelled {
	return slices.Concat(labelledIn(t, "questions.txt"), labelledIn(t, "talk.txt"), labelledIn(t, "fresh-talk.txt"), labelledIn(t, "blind-talk.txt"))
}

func labelledIn(t testing.TB, name string) (all []labelled) {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	label := ""
	for line := range strings.Lines(string(file)) {
		if text, indented := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "  "); indented {
			all = append(all, labelled{text, label})
		} else {
			label = setNames.Replace(text)
		}
	}
	return all
}

// tellingHand looks for a hand that f and g answer differently, among hands
// of every size and every card alone.
func tellingHand(f, g question.Formula) (card.Set, bool) {
	if f.String() == g.String() {
		return 0, false
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		hand := card.Set(1) << i & card.Deck
		for range i / 53 % 40 {
			hand |= 1 << random.IntN(52)
		}
		if f.Answer(hand) != g.Answer(hand) {
			return hand, true
		}
	}
	return 0, false
}

// blindQuestions were written without sight of the grammar. Each line has a
// question, a tab, and a label as in questions.txt.
func blindQuestions(t *testing.T, name string) (all []labelled) {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if text, label, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			all = append(all, labelled{text, label})
		}
	}
	return all
}

func TestLabelledQuestions(t *testing.T) {
	for _, q := range append(labelledQuestions(t), blindQuestions(t, "blind.tsv")...) {
		checkLabel(t, "en", q)
	}
}

// checkLabel returns the question's readings.
func checkLabel(t *testing.T, lang string, q labelled) []question.Formula {
	got, err := question.ReadIn(lang, q.text)
	switch q.label {
	case "ambiguous":
		if ambiguous, ok := errors.AsType[*question.AmbiguousError](err); ok {
			return ambiguous.Readings
		}
		t.Errorf("%q should have two readings: %s, %v", q.text, got.English(), err)
	case "refused":
		refusal, ok := errors.AsType[*question.NotUnderstoodError](err)
		if !ok {
			t.Errorf("%q should be refused: %s, %v", q.text, got.English(), err)
		} else if _, err := question.Read(refusal.Suggestion); refusal.Suggestion != "" && err != nil {
			t.Errorf("the suggestion for %q is refused: %v", q.text, err)
		}
	default:
		want, labelErr := question.Parse(q.label)
		if err = errors.Join(err, labelErr); err != nil {
			t.Errorf("%q: %v", q.text, err)
		} else if hand, differs := tellingHand(got, want); differs {
			t.Errorf("%q is misread as %q (try the hand %v)", q.text, got.English(), hand)
		} else {
			return []question.Formula{got}
		}
	}
	return nil
}

func TestAnUnknownWordIsNeverSkipped(t *testing.T) {
	for i, q := range labelledQuestions(t) {
		words := strings.Fields(q.text)
		at := i % len(words)
		words[at] = "purple " + words[at]
		if f, err := question.Read(strings.Join(words, " ")); err == nil {
			t.Errorf("%q is read as %q", words, f.English())
		}
	}
}

func TestLimitsRefuse(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("a king or ", 500) + "a queen":                 "too long",
		strings.Repeat("(", 40) + "a king" + strings.Repeat(")", 40):  "nested too deeply",
		strings.Repeat("is it false that ", 30) + "you have a king":   "nested too deeply",
		strings.Repeat("2 kings and ", 70) + "a queen":                "too many parts",
		strings.Repeat("red 5s or 6s and not 7s or ", 140) + "a king": "tangled",
	} {
		if _, err := question.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q…: got %.200v, want %q", text, err, want)
		}
	}
}

func FuzzQuestion(f *testing.F) {
	for i, q := range labelledQuestions(f) {
		if i%4 == 0 {
			f.Add(q.text)
		}
	}
	f.Add("{ranks(2,*)>=1 and not odd(total(*H))}")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := question.Read(text)
		if err != nil {
			return
		}
		if again, err := question.Read(first.English()); err != nil || again.String() != first.String() {
			t.Fatalf("{%v} is written %q, which reads as {%v}, %v", first, first.English(), again, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	questions := labelledQuestions(b)
	for i := 0; b.Loop(); i++ {
		_, _ = question.Read(questions[i%len(questions)].text)
	}
}
