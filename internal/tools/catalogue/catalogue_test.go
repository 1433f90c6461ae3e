package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"diplomat/internal/message"
	"diplomat/locales"
)

// catalogueWith has one message, whose German is given.
func catalogueWith(german string) map[string]map[string]locales.Entry {
	all := map[string]map[string]locales.Entry{}
	for _, language := range message.Languages {
		all[language] = map[string]locales.Entry{"hand.size": {Text: "{who} has {n, plural, one {# card} other {# cards}}.", File: "table.json"}}
	}
	if all["de"]["hand.size"] = (locales.Entry{Text: german, File: "table.json"}); german == "" {
		delete(all["de"], "hand.size")
	}
	return all
}

func expectProblem(t *testing.T, given string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", given, err, want)
	}
}

func TestAFaultyTranslationIsFound(t *testing.T) {
	for german, want := range map[string]string{
		"{who_dat_cap} gehören {n, number}.": "",
		"":                                   "locales/de/table.json lacks 1, such as hand.size",
		"{who} hat {n, plural, one {eine}":   "hand.size",
		"{who} hat {n, plural, one {eine}}":  "has no other",
		"Jemand hat {n}":                     "leaves out who",
		"d'{who} {n}":                        "apostrophe",
		"<b>{who} {n}":                       "<b> is not closed",
		"{who} {n, date}":                    "only number is known",
		"{n, plural, other {{who, select, other {#}}}}": "inside a select",
	} {
		_, err := checkLanguages(catalogueWith(german))
		expectProblem(t, german, err, want)
	}
}

func TestAFaultyUseIsFound(t *testing.T) {
	kinds, _ := checkLanguages(catalogueWith("{who} {n}"))
	for call, want := range map[string]string{
		`message.New("hand.size", "who", who, "n", 2)`: "",
		`message.New("hand.size", "who", who)`:         "hand.size needs n",
		`f("hand.size", "hand.sighs")`:                 "hand.sighs is not in the catalogue",
		`message.New("foot.size")`:                     "foot.size is not in the catalogue",
		`f()`:                                          "hand.size is never used",
	} {
		sources := fstest.MapFS{
			"a.go":      {Data: []byte("package a\nvar _ = " + call)},
			"a_test.go": {Data: []byte(`package a; var _ = "hand.size"`)},
		}
		expectProblem(t, call, checkSources(sources, kinds), want)
	}
}

func FuzzArguments(f *testing.F) {
	f.Add("{who} has <b>{n, plural, one {# card} other {# cards}}</b>.")
	f.Fuzz(func(t *testing.T, text string) {
		if args, err := argumentsOf(text); err == nil && len(args) > strings.Count(text, "{")+strings.Count(text, "<") {
			t.Errorf("%q has the arguments %v", text, args)
		}
	})
}
