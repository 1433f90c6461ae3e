package tabletest

import (
	"math/rand/v2"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Question draws a formula of any kind with that many levels of "and" and "or".
// Its numbers come from a hand like those in play, so both answers are common.
func Question(dice *rand.Rand, deck card.Set, depth int) formula.Formula {
	if depth > 0 {
		op := []formula.Op{formula.And, formula.Or}[dice.IntN(2)]
		f := formula.Join(op, Question(dice, deck, depth-1), Question(dice, deck, dice.IntN(depth)))
		if dice.IntN(5) == 0 {
			return formula.Negate(f)
		}
		return f
	}
	left, op := term(dice, deck), formula.Op(dice.IntN(int(formula.Odd)))
	switch n := dice.IntN(20); {
	case n < 8:
		return formula.Any(few(dice, deck))
	case n < 9:
		return formula.IsOdd(left)
	case n < 11:
		right := left
		right.Cards = group(dice, deck)
		return formula.Compare(left, op, right)
	}
	return formula.Compare(left, op, formula.Num(left.Value(deck&card.Set(dice.Uint64()&dice.Uint64()))))
}

func term(dice *rand.Rand, deck card.Set) formula.Term {
	t := formula.CountOf(group(dice, deck))
	switch dice.IntN(10) {
	case 0:
		t.Measure = formula.Total
	case 1:
		t.Measure, t.N = formula.Ranks, 1+dice.IntN(3)
	case 2:
		t.Measure, t.N = formula.Suits, 1+dice.IntN(3)
	case 3:
		t.Measure = formula.Run
	}
	return t
}

// few draws a card, a rank, or some scattered cards.
func few(dice *rand.Rand, deck card.Set) (cards card.Set) {
	all := deck.Cards()
	if dice.IntN(3) == 0 {
		return card.OfRank(all[dice.IntN(len(all))].Rank())
	}
	for range 1 + dice.IntN(4) {
		cards |= card.SetOf(all[dice.IntN(len(all))])
	}
	return cards
}

// group draws cards as people name them.
func group(dice *rand.Rand, deck card.Set) card.Set {
	red := card.OfSuit(card.Hearts) | card.OfSuit(card.Diamonds)
	suits := []card.Set{card.Deck, card.Deck, red, card.Deck &^ red, card.OfSuit(card.Suit(dice.IntN(4)))}
	ranks := []table.Ranks{table.AllRanks, table.FaceRanks, table.EvenRanks, table.OddRanks, 7 << dice.IntN(11)}
	if dice.IntN(3) == 0 {
		return few(dice, deck)
	}
	return suits[dice.IntN(len(suits))] & ranks[dice.IntN(len(ranks))].Cards()
}
