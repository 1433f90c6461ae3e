package packed

import (
	"math/bits"

	"diplomat/card"
	"diplomat/solitaire"
)

// Board is what all positions of one search share.
type Board struct {
	solitaire.Rules
	Cards    [128]card.Card // the first position's waste, bottom first, and then its stock
	matching card.Card      // the bits of a card that building compares
}

// Position is where the cards lie.
type Position struct {
	Piles       [solitaire.Piles]Pile
	Talon       Talon
	Once, Twice card.Set // the cards with one or both copies home, and those with both
	Cursor      uint8    // the index of the stock's next card, or TalonSize
	RedealsLeft uint8
	Floor       uint8 // for proofs: 1 + the index under which the waste is forgotten, or 0
}

// Aces holds the four aces.
const Aces card.Set = 0xf

// Load sets the board up for a view, with the stock in the order that the view
// lists it, and returns the view's position.
func (b *Board) Load(v solitaire.View) Position {
	*b = Board{Rules: v.Variant.Rules(), matching: 0xfc}
	if b.InSuit {
		b.matching = 0xff
	}
	copy(b.Cards[copy(b.Cards[:], v.Waste):], v.Stock)
	p := Position{Talon: below(uint8(len(v.Waste) + len(v.Stock))), RedealsLeft: uint8(v.RedealsLeft)}
	p.Cursor = p.Talon.From(uint8(len(v.Waste))).First()
	for i, pile := range v.Piles {
		for _, c := range pile {
			p.Piles[i] = b.Push(p.Piles[i], c)
		}
	}
	for suit, pair := range v.Foundations {
		upTo := func(r card.Rank) card.Set { return card.OfSuit(card.Suit(suit)) & (1<<(4*r) - 1) }
		p.Once |= upTo(max(pair[0], pair[1]))
		p.Twice |= upTo(min(pair[0], pair[1]))
	}
	return p
}

// Waste returns the indexes of the waste.
func (p *Position) Waste() Talon { return p.Talon.Among(below(p.Cursor)) }

// Stock returns the indexes of the stock.
func (p *Position) Stock() Talon { return p.Talon.From(p.Cursor) }

// WasteTop returns the top card of the waste, if there is one.
func (b *Board) WasteTop(p *Position) (card.Card, bool) {
	waste := p.Waste()
	return b.Cards[waste.last()&127], !waste.Empty()
}

// Home returns how many cards are on the foundations.
func (p *Position) Home() int { return p.Once.Len() + p.Twice.Len() }

// Won reports whether every card is home.
func (p *Position) Won() bool { return p.Twice == card.Deck }

// Wanted returns the cards that a foundation would take.
func (p *Position) Wanted() card.Set {
	return ((p.Once<<4|Aces)&^p.Once | (p.Twice<<4|Aces)&^p.Twice) & card.Deck
}

// FoundationTops returns the cards that could be taken back.
func (p *Position) FoundationTops() card.Set { return p.Once&^(p.Once>>4) | p.Twice&^(p.Twice>>4) }

// Spaces returns the number of empty piles, and the first of them.
func (p *Position) Spaces() (count, first int) {
	for i := len(p.Piles) - 1; i >= 0; i-- {
		if p.Piles[i] == 0 {
			count, first = count+1, i
		}
	}
	return count, first
}

// Safe returns the cards, home or not, that no line of play can need outside
// the foundations.
//
// Both foundations of the suit must have reached the rank below, or one copy
// could take the place that its buried twin needs. Where any suit builds, every
// card two ranks below must be home too: whatever might be built on the card
// can then go home instead.
func (b *Board) Safe(p *Position) card.Set {
	safe := p.Twice<<4 | Aces
	if !b.InSuit {
		complete := bits.TrailingZeros64(uint64(^p.Twice)) / 4
		safe &= 1<<((4*(complete+2))&63) - 1
	}
	return safe
}

// Mix scatters the bits of a word.
func Mix(x uint64) uint64 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

// Hash identifies a position without regard to the order of its piles. The
// foundations follow from the rest.
func (p *Position) Hash() uint64 {
	h := p.TalonHash()
	for _, pile := range &p.Piles {
		h += Mix(uint64(pile))
	}
	return h
}

// TalonHash identifies the stock, the waste and the redeals left.
func (p *Position) TalonHash() uint64 {
	return Mix(Mix(p.Talon.Low) + (p.Talon.High | uint64(p.Cursor)<<32 | uint64(p.RedealsLeft)<<40 | 1<<48))
}
