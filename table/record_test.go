package table_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"diplomat/table"
)

func TestBadRecordsNameTheLineAndCause(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(hands, from, to, 1) }
	for record, want := range map[string]string{
		"":                                    `line 1: the header ends without a "players" line`,
		changed("players 3", "players 2"):     "line 1: two cannot play",
		changed("JQK", "JQX"):                 `line 2: "X" is not a rank`,
		changed("dealer 3", "dealer 7"):       "line 3: the dealer must be",
		changed("dealer 3", ""):               `without a "dealer" line`,
		changed("JH,", "JC,"):                 "line 5: the jack of clubs is dealt twice",
		changed("JH,", "2H,"):                 "line 5: the 2 of hearts is not in this game's deck",
		changed("JH,", ""):                    "line 5: an equal deal puts 4 cards here, not 3",
		changed("hand 3", "hand 4"):           "line 6: there is no seat 4",
		changed("hand 3", "hand 2"):           `line 6: "hand 2" was already given on line 5`,
		changed("hand 3", "# hand 3"):         `without a "hand 3" line`,
		hands + "laid-out vanish":             "line 7: laid-out is stay or return",
		hands + "1 pass\nsets up":             "line 8: this line belongs before",
		hands + "1 lay 2 JH":                  "line 7: the line must end with its answer",
		hands + "1 lay 2 JH no":               "line 7: the answer is false",
		hands + "1 ask 2 {count(K*)>1} yes":   "line 7: the answer is false",
		hands + "1 ask 2 any kings yes":       "line 7: a question is a formula in braces",
		hands + `1 ask 2 "any wombats?" no`:   "line 7: ",
		hands + "1 lay 2 JS no\n1 pass":       "line 8: it is seat 2's turn",
		hands + "1 fold":                      `line 7: "fold" is not an action`,
		"players 5\nranks JQK\ndealer 1\n":    `without a "table" line`,
		hands + "\n\n# nothing\n9999999 pass": "line 10: it is seat 1's turn",
	} {
		if _, err := table.ReadGame(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	messy := "\ufeff# Friday\r\n" + strings.NewReplacer(
		"\n", "  \r\n\r\n", "JH yes", "j♥ YES # lucky", "players", "Players ", `"Do`, "“Do", `?"`, "?”", "claim J", "CLAIM\tj", "QC,KS", "qc, k♠",
	).Replace(sample)
	if got := read(t, messy).Record(); got != sample {
		t.Errorf("got\n%s", got)
	}
}

func TestTheFormulaDecidesAndWordsStayWords(t *testing.T) {
	g, a := read(t, hands), action(t, "ask 2 {count(JH)=1}")
	a.Text = "no \"jacks\" #1 {x}\n1 claim J\r\" no"
	if _, err := g.Play(1, a); err != nil {
		t.Fatal(err)
	}
	events := read(t, g.Record()).View(1).Events()
	if len(events) != 1 || !events[0].Yes || events[0].Text != `no "jacks" #1 {x} 1 claim J " no` {
		t.Errorf("got %v", events)
	}
}

func TestAViewRefusesWhatItsOwnCardsDisprove(t *testing.T) {
	const view = "players 3\nranks JQK\ndealer 1\nhand 1 JC,JD,QC,KS\n"
	for event, want := range map[string]string{
		"2 lay 1 JC no":  "the answer is false",
		"2 lay 3 JC yes": "seat 3 cannot hold the jack of clubs",
		"2 claim K":      "the king of spades",
	} {
		if _, err := table.ReadView(view+event, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", event, err)
		}
	}
}

// The file was written by the first release. It must never be changed.
func TestARecordFromTheFirstReleaseStillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/release-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	if v := read(t, string(text)).View(table.Spectator); !slices.Equal(v.Winners(), []table.Seat{3}) || len(v.Events()) != 13 {
		t.Errorf("winners %v after %d events", v.Winners(), len(v.Events()))
	}
}

func FuzzTableRecord(f *testing.F) {
	f.Add(sample)
	f.Add(hands + "laid-out return\nsets up\n1 ask 2 \"any kings?\" yes # so\n1 ask 3 {odd(total(*))} no")
	f.Add("players 3\nranks K\ndealer 1\nhand 1 KC\ntable KS\n2 lay 3 KH yes\n2 lay 1 KC yes\n2 claim K")
	f.Fuzz(func(t *testing.T, text string) {
		v, err := table.ReadView(text, 1)
		if err != nil {
			return
		}
		again, err := table.ReadView(v.Record(), 1)
		if err != nil || again.Record() != v.Record() {
			t.Fatalf("%v\n%s", err, v.Record())
		}
	})
}
