package solitaire

import (
	"slices"

	"diplomat/card"
)

// A pile is at its longest with a king dealt on top and built down to the ace.
const longestPile = 4 + 12

// position is where the cards lie. It holds no pointers, so a copy is a snapshot.
type position struct {
	piles       [Piles][longestPile]card.Card
	heights     [Piles]uint8
	foundations [4][2]card.Rank
	// talon holds the waste, bottom first, and then the stock in drawing order.
	talon            [Cards - Piles]card.Card
	inWaste, inTalon uint8
	redealsLeft      uint8
}

func newPosition(l Layout) position {
	p := position{redealsLeft: uint8(l.Variant.Rules().Redeals)}
	for i, pile := range l.Piles {
		p.heights[i] = uint8(copy(p.piles[i][:], pile))
	}
	p.inTalon = uint8(copy(p.talon[:], l.Stock))
	return p
}

func (p *position) pile(i Place) []card.Card { return p.piles[i][:p.heights[i]] }
func (p *position) waste() []card.Card       { return p.talon[:p.inWaste] }
func (p *position) stock() []card.Card       { return p.talon[p.inWaste:p.inTalon] }

func (p *position) home() int {
	n := 0
	for _, pair := range p.foundations {
		n += int(pair[0] + pair[1])
	}
	return n
}

// moved returns the card that m would take, if it is there.
func (p *position) moved(m Move) (card.Card, bool) {
	var cards []card.Card
	switch {
	case m.From == Foundation:
		return m.Card, slices.Contains(p.foundations[m.Card.Suit()][:], m.Card.Rank())
	case m.From == Waste:
		cards = p.waste()
	case m.From.IsPile():
		cards = p.pile(m.From)
	}
	if len(cards) == 0 {
		return 0, false
	}
	return cards[len(cards)-1], true
}

// apply makes a move that has been checked.
func (p *position) apply(rules Rules, m Move) {
	switch m {
	case Draw():
		p.inWaste++
		return
	case Redeal():
		p.inWaste = 0
		p.redealsLeft--
		return
	}
	p.put(p.take(m), m.To)
	if rules.Refill && m.From.IsPile() && p.heights[m.From] == 0 && p.inTalon > 0 {
		p.inWaste = max(p.inWaste, 1)
		p.put(p.take(Move{From: Waste}), m.From)
	}
}

func (p *position) take(m Move) card.Card {
	c, _ := p.moved(m)
	switch m.From {
	case Foundation:
		// Of two level foundations the second gives, since the first would have taken.
		if pair := &p.foundations[c.Suit()]; pair[1] == c.Rank() {
			pair[1]--
		} else {
			pair[0]--
		}
	case Waste:
		copy(p.talon[p.inWaste-1:], p.stock())
		p.inWaste--
		p.inTalon--
	default:
		p.heights[m.From]--
	}
	return c
}

func (p *position) put(c card.Card, to Place) {
	if to == Foundation {
		pair := p.foundations[c.Suit()][:]
		pair[slices.Index(pair, c.Rank()-1)]++
		return
	}
	p.piles[to][p.heights[to]] = c
	p.heights[to]++
}
