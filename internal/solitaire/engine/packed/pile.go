// Package packed is the solitaire position that searches use: a few machine
// words, with moves applied unchecked. Every line of play that leaves a search
// is checked again by package solitaire.
package packed

import "diplomat/card"

// Pile is a tableau pile in one word, and 0 when empty. Only its lowest four
// cards need a rank, since every card above them was built down by one.
//
//	bits 0-5 top card, 6-10 height, 11-14 run, 16-31 four ranks, 32-63 sixteen suits
type Pile uint64

const dealtHeight = 4

// Top returns the top card of a pile that is not empty.
func (p Pile) Top() card.Card { return card.Card(p & 63) }

// Height returns the number of cards.
func (p Pile) Height() int { return int(p >> 6 & 31) }

// Run returns how many cards at the top are built one on another.
func (p Pile) Run() int { return int(p >> 11 & 15) }

// At returns the card with i cards under it.
func (p Pile) At(i int) card.Card {
	dealt := min(i, dealtHeight-1)
	rank := int(p>>((16+4*dealt)&63)&15) - (i - dealt)
	return card.Card(rank<<2) | card.Card(p>>((32+2*i)&63)&3)
}

// Unpack writes the cards out, bottom first.
func (p Pile) Unpack(cards *[16]card.Card) {
	ranks, suits, rank := p>>16, p>>32, Pile(0)
	for i := range p.Height() {
		if rank--; i < dealtHeight {
			rank, ranks = ranks&15, ranks>>4
		}
		cards[i&15], suits = card.Card(rank<<2|suits&3), suits>>2
	}
}

// Fits reports whether c may be built on under.
func (b *Board) Fits(c, under card.Card) bool { return (c+4)&b.matching == under&b.matching }

// Push returns the pile with c on top.
func (b *Board) Push(p Pile, c card.Card) Pile {
	height, run := p.Height(), 1
	if height > 0 && b.Fits(c, p.Top()) {
		run += p.Run()
	}
	if height < dealtHeight {
		p |= Pile(c>>2) << ((16 + 4*height) & 63)
	}
	return p&^0xffff | Pile(c&3)<<((32+2*height)&63) | Pile(run<<11|(height+1)<<6) | Pile(c)
}

// Pop returns the pile without its top n cards, which must be part of its run.
func (b *Board) Pop(p Pile, n int) Pile {
	height, run := p.Height()-n, p.Run()-n
	if height == 0 {
		return 0
	}
	if run == 0 {
		for run = 1; run < height && b.Fits(p.At(height-run), p.At(height-run-1)); {
			run++
		}
	}
	suits, ranks := Pile(1)<<((2*height)&63)-1, Pile(1)<<((4*min(height, dealtHeight))&63)-1
	kept := suits<<32 | ranks<<16
	return p&kept | Pile(run<<11|height<<6) | Pile(p.At(height-1))
}

// RunBase returns the lowest-lying card of the run.
func (p Pile) RunBase() card.Card {
	return p.Top()&^3 + card.Card(p.Run()-1)<<2 | card.Card(p>>((32+2*(p.Height()-p.Run()))&63)&3)
}

// RunCards returns the cards of the run.
func (p Pile) RunCards() (cards card.Set) {
	suits := p >> ((32 + 2*(p.Height()-p.Run())) & 63)
	for range p.Run() {
		cards, suits = cards<<4|1<<(suits&3), suits>>2
	}
	return cards << (p.Top() &^ 3)
}

// HashBlind hashes a pile without regard to the suits of cards outside known.
func (p Pile) HashBlind(known card.Set) uint64 {
	var blind uint64
	for i := range p.Height() {
		if !known.Has(p.At(i)) {
			blind |= 3 << ((32 + 2*i) & 63)
		}
	}
	return Mix(Mix(uint64(p)&^(blind|3)) + blind)
}
