package puzzle

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
	"diplomat/table"
)

// The numbers in this file are stored in links and in dailies.txt. Add shapes
// and sets at the end, and never change what one means.

// clueSpec is a question to a seat, in the form that is stored. Its answer comes from the deal.
type clueSpec struct {
	seat  table.Seat
	shape shape
	cards selector
	// n is a number, or for a comparison the other selector.
	n uint8
}

type shape uint8

const (
	atLeast shape = iota
	exactly
	oddMany
	evenMany
	moreThan
	asMany
	ofAKind
	pairs
	run
	totalIs
	totalOver
	suitsHeld
	ofOneSuit
	ranksHeld
	highest
	lowest
	shapeCount
)

func (c clueSpec) question() formula.Formula {
	cards, n := c.cards.set(), int(c.n)
	count, number := formula.CountOf(cards), formula.Num(n)
	measured := func(m formula.Measure, each int, op formula.Op, right int) formula.Formula {
		return formula.Compare(formula.Term{Measure: m, N: each, Cards: cards}, op, formula.Num(right))
	}
	switch c.shape {
	case atLeast:
		return formula.Compare(count, formula.AtLeast, number)
	case exactly:
		return formula.Compare(count, formula.Equal, number)
	case oddMany:
		return formula.IsOdd(count)
	case evenMany:
		return formula.Negate(formula.IsOdd(count))
	case moreThan:
		return formula.Compare(count, formula.More, formula.CountOf(selector(c.n).set()))
	case asMany:
		return formula.Compare(count, formula.Equal, formula.CountOf(selector(c.n).set()))
	case ofAKind:
		return measured(formula.Ranks, n, formula.AtLeast, 1)
	case pairs:
		return measured(formula.Ranks, 2, formula.AtLeast, n)
	case run:
		return measured(formula.Run, 0, formula.AtLeast, n)
	case totalIs:
		return measured(formula.Total, 0, formula.Equal, n)
	case totalOver:
		return measured(formula.Total, 0, formula.More, n)
	case suitsHeld:
		return measured(formula.Suits, 1, formula.Equal, n)
	case ofOneSuit:
		return measured(formula.Suits, n, formula.AtLeast, 1)
	case ranksHeld:
		return measured(formula.Ranks, 1, formula.Equal, n)
	}
	return language.Extreme(cards, c.shape == highest, card.Rank(n))
}

// valid reports whether a clue from a link asks about some cards, as every question must.
func (c clueSpec) valid() bool {
	switch {
	case c.shape >= shapeCount || c.cards.set() == 0:
		return false
	case c.shape == moreThan || c.shape == asMany:
		return selector(c.n).set() != 0
	case c.shape == highest || c.shape == lowest:
		return c.n >= uint8(card.Ace) && c.n <= uint8(card.King) && c.cards.set()&card.OfRank(card.Rank(c.n)) != 0
	}
	return true
}

// selector names cards that one noun can name: some suits in its top three
// bits, and some ranks in the rest.
type selector uint8

const (
	anySuit selector = iota << 5
	redSuits
	blackSuits
	firstSuit // and so on, by card.Suit
)

const (
	anyRank   selector = 0 // 1 to 13 are those ranks
	faceRanks selector = iota + 13
	evenRanks
	oddRanks
	above2                         // to above 9
	below4            = above2 + 8 // to below 10
	rankBits selector = 1<<5 - 1
)

func ofSuit(s card.Suit) selector { return firstSuit + selector(s)<<5 }

func (s selector) set() card.Set { return (s &^ rankBits).suits() & (s & rankBits).ranks().Cards() }

func (s selector) suits() card.Set {
	switch red := card.OfSuit(card.Diamonds) | card.OfSuit(card.Hearts); {
	case s == anySuit:
		return card.Deck
	case s == redSuits:
		return red
	case s == blackSuits:
		return card.Deck &^ red
	case s > ofSuit(card.Spades):
		return 0
	}
	return card.OfSuit(card.Suit((s - firstSuit) >> 5))
}

func (s selector) ranks() table.Ranks {
	below := func(r selector) table.Ranks { return table.RanksOf(card.Rank(r)) - 1 }
	switch {
	case s == anyRank:
		return table.AllRanks
	case s < faceRanks:
		return table.RanksOf(card.Rank(s))
	case s < above2:
		return [...]table.Ranks{table.FaceRanks, table.EvenRanks, table.OddRanks}[s-faceRanks]
	case s < below4:
		return table.AllRanks &^ below(s-above2+3)
	}
	return below(s - below4 + 4)
}
