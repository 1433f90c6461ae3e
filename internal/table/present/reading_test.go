package present

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

var names = []string{"Ada", "Jack", "Zoë Ann", "Bot 2"}

func within(text string, start, end int) string {
	return string(utf16.Decode(utf16.Encode([]rune(text))[start:end]))
}

func TestAPlayerIsNamedAnywhere(t *testing.T) {
	for text, to := range map[string]int{
		"Ada, any kings?": 1, "any kings, ada?": 1, "hey Ada do you have a king": 1, "do you, Ada, have a king?": 1,
		"@ada any kings": 1, "does Ada have a king?": 1, "has Ada got any kings": 1, "is Ada holding a king": 1,
		"is there a king in Ada's hand?": 1, "Ada's got a king, right?": 1, "Ada - kings, got any?": 1, "question for Ada: any kings?": 1,
		"Jack, any kings?": 2, "does Jack have a king": 2, "do you have a king, Jack?": 2, "zoë ann: got a king?": 3, "Bot 2, any kings": 4,
	} {
		r := Reading(text, "", 0, names, nil)
		if r.To != to || len(r.Meanings) != 1 || r.Meanings[0].Formula != "count(K*)>=1" || len(Reading(r.Question, "", 0, nil, nil).Meanings) != 1 {
			t.Errorf("%q: %+v", text, r)
		}
	}
	if r := Reading("Jack, queen or king?", "", 0, names, nil); r.To != 0 || len(r.Meanings) != 1 {
		t.Errorf("a card was taken for a player: %+v", r)
	}
	for text, marked := range map[string]string{
		"more kings than Ada?": "Ada", "Bob, any kings?": "Bob, ", "Zoë Ann, any purple kings?": "purple", "does Ada have a purple king": "purple",
		"do you have more hearts than Ada's spades?": "Ada's",
	} {
		if r := Reading(text, "", 0, names, nil); len(r.Meanings) > 0 || within(text, r.Mark.Start, r.Mark.End) != marked {
			t.Errorf("%q: %+v", text, r)
		}
	}
	if r := Reading("Ada, do you have any hea", "", 0, names, nil); !slices.Contains(r.Completions, "Ada, do you have any hearts ") {
		t.Errorf("the completions lose the name: %q", r.Completions)
	}
}

func TestRanksOutsideTheDeckAreWarnedOf(t *testing.T) {
	for text, absent := range map[string]string{
		"any kings?": "kings", "the 7 of hearts": "sevens", "any 7s, 8s or 9s": "sevens or nines", "7, 8 or 9 of clubs?": "sevens or nines",
		"any face cards": "face cards", "is your highest card an ace?": "aces", "{count(3*)>=1}": "threes",
		"any 8s": "", "any cards higher than 3": "", "at least 3 hearts": "", "3 or more cards below 7": "",
		"is your highest card a 10?": "", "are all your cards even?": "", "a run of 3": "",
	} {
		want := ""
		if absent != "" {
			want = "This game's deck has no " + absent + "."
		}
		if r := Reading(text, "", table.EvenRanks, nil, nil); r.Warning != want || len(r.Meanings) != 1 {
			t.Errorf("%q: %+v", text, r)
		}
	}
}

func TestASuggestionKeepsTheCardsThatWereNamed(t *testing.T) {
	for text, want := range map[string]string{
		"any nice black queens?":                "Do you have a black queen?",
		"did you ever see the 7 of clubs?":      "Do you have the 7 of clubs?",
		"what about your wretched smelly jacks": "Do you have a jack?",
		"twice as many hearts as spades?":       "Do you have at least as many hearts as spades?",
		"how many clubs do you have?":           "Do you have at least 2 clubs?",
		"more kings than Ben?":                  "Do you have a king?",
		"any high cards":                        "",
		"lay out your ate of space":             "Lay out the 8 of spades",
		"don't you have a 9?":                   "Do you have a 9?",
		"do you have the other king?":           "Do you have a king?",
	} {
		if got := Reading(text, "", 0, nil, nil).Suggestion; got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAMeaningShowsItsCardsAndItsShape(t *testing.T) {
	for text, want := range map[string][]string{
		"the 7 of hearts, 10c or any kings": {"7 of hearts", "10 of clubs"},
		"2c 3d 4h 5s 6c 7d or 9h":           {"2♣", "3♦", "4♥", "5♠", "6♣", "7♦", "9♥"},
		"a run of 3 hearts":                 nil,
	} {
		m := Reading(text, "", 0, nil, nil).Meanings[0]
		var got []string
		for _, span := range m.Cards {
			got = append(got, within(m.Reading, span.Start, span.End))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q marks %q", m.Reading, got)
		}
	}
	for text, want := range map[string]protocol.Meaning{
		"exactly 2 hearts": {Shape: "exactly", Amount: 2}, "more than 2 clubs": {Shape: "atLeast", Amount: 3}, "no kings": {Shape: "none"},
		"an even number of spades": {Shape: "even"}, "a pair": {Shape: "kind", Amount: 2}, "a king and a queen": {},
	} {
		if m := Reading(text, "", 0, nil, nil).Meanings[0]; m.Shape != want.Shape || m.Amount != want.Amount {
			t.Errorf("%q: %+v", text, m)
		}
	}
}

func TestAReadingIsInItsLanguage(t *testing.T) {
	r := Reading("Ada, ¿tienes un 7 o un 8 rojos?", "es", table.EvenRanks, names, nil)
	if r.To != 1 || len(r.Meanings) != 2 || r.WarningWords.In("es") != "La baraja de esta partida no tiene ningún 7." {
		t.Errorf("%+v", r)
	}
	const text = "Zoë Ann, leg den Pik-König bloß aus"
	r = Reading(text, "de", 0, names, nil)
	if within(text, r.Mark.Start, r.Mark.End) != "bloß" || r.Suggested.Words.In("de") != "Leg den Pik-König aus" {
		t.Errorf("%+v", r)
	}
	if r = Reading("Pierre, as-tu un roi ?", "fr", 0, names, nil); r.ProblemWords.Kind != "reading.stranger" {
		t.Errorf("%+v", r)
	}
}

func TestLengthIsCountedInCharacters(t *testing.T) {
	text := "any ♥" + strings.Repeat("\u2003", 3990) + "or ♠"
	if r := Reading(text, "", 0, nil, nil); len(r.Meanings) != 1 {
		t.Error(r.Problem)
	}
	if r := Reading(text+"  ", "", 0, nil, nil); !strings.Contains(r.Problem, "4000 characters") {
		t.Error(r.Problem)
	}
}

// BenchmarkReading times all that a keystroke costs: the reading, completions and a suggestion.
func BenchmarkReading(b *testing.B) {
	typed := func(text string) (prefixes []string) {
		for end := range len(text) {
			prefixes = append(prefixes, text[:end+1])
		}
		return prefixes
	}
	for name, texts := range map[string][]string{
		"typing":     typed("Do you have any red 5s, black 10s or a pair of queens?"),
		"refused":    {"do you have any good cards higher than 7 or two kings?"},
		"long":       {strings.Repeat("a jack or ", 55) + "a jack"},
		"es typing":  typed("Tienes alguna carta roja mayor que 9 o dos reyes?"),
		"es tangled": {strings.Repeat("reyes o damas rojas y Ada ", 150) + "un as"},
		"es long":    {strings.Repeat("un rey o dos ases y ", 190) + "un as"},
		"tangled":    {strings.Repeat("red 5s or 6s and not 7s or ", 140) + "a king"},
	} {
		b.Run(name, func(b *testing.B) {
			lang, _, named := strings.Cut(name, " ")
			if !named {
				lang = "en"
			}
			for i := 0; b.Loop(); i++ {
				Reading(texts[i%len(texts)], lang, table.EvenRanks, names, nil)
			}
		})
	}
}

func TestAReadingKnowsItsAskerAndALayOut(t *testing.T) {
	g, err := table.ReadGame("players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n1 lay 2 JH yes\n")
	if err != nil {
		t.Fatal(err)
	}
	asker := &Asker{View: g.View(1)}
	const text, meant = "Do you have all the remaining jacks?", "Do you have the jack of spades?"
	if r := Reading(text, "", 0, nil, asker); r.Question != meant || r.Warning == "" || r.LayOut {
		t.Errorf("%+v", r)
	}
	if f, _ := Question(text, "", asker); f.English() != meant {
		t.Errorf("it is asked as %q", f.English())
	}
	if r := Reading(text, "", 0, nil, nil); len(r.Meanings) > 0 || within(text, r.Mark.Start, r.Mark.End) != "remaining" {
		t.Errorf("with no asker: %+v", r)
	}
	for text, want := range map[string]bool{
		"lay out your king of spades": true, "give me your king of spades": true, "layout 7h": true, "lay down the 7 of hearts": true,
		"lay out the last jack": true, "give me your kings": false, "do you have the 7h": false,
	} {
		if r := Reading(text, "", 0, nil, asker); r.LayOut != want || r.Warning != "" || len(r.Meanings) != 1 {
			t.Errorf("%q: %+v", text, r)
		}
	}
	if got := Reading("both one-eyed jacks?", "", 0, nil, nil).Meanings[0].Reading; got != "Do you have both the jack of hearts and the jack of spades?" {
		t.Error(got)
	}
}
