package bot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
	"diplomat/table/question"
)

var levels = []string{"easy", "medium", "hard", "sharp"}

func newBot(t testing.TB, name string, seed uint64) bot.Bot {
	t.Helper()
	b, err := bot.New(name, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestGamesAmongBotsEndByClaimsAndCanBeFollowed(t *testing.T) {
	for _, name := range bot.Names()[1:] {
		for seed := range uint64(12) {
			dice := rand.New(rand.NewPCG(seed, 0))
			o := tabletest.Options(dice, 3+int(seed%6), []int{13, 13, 5, 4, 3, 3, 2}[seed%7])
			o.Questions = []int{0, 100, 1}[seed%3]
			g := tabletest.Deal(t, o, dice)
			for !g.Over() {
				v := g.View(g.Turn())
				if e := tabletest.Play(t, g, newBot(t, name, seed*10+uint64(v.Seat())).Act(v)); e.Kind == table.Ask {
					requirePlain(t, e, v.Asked()+1)
				} else if e.Kind == table.Pass {
					t.Fatalf("%s passed\n%s", name, g.Record())
				}
			}
			if g.View(1).Stalemate() {
				t.Errorf("%s: stalemate\n%s", name, g.Record())
			}
		}
	}
}

func requirePlain(t *testing.T, e table.Event, number int) {
	t.Helper()
	read, err := question.Read(e.Text)
	if err != nil || read.String() != e.Question.String() || strings.Contains(e.Text, "{") || len(strings.Fields(e.Text)) > 20 || strings.Contains(e.Text, "at most") || number > 6 {
		t.Fatalf("question %d of the turn: %v (%v)", number, e, err)
	}
}

func TestNoBotCanSeeAnotherHand(t *testing.T) {
	for _, name := range bot.Names() {
		dice := rand.New(rand.NewPCG(3, 0))
		g, b, differed := tabletest.Deal(t, table.Options{Players: 4}, dice), newBot(t, name, 1), 0
		for range 25 {
			seat := g.Turn()
			other, action := tabletest.Reshuffled(dice, g, seat), b.Act(g.View(seat))
			if got := newBot(t, name, 1).Act(other.View(seat)); got.String() != action.String() {
				t.Fatalf("%s: %v became %v", name, action, got)
			}
			if other.Record() != g.Record() {
				differed++
			}
			tabletest.Play(t, g, action)
		}
		if differed < 20 {
			t.Errorf("%s: only %d deals were reshuffled", name, differed)
		}
	}
}

func TestLevelsUnderstandAnyQuestion(t *testing.T) {
	// A total of 28 can only be a 2 and two kings.
	v, err := table.ReadView(`players 4
ranks 2QK
dealer 4
hand 1 QC,KC,KD
1 ask 2 {total(*)=28} yes
`, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range levels {
		if a := newBot(t, name, 1).Act(v); a.Kind != table.Lay || a.Target != 2 || a.Card.Rank() != card.King {
			t.Errorf("%s: %v", name, a)
		}
	}
}

func TestAnyBudgetGivesALegalActionAmidHardQuestions(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 0))
	g := tabletest.Deal(t, table.Options{Players: 4}, dice)
	for range 100 {
		total := formula.Term{Measure: formula.Total, Cards: card.Deck & card.Set(dice.Uint64())}
		tabletest.Play(t, g, tabletest.Ask(tabletest.Other(dice, g.View(1)), formula.Compare(total, formula.More, formula.Num(45))))
	}
	for _, name := range levels {
		for _, nodes := range []int{1, 0} {
			b, g := newBot(t, name, 1), g.Clone()
			b.Nodes = nodes
			for range 10 {
				tabletest.Play(t, g, b.Act(g.View(g.Turn())))
			}
		}
	}
}

func TestEasyForgetsAndMediumDoesNot(t *testing.T) {
	const seen = "players 3\nranks JQK\nlaid-out return\ndealer 1\nhand 1 JC,JD,JH,QC\n2 lay 3 JS yes\n2 pass\n3 pass\n"
	recalls := func(name string, rounds int) (times int) {
		v, err := table.ReadView(seen+strings.Repeat("1 pass\n2 pass\n3 pass\n", rounds), 1)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(100) {
			if newBot(t, name, seed).Act(v).String() == "lay 3 JS" {
				times++
			}
		}
		return times
	}
	if fresh, stale, medium := recalls("easy", 0), recalls("easy", 20), recalls("medium", 20); fresh < stale+15 || medium != 100 {
		t.Errorf("of 100: easy recalls %d at once and %d later, medium %d", fresh, stale, medium)
	}
}

func TestCounterHearsRequestsButNotQuestions(t *testing.T) {
	const start = "players 4\nranks JQK\ndealer 1\nhand 1 JC,JD,JH\n2 lay 3 JS no\n"
	for more, want := range map[string]int{"3 lay 2 JS no\n4 pass": 40, "3 ask 2 {count(JS)>=1} no\n4 pass": 20} {
		v, err := table.ReadView(start+more, 1)
		if err != nil {
			t.Fatal(err)
		}
		right := 0
		for seed := range uint64(40) {
			if newBot(t, "counter", seed).Act(v).String() == "lay 4 JS" {
				right++
			}
		}
		if right < want-8 || right > want+8 {
			t.Errorf("after %q it is right %d times in 40", more, right)
		}
	}
}

func TestALyingHostStillGetsLegalActions(t *testing.T) {
	for seed := range uint64(60) {
		dice := rand.New(rand.NewPCG(seed, 7))
		v := tabletest.Deal(t, tabletest.Options(dice, 3+dice.IntN(3), 2+dice.IntN(3)), dice).View(1)
		deck := v.Options().Ranks.Cards()
		for i := 0; i < 40 && !v.Over(); i++ {
			for _, name := range bot.Names() {
				if a := newBot(t, name, seed).Act(v); v.Turn() == 1 && v.Check(a) != nil {
					t.Fatalf("%s: %v\n%s", name, a, v.Record())
				}
			}
			lie := tabletest.Ask(tabletest.Other(dice, v), tabletest.Question(dice, deck, dice.IntN(2)))
			if dice.IntN(2) == 0 {
				lie = table.Action{Kind: table.Lay, Target: lie.Target, Card: deck.Cards()[dice.IntN(deck.Len())]}
			}
			if next, err := v.After(table.Event{Seat: v.Turn(), Action: lie, Yes: dice.IntN(2) == 0}); err == nil {
				v = next
			}
		}
	}
}
