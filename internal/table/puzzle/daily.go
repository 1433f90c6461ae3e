package puzzle

import (
	_ "embed"
	"strings"
	"time"

	"diplomat/card"
	"diplomat/table"
)

// dailies has one code a line, for each day from firstDay. It must never change.
//
//go:embed dailies.txt
var dailies string

// firstDay is a Monday, and the table has whole weeks.
var firstDay = time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC)

// Daily returns the puzzle of a date, which is given as its midnight in UTC.
// Each time that the table comes round again, its suits change places.
func Daily(date time.Time) (*Puzzle, error) {
	const daySeconds, swaps = 24 * 60 * 60, 8
	codes := strings.Fields(dailies)
	period := int64(swaps * len(codes))
	day := int(((date.Unix()-firstDay.Unix())/daySeconds%period + period) % period)
	p, err := decode(codes[day%len(codes)])
	if err == nil {
		p.swapSuits(suitOrders[day/len(codes)])
	}
	return p, err
}

// suitOrders are the ways to rename the suits that keep each colour together.
var suitOrders = [...][4]card.Suit{{0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0}, {2, 3, 0, 1}, {0, 2, 1, 3}, {1, 3, 0, 2}, {3, 1, 2, 0}, {2, 0, 3, 1}}

func (p *Puzzle) swapSuits(to [4]card.Suit) {
	for i, hand := range p.Hands {
		p.Hands[i] = 0
		for c := range hand.All() {
			p.Hands[i] |= card.SetOf(card.New(c.Rank(), to[c.Suit()]))
		}
	}
	swapped := func(s selector) selector {
		switch suits := s &^ rankBits; {
		case suits >= firstSuit:
			return ofSuit(to[(suits-firstSuit)>>5]) | s&rankBits
		case suits != anySuit && (to[card.Clubs] == card.Diamonds || to[card.Clubs] == card.Hearts):
			return s ^ redSuits ^ blackSuits
		}
		return s
	}
	for i, c := range p.clues {
		if p.clues[i].cards = swapped(c.cards); c.shape == moreThan || c.shape == asMany {
			p.clues[i].n = uint8(swapped(selector(c.n)))
		}
	}
}

// First returns the puzzle that teaches the idea. Each clue shows another kind of step.
func First() *Puzzle {
	hand := func(cards string) card.Set {
		set, _ := card.ParseSet(cards)
		return set
	}
	return &Puzzle{
		Level: 1, Ranks: table.FaceRanks, Hands: []card.Set{hand("JC QS KD KH"), hand("JS QD KC KS"), hand("JD JH QC QH")},
		clues: []clueSpec{
			{2, exactly, blackSuits | selector(card.King), 2},
			{2, atLeast, ofSuit(card.Hearts), 1},
			{2, moreThan, ofSuit(card.Spades), uint8(ofSuit(card.Clubs))},
			{3, exactly, selector(card.Queen), 2},
		},
	}
}
