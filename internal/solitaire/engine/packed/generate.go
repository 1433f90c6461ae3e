package packed

import (
	"math/bits"

	"diplomat/card"
	"diplomat/solitaire"
)

// Breadth says how many of the legal steps a search wants.
type Breadth uint8

const (
	// Promising steps move whole runs, and split one only for a visible gain.
	Promising Breadth = iota
	// Thorough adds every split between piles, and take-backs that a card could use.
	Thorough
	// Complete is every legal single move, up to the order of the piles and
	// without take-backs of safe cards. Proofs need it.
	Complete
)

// MostSteps is more than any position has.
const MostSteps = 256

// openings indexes the places that would take a card.
type openings struct {
	wanted   card.Set  // by a foundation
	accepted card.Set  // by a pile that is not empty
	takers   [16]uint8 // by rank from 0, the piles whose top is one rank higher
	spaces   int
	space    solitaire.Place
}

func (o *openings) find(b *Board, p *Position) {
	var tops card.Set
	for i := len(p.Piles) - 1; i >= 0; i-- {
		if pile := p.Piles[i]; pile == 0 {
			o.spaces, o.space = o.spaces+1, solitaire.Pile(i)
		} else {
			tops |= 1 << pile.Top()
			o.takers[(pile.Top()>>2-1)&15] |= 1 << i
		}
	}
	o.wanted, o.accepted = p.Wanted(), b.Kin(tops)>>4
}

// Steps appends the steps other than [Turn] to steps.
func (b *Board) Steps(p *Position, breadth Breadth, steps []Step) []Step {
	var o openings
	if o.find(b, p); o.spaces > 0 && b.Refilling(p) {
		return steps
	}
	var loose card.Set // cards that could follow a take-back at once
	if c, ok := b.WasteTop(p); ok {
		if o.wanted.Has(c) {
			steps = append(steps, Step{solitaire.Waste, solitaire.Foundation, 1, c})
		}
		steps = b.toAnyPile(p, &o, Step{From: solitaire.Waste, Count: 1, Card: c}, steps)
		loose |= 1 << c
	}
	for i, source := range &p.Piles {
		if source != 0 {
			steps = b.fromPile(p, &o, solitaire.Pile(i), breadth, steps)
			loose |= 1 << source.RunBase()
		}
	}
	if breadth == Promising {
		return steps
	}
	takeBacks := p.FoundationTops() &^ b.Safe(p)
	if breadth == Thorough {
		takeBacks &= b.Kin(loose) << 4
	}
	for c := range takeBacks.All() {
		steps = b.toAnyPile(p, &o, Step{From: solitaire.Foundation, Count: 1, Card: c}, steps)
	}
	return steps
}

func (b *Board) fromPile(p *Position, o *openings, from solitaire.Place, breadth Breadth, steps []Step) []Step {
	source := p.Piles[from&7]
	height, run := source.Height(), source.Run()
	if o.wanted.Has(source.Top()) {
		steps = append(steps, Step{from, solitaire.Foundation, 1, source.Top()})
	}
	if o.spaces == 0 && !o.accepted.Has(source.Top()) {
		return steps
	}
	cards := source.RunCards()
	reach := 1 << o.spaces
	if breadth == Complete {
		reach = 1
	}
	// The space that takes a run cannot also help to move it.
	toSpace := min(run, max(reach/2, min(o.spaces, 1)))
	// Splitting a run helps to reach a card in it, or to move it in parts.
	useful := breadth > Promising || cards&(cards-1)&o.wanted != 0 || run > reach && o.accepted.Has(source.RunBase())
	first := 1
	if !useful && run == height {
		// A pile that is one run moves whole or not at all.
		first, cards = run, 1<<source.RunBase()
	}
	for n := first; n <= min(run, reach); n++ {
		step := Step{From: from, Count: uint8(n), Card: card.Card(bits.TrailingZeros64(uint64(cards)))}
		cards &= cards - 1
		uncovers := cards&-cards&o.wanted != 0
		if o.accepted.Has(step.Card) {
			for takers := o.takers[step.Card>>2&15]; takers != 0; takers &= takers - 1 {
				step.To = solitaire.Place(bits.TrailingZeros8(takers))
				target := p.Piles[step.To&7]
				if b.Fits(step.Card, target.Top()) && (n == run || useful || run < height && target.Run() == target.Height()) {
					steps = append(steps, step)
				}
			}
		}
		if o.spaces > 0 && n < height && (n == toSpace && (useful || run < height) || n < toSpace && uncovers) {
			step.To = o.space
			steps = append(steps, step)
		}
	}
	return steps
}

func (b *Board) toAnyPile(p *Position, o *openings, step Step, steps []Step) []Step {
	for takers := o.takers[step.Card>>2&15]; takers != 0; takers &= takers - 1 {
		if step.To = solitaire.Place(bits.TrailingZeros8(takers)); b.Fits(step.Card, p.Piles[step.To&7].Top()) {
			steps = append(steps, step)
		}
	}
	if o.spaces > 0 {
		step.To = o.space
		steps = append(steps, step)
	}
	return steps
}

// Kin returns the cards that build like those of s: their whole ranks, unless
// piles build in suit.
func (b *Board) Kin(s card.Set) card.Set {
	if b.InSuit {
		return s
	}
	return ((s | s>>1 | s>>2 | s>>3) & card.OfSuit(card.Clubs)) * 0xf
}
