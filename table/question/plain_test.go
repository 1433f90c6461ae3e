package question_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"diplomat/internal/message"
	"diplomat/internal/table/language"
	"diplomat/table/question"
)

func ExampleReadIn() {
	f, _ := question.ReadIn("es", "tienes algun rey rojo o el 7 de picas")
	for _, lang := range []string{"es", "fr", "de", "en"} {
		fmt.Println(strings.ReplaceAll(f.In(lang), "\u00a0", " "))
	}
	// Output:
	// ¿Tienes el 7 de picas o un rey rojo?
	// As-tu le 7 de pique ou un roi rouge ?
	// Hast du die Pik-7 oder einen roten König?
	// Do you have the 7 of spades or a red king?
}

var plainLanguages = message.Languages[1:]

func plainQuestions(t testing.TB, lang string) []labelled {
	return labelledIn(t, "plain-"+lang+".txt")
}

func TestPlainQuestions(t *testing.T) {
	for _, lang := range plainLanguages {
		l, _ := language.Named(lang)
		for _, q := range plainQuestions(t, lang) {
			code, isLayOut := strings.CutPrefix(q.label, "lay ")
			if isLayOut {
				q.label = "count(" + code + ")>=1"
			}
			readings := checkLabel(t, lang, q)
			checkReadsBack(t, lang, readings)
			if len(readings) == 1 && readings[0].About().Len() == 1 && l.Demands(q.text) != isLayOut {
				t.Errorf("%q: a lay-out should be %v", q.text, isLayOut)
			}
		}
	}
}

func TestBlindPlainQuestions(t *testing.T) {
	for _, lang := range plainLanguages {
		for _, q := range blindQuestions(t, "blind-"+lang+".tsv") {
			checkReadsBack(t, lang, checkLabel(t, lang, q))
		}
	}
}

func checkReadsBack(t *testing.T, lang string, readings []question.Formula) {
	for _, f := range readings {
		again, err := question.ReadIn(lang, f.In(lang))
		if _, differs := tellingHand(f, again); err != nil || differs {
			t.Errorf("{%v} is worded %q, which reads as {%v}, %v", f, f.In(lang), again, err)
		}
	}
}

func TestHowAQuestionIsTypedMakesNoDifference(t *testing.T) {
	variants := []func(string) string{
		strings.ToUpper, norm.NFD.String,
		strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "è", "e", "à", "a", "œ", "oe", "ö", "oe", "ß", "ss", "ü", "u", "¿", "").Replace,
		strings.NewReplacer(" ", "\u00a0", "'", "’").Replace,
		strings.NewReplacer("'", " ", "-", " ", "?", "").Replace,
		func(text string) string { return "\ufeff  " + text + " 🙂\r\n" },
	}
	for _, lang := range plainLanguages {
		for _, q := range blindQuestions(t, "blind-"+lang+".tsv") {
			for _, variant := range variants {
				checkLabel(t, lang, labelled{variant(q.text), q.label})
			}
		}
	}
}

func TestAnUnknownWordIsNeverSkippedInAnyLanguage(t *testing.T) {
	for _, lang := range plainLanguages {
		for i, q := range plainQuestions(t, lang) {
			words := strings.Fields(q.text)
			words[i%len(words)] = "lila " + words[i%len(words)]
			if f, err := question.ReadIn(lang, strings.Join(words, " ")); err == nil {
				t.Errorf("%q is read as %q", words, f.English())
			}
		}
	}
}

func TestARefusalIsInTheLanguage(t *testing.T) {
	for _, c := range [][3]string{
		{"es", "¿tienes algún rey bonito?", "no se entiende la palabra «bonito»; prueba con «¿Tienes un rey?»"},
		{"es", "¿Cuántas cartas tienes?", "una pregunta que empieza por «Cuántas» no se responde con sí o no"},
		{"es-MX", "{count(K*)>=}", "la fórmula necesita count, total, ranks, suits, run o un número donde tiene «}»"},
		{"fr", "as-tu plus de", "la question est incomplète après « de »"},
		{"de", "hast du nicht einen König", "die Frage lässt sich auf mehrere Arten verstehen: „Hast du einen König?“ oder „Stimmt es, dass du keinen König hast?“"},
		{"it", "hai un re?", `"it" is not one of the languages: en, es, fr, de`},
	} {
		_, err := question.ReadIn(c[0], c[1])
		if got := message.Of(err).In(language.Code(c[0])); strings.ReplaceAll(got, "\u00a0", " ") != c[2] {
			t.Errorf("%q: %s", c[1], got)
		}
	}
}

func TestLimitsRefuseInAnyLanguage(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("un rey o ", 500) + "un as":                   "too long",
		strings.Repeat("(", 40) + "un rey" + strings.Repeat(")", 40): "nested too deeply",
		strings.Repeat("es falso que ", 30) + "tengas un rey":        "nested too deeply",
		strings.Repeat("un rey o dos ases y ", 190) + "un as":        "tangled",
	} {
		if _, err := question.ReadIn("es", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q…: got %.200v, want %q", text, err, want)
		}
	}
}

func FuzzPlainQuestion(f *testing.F) {
	for n, lang := range plainLanguages {
		for i, q := range plainQuestions(f, lang) {
			if i%8 == 0 {
				f.Add(uint8(n), q.text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, n uint8, text string) {
		lang := plainLanguages[int(n)%len(plainLanguages)]
		l, _ := language.Named(lang)
		l.Complete(text)
		if a, named := l.Addressed(text, []string{"Ana", "Rey", "Bot 2"}); named {
			l.Demands(a.Strip(text))
		}
		first, err := question.ReadIn(lang, text)
		if refusal, ok := errors.AsType[*question.NotUnderstoodError](err); ok && refusal.Reason == "" {
			t.Fatal("a refusal has no cause")
		}
		if err != nil {
			return
		}
		// A wording may be too involved to read, but it never reads as something else.
		if again, err := question.ReadIn(lang, first.In(lang)); err == nil {
			if hand, differs := tellingHand(first, again); differs {
				t.Fatalf("{%v} is worded %q, which reads as {%v} (try the hand %v)", first, first.In(lang), again, hand)
			}
		}
	})
}
