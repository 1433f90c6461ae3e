package table_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
)

func TestRandomPlayKeepsEveryInvariant(t *testing.T) {
	for seed := range uint64(24) {
		dice := rand.New(rand.NewPCG(seed, 0))
		g := tabletest.Deal(t, tabletest.Options(dice, 3+dice.IntN(6), 2+dice.IntN(4)), dice)
		followed := g.View(2)
		for !g.Over() {
			var err error
			if followed, err = followed.After(tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))); err != nil {
				t.Fatalf("%v\n%s", err, g.Record())
			}
			requireEachCardOnce(t, g)
		}
		fromView, err := table.ReadView(g.View(2).Record(), 2)
		if err != nil || fromView.Record() != followed.Record() || read(t, g.Record()).Record() != g.Record() {
			t.Fatalf("does not read back: %v\n%s", err, g.Record())
		}
		if !reflect.DeepEqual(followed, g.View(2)) || !reflect.DeepEqual(g.At(len(followed.Events())), g) {
			t.Fatalf("replays differently\n%s", g.Record())
		}
	}
}

func requireEachCardOnce(t *testing.T, g *table.Game) {
	t.Helper()
	v := g.View(table.Spectator)
	places, seen := []card.Set{v.Table()}, card.Set(0)
	for s := table.Seat(1); int(s) <= v.Options().Players; s++ {
		if places = append(places, g.Hand(s), v.Sets(s).Cards()); g.Hand(s).Len() != v.HandSize(s) {
			t.Fatalf("seat %d's hand size is wrong\n%s", s, g.Record())
		}
	}
	for _, cards := range places {
		if seen&cards != 0 {
			t.Fatalf("%v is doubled\n%s", seen&cards, g.Record())
		}
		seen |= cards
	}
	if seen != v.Options().Ranks.Cards() {
		t.Fatalf("a card is lost\n%s", g.Record())
	}
}

func TestAViewHoldsNothingOfOtherHands(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	g := tabletest.Deal(t, table.Options{Players: 5}, dice)
	for range 20 {
		tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))
	}
	other := tabletest.Reshuffled(dice, g, 1)
	if other.Record() == g.Record() {
		t.Fatal("nothing was reshuffled")
	}
	for _, s := range []table.Seat{1, table.Spectator, 6, -1} {
		if !reflect.DeepEqual(g.View(s), other.View(s)) {
			t.Errorf("seat %d can tell the deals apart", s)
		}
	}
}

func TestClonesAndViewsAreNotChangedByLaterPlay(t *testing.T) {
	g := read(t, hands+jacksTaken)
	clone, view := g.Clone(), g.View(1)
	tabletest.Play(t, g, action(t, "lay 2 QD"))
	want := g.Record()
	tabletest.Play(t, clone, action(t, "lay 2 QH"))
	if _, err := view.After(table.Event{Seat: 1}); err != nil || g.Record() != want || len(view.Events()) != 3 {
		t.Errorf("%v\n%s", err, g.Record())
	}
}
