package packed

import (
	"diplomat/card"
	"diplomat/solitaire"
)

// Moved returns the card that a legal move takes. A draw or redeal takes none.
func (b *Board) Moved(p *Position, m solitaire.Move) card.Card {
	switch {
	case m.From.IsPile():
		return p.Piles[m.From].Top()
	case m.From == solitaire.Waste:
		c, _ := b.WasteTop(p)
		return c
	}
	return m.Card
}

// ApplyMove makes a legal move as the rules do, with a refill from the stock too.
func (b *Board) ApplyMove(p *Position, m solitaire.Move) {
	if m == solitaire.Draw() || m == solitaire.Redeal() {
		b.turn(p)
		return
	}
	b.Apply(p, Step{m.From, m.To, 1, b.Moved(p, m)})
	if b.AwaitsRefill(p) {
		b.turn(p)
	}
}

// Ways appends every legal step that moves c, with whatever is built on it.
func (b *Board) Ways(p *Position, c card.Card, steps []Step) []Step {
	spaces, space := p.Spaces()
	if spaces > 0 && b.Refilling(p) {
		return steps
	}
	from := func(source solitaire.Place, n int) {
		if n == 1 && source != solitaire.Foundation && p.Wanted().Has(c) {
			steps = append(steps, Step{source, solitaire.Foundation, 1, c})
		}
		for to, pile := range &p.Piles {
			if pile != 0 && b.Fits(c, pile.Top()) && n <= 1<<spaces {
				steps = append(steps, Step{source, solitaire.Pile(to), uint8(n), c})
			}
		}
		if spaces > 0 && n <= 1<<(spaces-1) {
			steps = append(steps, Step{source, solitaire.Pile(space), uint8(n), c})
		}
	}
	for i, pile := range &p.Piles {
		if n := int(c>>2) - int(pile.Top()>>2) + 1; n >= 1 && n <= pile.Run() && pile.At(pile.Height()-n) == c {
			from(solitaire.Pile(i), n)
		}
	}
	if top, ok := b.WasteTop(p); ok && top == c {
		from(solitaire.Waste, 1)
	}
	if p.FoundationTops().Has(c) {
		from(solitaire.Foundation, 1)
	}
	return steps
}

// Fingerprint identifies a position across boards, with its piles in order.
func (b *Board) Fingerprint(p *Position) uint64 {
	h := uint64(b.matching)<<32 | uint64(b.PileSize)<<24 | uint64(b.Redeals)<<16 | uint64(p.RedealsLeft)<<8 | uint64(p.Waste().Len())
	for _, pile := range p.Piles {
		h = Mix(Mix(h) + uint64(pile) + 1)
	}
	for rest := p.Talon; !rest.Empty(); rest = rest.Rest() {
		h = Mix(h + uint64(b.Cards[rest.First()]) + 1)
	}
	return h
}
