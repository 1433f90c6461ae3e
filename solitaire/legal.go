package solitaire

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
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
		return g.explain(f, m)
	}
	return nil
}

func (g *Game) explain(f fault, m Move) message.Message {
	c, _ := g.now.moved(m)
	under, _ := g.now.moved(Move{From: m.To})
	switch f {
	case gameWon:
		return message.New("solNo.gameWon")
	case stockEmpty:
		return message.New("solNo.stockEmpty")
	case noRedeals:
		if g.layout.Variant.Rules().Redeals == 0 {
			return message.New("solNo.hasNoRedeal")
		}
		return message.New("solNo.noRedealLeft")
	case stockNotEmpty:
		return message.New("solNo.stockNotEmpty")
	case noCardThere:
		switch m.From {
		case Foundation:
			return message.New("solNo.notOnFoundation", "card", cardwords.The(c))
		case Waste:
			return message.New("solNo.wasteEmpty")
		}
		return message.New("solNo.pileEmpty", "pile", m.From)
	case samePile:
		return message.New("solNo.samePile", "card", cardwords.The(c), "pile", m.To)
	case foundationNotReady:
		return message.New("solNo.foundationNotReady", "card", cardwords.The(c), "under", cardwords.The(card.New(c.Rank()-1, c.Suit())))
	case wrongRank:
		return message.New("solNo.wrongRank", "card", cardwords.The(c), "under", cardwords.The(under))
	case wrongSuit:
		return message.New("solNo.wrongSuit", "card", cardwords.The(c), "under", cardwords.The(under))
	}
	return message.New("solNo.notThatWay")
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
