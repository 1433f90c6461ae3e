package advice_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/belief"
)

const record = `players 4
ranks TJQK
dealer 4
hand 1 JC,JD,JH,QC
hand 2 TC,KC,KD,KH
hand 3 TD,TH,QD,KS
hand 4 TS,JS,QH,QS
1 ask 3 {count(T*)>=1} yes
1 ask 2 {count(JS)=0} yes
1 ask 3 {count(JS)=0} yes
1 ask 3 {count(KS)=1} yes
1 lay 2 JS no
2 lay 3 KS yes
2 claim K
`

func read(t *testing.T) *table.Game {
	t.Helper()
	g, err := table.ReadGame(record)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestProofByElimination(t *testing.T) {
	if events, ok := advice.Proof(read(t).View(1).At(4), card.New(card.Jack, card.Spades), 4); !ok || !slices.Equal(events, []int{1, 2}) {
		t.Errorf("got %v, %v", events, ok)
	}
}

func randomGame(t *testing.T, dice *rand.Rand) *table.Game {
	g := tabletest.Deal(t, tabletest.Options(dice, 4, 4), dice)
	for n := 0; n < 14 && !g.Over(); n++ {
		tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))
	}
	return g
}

func TestEveryCertaintyHasAProofWithNothingToSpare(t *testing.T) {
	for seed := range uint64(10) {
		v := randomGame(t, rand.New(rand.NewPCG(seed, 0))).View(1)
		odds, err := belief.Of(v, 0)
		if err != nil {
			t.Fatal(err)
		}
		for c := range odds.Cards.All() {
			chance := odds.Chance(c, 2)
			events, ok := advice.Proof(v, c, 2)
			if ok != (chance == 0 || chance == 1) {
				t.Fatalf("%v has the chance %v, but proved is %v\n%s", c, chance, ok, v.Record())
			}
			for spared := -1; ok && spared < len(events); spared++ {
				heed := func(i int) bool { return slices.Contains(events, i) && slices.Index(events, i) != spared }
				if few, _ := deduce.GatherSome(v, heed).Odds(deduce.DefaultNodes); (few.Chance[c][2] == chance) != (spared < 0) {
					t.Fatalf("%v: %v without number %d\n%s", c, events, spared, v.Record())
				}
			}
		}
	}
}

func TestAidsDependOnTheViewAlone(t *testing.T) {
	aids := func(v table.View) (all []any) {
		odds, err := belief.Of(v, 0)
		if err != nil {
			t.Fatal(err)
		}
		for c := range odds.Cards.All() {
			events, _ := advice.Proof(v, c, v.Seat()%4+1)
			all = append(all, events)
		}
		return append(all, odds)
	}
	differed := 0
	for seed := range uint64(8) {
		dice := rand.New(rand.NewPCG(seed, 1))
		g := randomGame(t, dice)
		other := tabletest.Reshuffled(dice, g, g.Turn())
		if !reflect.DeepEqual(aids(g.View(g.Turn())), aids(other.View(g.Turn()))) {
			t.Errorf("the aids tell these apart:\n%s\n%s", g.Record(), other.Record())
		}
		if g.Record() != other.Record() {
			differed++
		}
	}
	if differed < 6 {
		t.Errorf("only %d deals were reshuffled", differed)
	}
}
