package puzzle

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/logic/logictest"
	"diplomat/table"
	"diplomat/table/question"
)

// given returns what a solver knows before any clue, from the puzzle's record alone.
func given(t *testing.T, p *Puzzle) (premises logictest.Premises, clues []logictest.Answer) {
	made, err := p.Game()
	if err != nil {
		t.Fatal(err)
	}
	v, err := table.ReadView(made.Record(), Solver)
	if err != nil {
		t.Fatal(err)
	}
	premises = logictest.Premises{Players: table.Seat(v.Options().Players), Deck: v.Options().Ranks.Cards() &^ v.Table(), Sizes: map[table.Seat]int{}}
	premises.Marks.Has[Solver], premises.Marks.Lacks[Solver] = v.Hand(), premises.Deck&^v.Hand()
	for s := Solver; s <= premises.Players; s++ {
		premises.Sizes[s] = v.HandSize(s)
	}
	for _, e := range v.Events() {
		if e.Kind == table.Ask {
			clues = append(clues, logictest.Answer{Event: e, Gone: v.Table()})
		}
	}
	return premises, clues
}

// checkByBruteForce shows that each step is forced. As the steps place every
// card, that also shows that only one deal fits.
func checkByBruteForce(t *testing.T, p *Puzzle) {
	premises, clues := given(t, p)
	steps, err := p.Steps()
	if err != nil {
		t.Fatal(err)
	}
	var used []int
	joint := false
	for _, step := range steps {
		m := step.Marks.First()
		premises.Answers = nil
		for _, i := range step.Clues {
			premises.Answers = append(premises.Answers, clues[i])
		}
		if !premises.Force(m) || len(step.Clues) > 2 {
			t.Fatalf("%s: %v does not follow from clues %v", p.Code(), m, step.Clues)
		}
		joint = joint || len(step.Clues) > 1 && !slices.ContainsFunc(clues, func(alone logictest.Answer) bool {
			premises.Answers = []logictest.Answer{alone}
			return !premises.Allow(m.Opposite())
		})
		premises.Marks.Add(m)
		used = append(used, step.Clues...)
	}
	slices.Sort(used)
	if !slices.Equal(premises.Marks.Has[1:len(p.Hands)+1], p.Hands) || len(slices.Compact(used)) != len(clues) || len(clues) > MostClues || joint != (p.Level >= 3) {
		t.Errorf("%s: placed %v, with %d clues of which %v are used, and joint is %v", p.Code(), premises.Marks.Has, len(clues), slices.Compact(used), joint)
	}
	for _, c := range clues {
		read, err := question.Read(c.Text)
		if err != nil || read.String() != c.Question.String() || len(strings.Fields(c.Text)) > 12 || p.Level > 1 && (c.Question.About()&p.Hidden()).Len() < 2 {
			t.Errorf("%s has the clue %q (%v)", p.Code(), c.Text, err)
		}
	}
}

func TestEveryStepIsForced(t *testing.T) {
	checkByBruteForce(t, First())
	for level := Level(1); level <= Levels; level++ {
		for seed := range uint64(2 * (Levels + 1 - level)) {
			p := Make(level, seed)
			checkByBruteForce(t, p)
			if again, err := Parse(strings.ToUpper(p.Code())); err != nil || again.Code() != p.Code() {
				t.Errorf("%s reads back as %v, %v", p.Code(), again, err)
			}
		}
	}
}

func TestHintsLeadFromAnyTrueMarksToTheAnswer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for day := range 21 {
		p, _ := Daily(firstDay.AddDate(0, 0, day))
		var marks logic.Grid
		for c := range p.Hidden().All() {
			if s := table.Seat(2 + dice.IntN(len(p.Hands)-1)); dice.IntN(5) == 0 {
				marks.Add(logic.Mark{Seat: s, Card: c, Holds: p.hand(s).Has(c)})
			}
		}
		for step, ok := p.Hint(marks); ok; step, ok = p.Hint(marks) {
			text := step.Say(p.Roster())
			if p.Wrong(step.Marks) != (logic.Grid{}) || strings.Contains(text.String(), " .") || !strings.Contains(text.String(), step.Marks.First().Card.Rank().Name()) {
				t.Fatalf("%s: %v", p.Code(), text)
			}
			marks.Include(step.Marks)
		}
		if _, faulty := p.Check(marks); faulty || marks.Placed() != p.Hidden() {
			t.Errorf("%s: the hints stop at %v", p.Code(), marks)
		}
	}
}

func TestAWrongAnswerIsShownTheClueThatItBreaks(t *testing.T) {
	p, swapped := First(), card.SetOf(card.New(card.Jack, card.Diamonds), card.New(card.Queen, card.Diamonds))
	var marks logic.Grid
	marks.Has[2], marks.Has[3] = p.hand(2)^swapped, p.hand(3)^swapped
	fault, _ := p.Check(marks)
	if got := p.SayFault(fault, marks).String(); got != "That breaks clue 4: with that hand, Bo would have said no." {
		t.Error(got)
	}
}

func TestDatesKeepTheirPuzzles(t *testing.T) {
	codes := strings.Fields(dailies)
	sum := sha256.New()
	// Eight rounds of the table, one for each order of the suits.
	for day := range 8 * len(codes) {
		date := firstDay.AddDate(0, 0, day-len(codes))
		p, err := Daily(date)
		if want := [...]Level{5, 1, 2, 3, 3, 4, 4}[date.Weekday()]; err != nil || p.Level != want {
			t.Fatalf("%v: %v, %v", date, p, err)
		}
		fmt.Fprintln(sum, p.Hands)
		for _, c := range p.clues {
			q := c.question()
			fmt.Fprintln(sum, c.seat, q.Eval(p.hand(c.seat)), uint64(q.About()), c.shape, c.n)
		}
		// Each line of the table is solved in one of its rounds.
		if day%len(codes)%8 == day/len(codes) {
			if _, err := p.Steps(); err != nil {
				t.Errorf("%v: %v", date, err)
			}
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != "e86db520cebfcbca" {
		t.Errorf("some date's puzzle has changed: the sum is %s", got)
	}
}

func TestALinkKeepsItsPuzzle(t *testing.T) {
	sample, err := os.ReadFile("testdata/codes-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for entry := range strings.SplitSeq(strings.TrimSpace(string(sample)), "\n\n") {
		code, _, _ := strings.Cut(entry, "\n")
		p, err := Parse(code)
		if err != nil {
			t.Fatal(err)
		}
		if got := described(p); got != entry {
			t.Errorf("got\n%s\nwant\n%s", got, entry)
		}
	}
}

func described(p *Puzzle) string {
	text := fmt.Sprint(p.Code(), "\n", p.Hands)
	for _, c := range p.clues {
		text += fmt.Sprintf("\n%d {%v}", c.seat, c.question())
	}
	return text
}

func FuzzCode(f *testing.F) {
	for _, code := range strings.Fields(dailies)[:7] {
		f.Add(code)
		f.Add(code[:len(code)-5])
	}
	f.Fuzz(func(t *testing.T, code string) {
		p, err := Parse(code)
		if err != nil {
			return
		}
		steps, _ := p.Steps()
		for _, step := range steps {
			if p.Wrong(step.Marks) != (logic.Grid{}) {
				t.Fatal(step.Say(p.Roster()))
			}
			_ = step.Say(p.Roster())
		}
		if _, err := p.Game(); err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkMake(b *testing.B) {
	for level := Level(1); level <= Levels; level++ {
		b.Run(fmt.Sprint("level", level), func(b *testing.B) {
			var took []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				Make(level, seed)
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
		})
	}
}
