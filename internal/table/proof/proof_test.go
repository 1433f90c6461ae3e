package proof_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/logic/logictest"
	"diplomat/internal/table/proof"
	"diplomat/internal/table/say"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/belief"
	"diplomat/table/bot"
)

func told(p proof.Proof) (text string) {
	for i, step := range p.Steps {
		text += fmt.Sprintf("%d. %v\n", i+1, p.Say(step, say.Roster{Names: []string{"", "Ada", "Bo", "Cy"}, You: 1}))
	}
	return text
}

func TestAProofSaysWhereTheOtherCardsWent(t *testing.T) {
	g, err := table.ReadGame(`players 3
ranks 68T
dealer 3
hand 1 6D,8C,TC,TD
hand 2 6C,8D,TH,TS
hand 3 6H,6S,8H,8S
1 pass
2 pass
3 lay 1 6D yes
3 lay 2 6C yes
3 claim 6
3 pass
1 ask 2 "any black cards higher than 4" yes
1 pass
2 pass
3 lay 1 8C yes
3 lay 2 8D yes
3 claim 8`)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := proof.Of(g.View(1), 2, card.New(10, card.Spades))
	const want = `1. You had the 8 of clubs and the 10 of clubs.
2. Bo held the 8 of spades on claiming the 8s.
3. Ada said yes to “Do you have a black card higher than 4?” By then the 6s had been claimed. Given steps 1 and 2, Ada has the 10 of spades.
`
	if got := told(p); got != want || !slices.Equal(p.Events(), []int{4, 6, 11}) {
		t.Errorf("from events %v:\n%s", p.Events(), got)
	}
}

func randomGame(t *testing.T, dice *rand.Rand) *table.Game {
	g := tabletest.Deal(t, tabletest.Options(dice, 4, 3), dice)
	for n := dice.IntN(30); n > 0 && !g.Over(); n-- {
		action := tabletest.AnyAction(dice, g.View(g.Turn()))
		if dice.IntN(3) == 0 {
			// A bot gets as far as claiming.
			collector, _ := bot.New("counter", dice.Uint64())
			action = collector.Act(g.View(g.Turn()))
		}
		tabletest.Play(t, g, action)
	}
	return g
}

// shown gathers what a step names, and nothing else.
func shown(v table.View, p proof.Proof, step proof.Step) (premises logictest.Premises) {
	premises.Players, premises.Deck = table.Seat(v.Options().Players), v.Options().Ranks.Cards()
	for _, earlier := range step.Uses {
		premises.Marks.Include(p.Steps[earlier].Marks)
	}
	gone := func(i int) card.Set { return append(step.Gone, make([]card.Set, i+1)...)[i] }
	at := v
	for i, index := range step.Events {
		e := v.Events()[index]
		premises.Answers = append(premises.Answers, logictest.Answer{Event: e, Gone: gone(i)})
		if i == 0 {
			at = v.At(index)
		}
	}
	premises.Unheld = gone(0)
	premises.Sizes = map[table.Seat]int{}
	for _, s := range step.Sized {
		premises.Sizes[s] = at.HandSize(s)
	}
	return premises
}

func witnessed(v table.View, step proof.Step, m logic.Mark) bool {
	if step.Kind == proof.OwnHand {
		return m.Seat == v.Seat() && v.Dealt().Has(m.Card) == m.Holds
	}
	e, inHands := v.Events()[step.Events[0]], logic.SnapshotOf(v.At(step.Events[0])).InHands.Has(m.Card)
	if e.Kind == table.Claim {
		return inHands && m == logic.Mark{Seat: e.Seat, Card: card.New(e.Rank, m.Card.Suit()), Holds: true}
	}
	return inHands && e.Kind == table.Lay && m == logic.Mark{Seat: e.Target, Card: e.Card, Holds: e.Yes}
}

func TestWhatAProofShowsIsEnough(t *testing.T) {
	kinds := map[proof.Kind]int{}
	for seed := range uint64(400) {
		dice := rand.New(rand.NewPCG(seed, 0))
		v := randomGame(t, dice).View(1)
		odds, err := belief.Of(v, 0)
		if err != nil {
			t.Fatal(err)
		}
		for c := range (odds.Cards &^ v.Hand()).All() {
			s := tabletest.Other(dice, v)
			p, ok := proof.Of(v, s, c)
			if chance := odds.Chance(c, s); ok != (chance == 0 || chance == 1) || ok && (p.Holds != (chance == 1) || !p.Steps[len(p.Steps)-1].Marks.Contains(p.Mark)) {
				t.Fatalf("seat %d has %v with the chance %v, but the proof is:\n%s\n%s", s, c, chance, told(p), v.Record())
			}
			for i, step := range p.Steps {
				kinds[step.Kind]++
				for m := range step.Marks.Marks() {
					sound := !slices.ContainsFunc(step.Uses, func(earlier int) bool { return earlier >= i })
					if slices.Contains([]proof.Kind{proof.OwnHand, proof.LaidOut, proof.Denied, proof.Claimed}, step.Kind) {
						sound = sound && witnessed(v, step, m)
					} else {
						sound = sound && shown(v, p, step).Force(m)
					}
					if !sound {
						t.Fatalf("step %d does not show %v:\n%s\n%s", i+1, m, told(p), v.Record())
					}
				}
			}
			if text := told(p); strings.Contains(text, " .") || strings.Contains(text, "  ") {
				t.Errorf("a phrase is missing from:\n%s", text)
			}
		}
	}
	if len(kinds) < 9 {
		t.Errorf("some kind of step was never tried: %v", kinds)
	}
}

func TestProofsDependOnTheViewAlone(t *testing.T) {
	for seed := range uint64(8) {
		dice := rand.New(rand.NewPCG(seed, 1))
		g := randomGame(t, dice)
		other := tabletest.Reshuffled(dice, g, 1)
		for c := range g.View(1).Options().Ranks.Cards().All() {
			p, _ := proof.Of(g.View(1), 2, c)
			if q, _ := proof.Of(other.View(1), 2, c); !reflect.DeepEqual(p.Steps, q.Steps) {
				t.Errorf("the proofs tell these apart:\n%s\n%s", g.Record(), other.Record())
			}
		}
	}
}
