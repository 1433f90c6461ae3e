// Package tabletest makes table games for tests and benchmarks.
package tabletest

import (
	"math/rand/v2"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
	"diplomat/table/question"
)

// Deal deals a game.
func Deal(t testing.TB, o table.Options, dice *rand.Rand) *table.Game {
	t.Helper()
	g, err := table.Deal(o, dice)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Play takes an action, which must be legal, for the seat whose turn it is.
func Play(t testing.TB, g *table.Game, a table.Action) table.Event {
	t.Helper()
	e, err := g.Play(g.Turn(), a)
	if err != nil {
		t.Fatalf("%v: %v\n%s", a, err, g.Record())
	}
	return e
}

// Options draws any variation with that many players and ranks.
func Options(dice *rand.Rand, players, ranks int) table.Options {
	o := table.Options{Players: players, Return: dice.IntN(2) == 0, SetsUp: dice.IntN(2) == 0, Dealer: table.Seat(1 + dice.IntN(players))}
	for o.Ranks.Len() < ranks {
		o.Ranks |= table.RanksOf(card.Rank(1 + dice.IntN(13)))
	}
	return o
}

// Other draws a seat whose turn it is not.
func Other(dice *rand.Rand, v table.View) table.Seat {
	players := v.Options().Players
	return table.Seat((int(v.Turn())+dice.IntN(players-1))%players + 1)
}

// Ask makes the action of asking a formula.
func Ask(target table.Seat, f formula.Formula) table.Action {
	return table.Action{Kind: table.Ask, Target: target, Question: question.Formula(formula.Seal(f))}
}

// AnyAction draws a legal action of any kind, wise or not.
func AnyAction(dice *rand.Rand, v table.View) table.Action {
	for deck := v.Options().Ranks.Cards(); ; {
		c := deck.Cards()[dice.IntN(deck.Len())]
		a := table.Action{Kind: table.Claim, Rank: c.Rank()}
		switch n := dice.IntN(20); {
		case n == 0:
			a = table.Action{Kind: table.Pass}
		case n < 6:
			a = Ask(Other(dice, v), Question(dice, deck, dice.IntN(3)))
		case n < 11:
			a = table.Action{Kind: table.Lay, Target: Other(dice, v), Card: c}
		}
		if v.Check(a) == nil {
			return a
		}
	}
}

// Reshuffled returns the same game with a deal that the seat cannot tell from
// the true one. It is the true one only if no swap of two cards fits.
func Reshuffled(dice *rand.Rand, g *table.Game, seat table.Seat) *table.Game {
	v := g.View(seat)
	deck := (v.Options().Ranks.Cards() &^ v.Dealt() &^ v.Leftover()).Cards()
	for range 60 {
		pair := card.SetOf(deck[dice.IntN(len(deck))], deck[dice.IntN(len(deck))])
		hands := make([]card.Set, v.Options().Players)
		for i := range hands {
			if hands[i] = g.View(table.Seat(i + 1)).Dealt(); (hands[i] & pair).Len() == 1 {
				hands[i] ^= pair
			}
		}
		if other, ok := Replay(v, hands); ok {
			g = other
		}
	}
	return g
}

// Replay reports whether a view's events could have come from a deal.
func Replay(v table.View, hands []card.Set) (*table.Game, bool) {
	g, err := table.New(v.Options(), hands)
	for _, e := range v.Events() {
		if err == nil {
			err = g.Apply(e)
		}
	}
	return g, err == nil
}
