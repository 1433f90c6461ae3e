package deduce

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
)

// bruteForce tries every deal against the rules themselves.
func bruteForce(v table.View) *tally {
	t, o := new(tally), v.Options()
	hands, size := make([]card.Set, o.Players), o.Ranks.Cards().Len()/o.Players
	if v.Seat() != table.Spectator {
		hands[v.Seat()-1] = v.Dealt()
	}
	var deal func(rest card.Set)
	deal = func(rest card.Set) {
		for i := range hands {
			if c := rest & -rest; c != 0 && hands[i].Len() < size {
				hands[i] |= c
				deal(rest &^ c)
				hands[i] &^= c
			}
		}
		if rest != 0 {
			return
		}
		if _, fits := tabletest.Replay(v, hands); fits {
			t.deals++
			for i, hand := range hands {
				for c := range hand.All() {
					t.with[c][i+1]++
				}
			}
		}
	}
	deal(o.Ranks.Cards() &^ v.Dealt() &^ v.Leftover())
	return t
}

func smallGame(t *testing.T, seed uint64) (table.View, *rand.Rand) {
	dice := rand.New(rand.NewPCG(seed, 1))
	shape := [][2]int{{3, 3}, {3, 4}, {3, 4}, {4, 2}, {4, 3}, {5, 2}, {6, 2}, {3, 2}}[dice.IntN(8)]
	o := tabletest.Options(dice, shape[0], shape[1])
	if dice.IntN(2) == 0 {
		o.Ranks = (1<<shape[1] - 1) << dice.IntN(10) // for runs
	}
	g := tabletest.Deal(t, o, dice)
	for n := dice.IntN(16); n > 0 && !g.Over(); n-- {
		tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))
	}
	if shape[1] == 2 && shape[0] < 5 {
		return g.View(table.Seat(dice.IntN(o.Players + 1))), dice
	}
	return g.View(table.Seat(1 + dice.IntN(o.Players))), dice
}

// compare requires odds within a tolerance, and 0 or 1 only where it is true.
func compare(t *testing.T, v table.View, got *Odds, want *tally, tolerance float64) {
	t.Helper()
	for c := range want.with {
		for s, deals := range want.with[c] {
			chance, truth := got.Chance[c][s], deals/want.deals
			if !(math.Abs(chance-truth) <= tolerance) || (chance == 0 || chance == 1) && chance != truth ||
				got.Exact && (truth == 0 || truth == 1) && chance != truth {
				t.Fatalf("%v with seat %d: got %v, want %v\n%s", card.Card(c), s, chance, truth, v.Record())
			}
		}
	}
}

func TestEveryMethodEqualsBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		v, _ := smallGame(t, seed)
		want, k := bruteForce(v), Gather(v)
		odds, err := k.Odds(DefaultNodes)
		if err != nil || !odds.Exact {
			t.Fatalf("not exact: %v\n%s", err, v.Record())
		}
		compare(t, v, odds, want, 1e-9)

		k.Settle()
		byCases, ok := k.countByCases(&budget{left: DefaultNodes})
		if !ok || byCases.deals != want.deals {
			t.Fatalf("cases count %v deals, want %v\n%s", byCases.deals, want.deals, v.Record())
		}
		compare(t, v, k.odds(byCases, true, 0), want, 1e-9)

		if !k.ruleOut(k.Has, &budget{left: DefaultNodes}) || k.May != want.seen() {
			t.Fatalf("proof leaves %v, want %v\n%s", k.May, want.seen(), v.Record())
		}
	}
}

func TestFalseAnswersAreCaughtExactlyWhenNoDealFits(t *testing.T) {
	caught := 0
	for seed := range uint64(200) {
		v, dice := smallGame(t, seed)
		if v.Over() {
			continue
		}
		claimed := tabletest.Ask(tabletest.Other(dice, v), tabletest.Question(dice, v.Options().Ranks.Cards(), 1))
		v, err := v.After(table.Event{Seat: v.Turn(), Action: claimed, Yes: dice.IntN(2) == 0})
		if err != nil {
			continue
		}
		none := bruteForce(v).deals == 0
		if _, err := Gather(v).Odds(DefaultNodes); errors.Is(err, ErrNoDeal) != none || Gather(v).Impossible(DefaultNodes) != none {
			t.Fatalf("no deal fits: %v, but got %v\n%s", none, err, v.Record())
		}
		if none {
			caught++
		}
	}
	if caught == 0 {
		t.Error("no false answer was tried")
	}
}

// questioned returns a full-deck game after questions that draw makes.
func questioned(t testing.TB, seed uint64, players, questions int, draw func(*rand.Rand) formula.Formula) *table.Game {
	dice := rand.New(rand.NewPCG(seed, 2))
	g := tabletest.Deal(t, table.Options{Players: players}, dice)
	for len(g.View(1).Events()) < questions {
		if a := tabletest.Ask(tabletest.Other(dice, g.View(1)), draw(dice)); a.Target != 1 {
			tabletest.Play(t, g, a)
		}
	}
	return g
}

func simple(dice *rand.Rand) formula.Formula   { return tabletest.Question(dice, card.Deck, 0) }
func compound(dice *rand.Rand) formula.Formula { return tabletest.Question(dice, card.Deck, 1) }

func totals(dice *rand.Rand) formula.Formula {
	total := formula.Term{Measure: formula.Total, Cards: card.Deck & card.Set(dice.Uint64())}
	return formula.Compare(total, formula.More, formula.Num(total.Value(card.Deck)/4))
}

// worstError samples a view that can also be counted, and compares the two.
func worstError(t testing.TB, v table.View) (worst float64, ok bool) {
	k, want, b := Gather(v), new(tally), &budget{left: DefaultNodes}
	if !k.Settle() {
		t.Fatalf("no deal fits\n%s", v.Record())
	}
	if !k.count(want, &budget{left: DefaultNodes}) {
		return 0, false
	}
	s, _ := k.newSample(walkCount, DefaultNodes/30, b)
	if !s.refine(b) {
		return 0, false
	}
	got := k.odds(s.tally(), false, 0)
	for c := range want.with {
		for seat, deals := range want.with[c] {
			worst = max(worst, math.Abs(got.Chance[c][seat]-deals/want.deals))
		}
	}
	return worst, true
}

func TestSamplesAreWithinTwoPoints(t *testing.T) {
	compared := 0
	for seed := range uint64(4) {
		v := questioned(t, seed, 3+int(seed%2), 8, simple).View(1)
		if worst, ok := worstError(t, v); worst > 0.02 {
			t.Errorf("off by %.3f\n%s", worst, v.Record())
		} else if ok {
			compared++
		}
	}
	if compared < 3 {
		t.Errorf("only %d samples could be compared", compared)
	}
}

// requireSound checks odds against the true deal.
func requireSound(t *testing.T, g *table.Game, nodes int) *Odds {
	t.Helper()
	odds, err := Gather(g.View(1)).Odds(nodes)
	if err != nil {
		t.Fatalf("%v\n%s", err, g.Record())
	}
	for s := table.Seat(1); int(s) <= g.View(1).Options().Players; s++ {
		size := 0.0
		for c := range card.Deck.All() {
			chance, holds := odds.Chance[c][s], g.Hand(s).Has(c)
			if size += chance; chance == 0 && holds || chance == 1 && !holds {
				t.Fatalf("%v with seat %d is wrongly certain\n%s", c, s, g.Record())
			}
		}
		if !(math.Abs(size-float64(g.Hand(s).Len())) < 0.1) {
			t.Fatalf("seat %d's chances add up to %v\n%s", s, size, g.Record())
		}
	}
	return odds
}

func TestFewDealsFitAfterAHundredCompoundQuestions(t *testing.T) {
	if odds := requireSound(t, questioned(t, 1, 3, 100, compound), DefaultNodes); !odds.Exact {
		t.Errorf("not exact; dropped %v", odds.Dropped)
	}
}

func TestPastTheBudgetTheCostliestAnswersGoFirst(t *testing.T) {
	g := questioned(t, 1, 4, 100, totals)
	dice := rand.New(rand.NewPCG(1, 1))
	tabletest.Play(t, g, tabletest.Ask(tabletest.Other(dice, g.View(1)), formula.Any(card.OfRank(7))))
	for _, nodes := range []int{1, 1_000_000} {
		odds := requireSound(t, g, nodes)
		if odds.Exact || len(odds.Dropped) == 0 || nodes > 1 && odds.Dropped[len(odds.Dropped)-1] == 100 {
			t.Errorf("%d nodes: exact %v, dropped %v", nodes, odds.Exact, odds.Dropped)
		}
	}
}

func TestHandSizesAloneCanProveACard(t *testing.T) {
	v, err := table.ReadView(strings.Join([]string{
		"players 4", "ranks QK", "dealer 4", "hand 1 KH,KS",
		"1 ask 2 {count(K*)=0} yes", "1 ask 3 {count(K*)=0} yes",
	}, "\n"), 1)
	if err != nil {
		t.Fatal(err)
	}
	if odds, _ := Gather(v).Odds(DefaultNodes); odds.Chance[card.New(card.Queen, card.Clubs)] != [9]float64{2: 0.5, 3: 0.5} {
		t.Errorf("the queen of clubs: %v", odds.Chance[card.New(card.Queen, card.Clubs)])
	}
}

// BenchmarkSampleError measures accuracy, not time.
func BenchmarkSampleError(b *testing.B) {
	var errs []float64
	for seed := uint64(1000); len(errs) < 200; seed++ {
		if worst, ok := worstError(b, questioned(b, seed, 3+int(seed%3), 4+int(seed%16), simple).View(1)); ok {
			errs = append(errs, worst)
		}
	}
	slices.Sort(errs)
	within, _ := slices.BinarySearch(errs, 0.02)
	b.ReportMetric(errs[len(errs)/2], "median-error")
	b.ReportMetric(errs[len(errs)-1], "worst-error")
	b.ReportMetric(float64(len(errs)-within), "over-0.02")
}
