package solitaire

import (
	"errors"
	"slices"

	"diplomat/card"
)

// fault is why a move is illegal. It is put into words only when a player asks.
type fault uint8

const (
	noFault fault = iota
	gameWon
	notAMove
	stockEmpty
	noRedeals
	stockNotEmpty
	noCardThere
	samePile
	foundationNotReady
	wrongRank
	wrongSuit
)

func (p *position) fault(rules Rules, m Move) fault {
	switch {
	case p.home() == Cards:
		return gameWon
	case m == Draw() && len(p.stock()) == 0:
		return stockEmpty
	case m == Draw():
		return noFault
	case m == Redeal():
		return p.redealFault()
	case !wellFormed(m):
		return notAMove
	}
	c, there := p.moved(m)
	switch {
	case !there:
		return noCardThere
	case m.From == m.To:
		return samePile
	case m.To == Foundation && !slices.Contains(p.foundations[c.Suit()][:], c.Rank()-1):
		return foundationNotReady
	case m.To == Foundation:
		return noFault
	}
	under, covered := p.moved(Move{From: m.To})
	switch {
	case !covered || rules.Fits(c, under):
		return noFault
	case under.Rank() == c.Rank()+1:
		return wrongSuit
	}
	return wrongRank
}

func wellFormed(m Move) bool {
	if m.From == Foundation {
		return m.To.IsPile() && card.Deck.Has(m.Card)
	}
	return m.Card == 0 && m.From <= Waste && (m.To.IsPile() || m.To == Foundation)
}

func (p *position) redealFault() fault {
	switch {
	case p.redealsLeft == 0:
		return noRedeals
	case len(p.stock()) > 0:
		return stockNotEmpty
	case p.inWaste == 0:
		return noCardThere
	}
	return noFault
}

// Check returns why a move is illegal now, or nil if it is legal.
func (g *Game) Check(m Move) error {
	if f := g.now.fault(g.layout.Variant.Rules(), m); f != noFault {
		return errors.New(g.explain(f, m))
	}
	return nil
}

func (g *Game) explain(f fault, m Move) string {
	c, _ := g.now.moved(m)
	switch f {
	case gameWon:
		return "the game is already won"
	case stockEmpty:
		return "the stock is empty"
	case noRedeals:
		if g.layout.Variant.Rules().Redeals == 0 {
			return "this game has no redeal"
		}
		return "no redeal is left"
	case stockNotEmpty:
		return "a redeal needs an empty stock"
	case noCardThere:
		if m.From == Foundation {
			return "the " + c.Name() + " is not on top of a foundation"
		}
		return m.From.name() + " is empty"
	case samePile:
		return "the " + c.Name() + " is already on " + m.To.name()
	case foundationNotReady:
		return "the " + c.Name() + " needs the " + card.New(c.Rank()-1, c.Suit()).Name() + " on top of a foundation"
	case wrongRank, wrongSuit:
		under, _ := g.now.moved(Move{From: m.To})
		rule := "piles build down by one rank"
		if f == wrongSuit {
			rule = "piles build down in suit"
		}
		return "the " + c.Name() + " cannot go on the " + under.Name() + ": " + rule
	}
	return "no card moves that way"
}

// Legal lists every legal move once. It is empty when the game is won or stuck.
func (g *Game) Legal() []Move {
	legal := []Move{}
	rules := g.layout.Variant.Rules()
	try := func(m Move) {
		if g.now.fault(rules, m) == noFault {
			legal = append(legal, m)
		}
	}
	tryPiles := func(m Move) {
		for m.To = range Place(Piles) {
			try(m)
		}
	}
	try(Draw())
	try(Redeal())
	for from := range Waste + 1 {
		try(Move{From: from, To: Foundation})
		tryPiles(Move{From: from})
	}
	for suit, pair := range g.now.foundations {
		for _, rank := range slices.Compact(pair[:]) {
			if rank > 0 {
				tryPiles(Move{From: Foundation, Card: card.New(rank, card.Suit(suit))})
			}
		}
	}
	return legal
}
