package packed

import (
	"diplomat/card"
	"diplomat/solitaire"
)

// Step is one decision in a search. Between piles it may move a run, which
// stands for the single moves that shift it through the spaces.
type Step struct {
	From, To solitaire.Place
	Count    uint8     // the cards moved
	Card     card.Card // the lowest-lying card moved
}

// Turn is the step that draws a card, or redeals if the stock is empty.
var Turn = Step{From: solitaire.Stock, To: solitaire.Waste}

// CanTurn reports whether a draw or a redeal is legal.
func (p *Position) CanTurn() bool {
	return p.Cursor < TalonSize || p.RedealsLeft > 0 && !p.Talon.Empty()
}

// Refilling reports whether spaces are still filled by force.
func (b *Board) Refilling(p *Position) bool { return b.Refill && !p.Talon.Empty() }

// AwaitsRefill reports whether a space must be filled from the stock. That
// shows a new card, so it is left to the next [Turn], the only step allowed.
func (b *Board) AwaitsRefill(p *Position) bool {
	if !b.Refilling(p) {
		return false
	}
	spaces, _ := p.Spaces()
	return spaces > 0
}

// Play makes a step and then every safe move.
func (b *Board) Play(p *Position, s Step) {
	b.Apply(p, s)
	b.Settle(p)
}

// Settle makes every safe move.
func (b *Board) Settle(p *Position) {
	for s, ok := b.safeStep(p); ok; s, ok = b.safeStep(p) {
		b.Apply(p, s)
	}
}

func (b *Board) safeStep(p *Position) (Step, bool) {
	safe := b.Safe(p)
	if !b.Refill {
		if c, ok := b.WasteTop(p); ok && safe.Has(c) {
			return Step{solitaire.Waste, solitaire.Foundation, 1, c}, true
		}
	}
	for i, pile := range &p.Piles {
		if safe.Has(pile.Top()) && pile != 0 && b.SafeFrom(p, solitaire.Pile(i)) {
			return Step{solitaire.Pile(i), solitaire.Foundation, 1, pile.Top()}, true
		}
	}
	return Step{}, false
}

// SafeFrom reports whether the top card of a pile or the waste can go home
// without any risk. While spaces refill, a pile's last card holds its place for
// a better card, and a card on the waste may yet do the same, so both stay.
func (b *Board) SafeFrom(p *Position, from solitaire.Place) bool {
	if from == solitaire.Waste {
		c, ok := b.WasteTop(p)
		return ok && !b.Refill && b.Safe(p).Has(c)
	}
	pile := p.Piles[from&7]
	if b.Refilling(p) && (pile.Height() < 2 || b.AwaitsRefill(p)) {
		return false
	}
	return pile != 0 && b.Safe(p).Has(pile.Top())
}

// Apply makes a step, which must be legal, and any refill from the waste.
func (b *Board) Apply(p *Position, s Step) {
	switch s.From {
	case solitaire.Stock:
		b.turn(p)
	case solitaire.Waste:
		p.Talon = p.Talon.without(p.Waste().last())
		b.put(p, s.Card, s.To)
	case solitaire.Foundation:
		if p.Twice.Has(s.Card) {
			p.Twice &^= 1 << s.Card
		} else {
			p.Once &^= 1 << s.Card
		}
		b.put(p, s.Card, s.To)
	default:
		source := p.Piles[s.From&7]
		b.put(p, s.Card, s.To)
		for i := source.Height() - int(s.Count) + 1; i < source.Height(); i++ {
			b.put(p, source.At(i), s.To)
		}
		p.Piles[s.From&7] = b.Pop(source, int(s.Count))
		if b.Refill && p.Piles[s.From&7] == 0 {
			b.refill(p, int(s.From))
		}
	}
}

func (b *Board) turn(p *Position) {
	if p.Cursor == TalonSize {
		p.Cursor = p.Talon.First()
		p.RedealsLeft--
		return
	}
	p.Cursor = p.Stock().Rest().First()
	if b.AwaitsRefill(p) {
		_, space := p.Spaces()
		b.refill(p, space)
	}
}

func (b *Board) refill(p *Position, space int) {
	if c, ok := b.WasteTop(p); ok {
		p.Talon = p.Talon.without(p.Waste().last())
		p.Piles[space] = b.Push(0, c)
	}
}

func (b *Board) put(p *Position, c card.Card, to solitaire.Place) {
	if to != solitaire.Foundation {
		p.Piles[to&7] = b.Push(p.Piles[to&7], c)
		return
	}
	p.Twice |= p.Once & (1 << c)
	p.Once |= 1 << c
}
