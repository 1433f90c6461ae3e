package table_test

import (
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/table"
)

const hands = `players 3
ranks JQK
dealer 3
hand 1 JC,JD,QC,KS
hand 2 JH,QD,QH,KC
hand 3 JS,QS,KD,KH
`

const jacksTaken = "1 lay 2 JH yes\n1 lay 3 JS yes\n1 claim J\n"

func read(t *testing.T, record string) *table.Game {
	t.Helper()
	g, err := table.ReadGame(record)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func action(t *testing.T, line string) table.Action {
	t.Helper()
	a, err := table.ParseAction(line)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestRulings(t *testing.T) {
	for name, c := range map[string]struct{ before, event string }{
		"a bluff":                            {"", "1 lay 2 JC no"},
		"a known answer":                     {"1 ask 2 {count(J*)=1} yes", "1 ask 2 {count(J*)=1} yes"},
		"a laid-out card is not in the hand": {"1 lay 2 JH yes", "1 ask 2 {count(J*)>=1} no"},
		"a face-down card can be requested":  {jacksTaken, "1 lay 2 JH no"},
		"anyone may use what stays":          {"1 lay 2 QD yes\n1 lay 3 QS yes\n1 pass\n2 lay 1 QC yes", "2 claim Q"},
		"a pass returns cards":               {"laid-out return\n1 lay 2 JH yes\n1 pass\n2 pass", "3 lay 2 JH yes"},
		"a no returns cards":                 {"laid-out return\n1 lay 2 JH yes\n1 lay 2 JS no\n2 pass", "3 ask 2 {count(*)=4} yes"},
		"an empty hand plays and is asked": {
			"1 lay 2 JH yes\n1 lay 2 QD yes\n1 lay 2 QH yes\n1 lay 2 KC yes\n1 ask 2 {count(*)>0} no", "2 lay 3 JS yes",
		},
	} {
		if got := read(t, hands+c.before+"\n"+c.event).View(1).Events(); got[len(got)-1].String() != c.event {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestRefusalsSayWhyAndChangeNothing(t *testing.T) {
	for _, c := range []struct{ before, action, want string }{
		{"", "lay 1 JH", "cannot ask yourself"},
		{"", "ask 4 {1=1}", "there is no seat 4"},
		{"", "lay 2 9H", "the 9 of hearts is not in this game's deck"},
		{"", "claim 9", "the 9s are not in this game's deck"},
		{"", "claim J", "you lack the jack of hearts and the jack of spades"},
		{"1 lay 2 JH yes", "lay 3 JH", "already on the table"},
		{"sets up\n" + jacksTaken, "lay 2 JH", "the jacks have already been claimed"},
		{jacksTaken, "claim J", "you lack the jack of clubs, the jack of diamonds, the jack of hearts and the jack of spades"},
		{"1 lay 2 JH yes\n1 lay 3 JS yes\n1 lay 3 QD no", "claim J", "it is seat 2's turn"},
	} {
		g := read(t, hands+c.before)
		before := g.Record()
		_, err := g.Play(1, action(t, c.action))
		if err == nil || !strings.Contains(err.Error(), c.want) || g.Record() != before {
			t.Errorf("%s: got %v, want %q", c.action, err, c.want)
		}
		if seen := g.View(1).Check(action(t, c.action)); seen == nil || !strings.Contains(seen.Error(), c.want) {
			t.Errorf("%s: the view says %v", c.action, seen)
		}
	}
}

func TestOnlyQuestionsCountTowardsTheLimit(t *testing.T) {
	dealt := read(t, hands)
	options := dealt.View(1).Options()
	options.Questions = 1
	g, err := table.New(options, []card.Set{dealt.Hand(1), dealt.Hand(2), dealt.Hand(3)})
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range []string{"lay 2 JH", "ask 2 {1=1}", "ask 2 {1=1}", "lay 3 JS", "claim J", "pass", "ask 1 {1=1}"} {
		if _, err := g.Play(g.Turn(), action(t, line)); (err != nil) != (i == 2) {
			t.Errorf("action %d, %s: %v", i+1, line, err)
		}
	}
}

func TestStalemateCountsTurnsFromTheLastClaim(t *testing.T) {
	for before, winners := range map[string][]table.Seat{"": {1, 2, 3}, "1 pass\n2 pass\n3 pass\n" + jacksTaken: {1}} {
		g, turns := read(t, hands+before), 0
		for ; !g.Over(); turns++ {
			if _, err := g.Play(g.Turn(), table.Action{}); err != nil {
				t.Fatal(err)
			}
		}
		if v := g.View(table.Spectator); turns != 150 || !v.Stalemate() || !slices.Equal(v.Winners(), winners) {
			t.Errorf("%d turns, winners %v", turns, v.Winners())
		}
	}
}

func TestLeftoverCardsNeverReturn(t *testing.T) {
	g := read(t, "players 3\nranks K\nlaid-out return\ndealer 1\nhand 1 KC\nhand 2 KD\nhand 3 KH\ntable KS\n2 lay 3 KH yes\n2 pass")
	if got := g.View(1).Table().String(); got != "KS" {
		t.Errorf("the table has %s", got)
	}
}

func TestOptionsThatCannotBePlayed(t *testing.T) {
	for want, o := range map[string]table.Options{
		"each would know the other's hand": {Players: 2},
		"3 to 8 players, not 9":            {Players: 9},
		"4 cards are too few":              {Players: 5, Ranks: table.RanksOf(card.Ace)},
		"the dealer must be":               {Players: 3, Dealer: 4},
	} {
		if err := o.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPresets(t *testing.T) {
	for text, want := range map[string]string{"All": "A23456789TJQK", "even": "2468T", "odd": "3579", "faces": "JQK", "k, 10 a": "ATK"} {
		if got, err := table.ParseRanks(text); err != nil || got.String() != want {
			t.Errorf("%s is %v, %v", text, got, err)
		}
	}
}
