package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
)

// probe is a question about how many of some suits of one rank a player holds.
type probe struct {
	suits holding
	op    formula.Op
	n     int
	// yes has a bit for each holding that answers yes.
	yes uint16
}

// probes lists the questions that hard asks, the plainest first. Each is about
// one card, one colour or the whole rank, so that it is short in English.
var probes = func() (all []probe) {
	const (
		clubs, diamonds, hearts, spades holding = 1 << card.Clubs, 1 << card.Diamonds, 1 << card.Hearts, 1 << card.Spades
		red, black                              = diamonds | hearts, clubs | spades
	)
	for _, form := range []struct {
		op        formula.Op
		n, fewest int
	}{
		{formula.AtLeast, 1, 1}, {formula.Equal, 0, 1}, {formula.AtLeast, 2, 2}, {formula.AtMost, 1, 2},
		{formula.AtLeast, 3, 4}, {formula.AtMost, 2, 4}, {formula.Equal, 1, 2},
	} {
		for _, suits := range []holding{clubs, diamonds, hearts, spades, red | black, red, black} {
			p := probe{suits: suits, op: form.op, n: form.n}
			for h := range holding(holdings) {
				if p.formula(card.Ace).Eval(h.cards(card.Ace)) {
					p.yes |= 1 << h
				}
			}
			if suits.len() >= form.fewest {
				all = append(all, p)
			}
		}
	}
	return all
}()

func (p probe) formula(r card.Rank) formula.Formula {
	return formula.Compare(formula.CountOf(p.suits.cards(r)), p.op, formula.Num(p.n))
}

// among returns the probe as it is answered when only some suits are in hands.
func (p probe) among(inHands holding) probe {
	before := p.yes
	p.yes = 0
	for h := range holding(holdings) {
		p.yes |= before >> (h & inHands) & 1 << h
	}
	return p
}

// isRequest reports whether a request for a lay-out would ask the same.
func (p probe) isRequest() bool { return p.op == formula.AtLeast && p.suits.len() == 1 }

// chance returns the chance of a yes, given the chance of each holding.
func (p probe) chance(chances *[holdings]float64) (yes float64) {
	for h, chance := range chances {
		yes += chance * float64(p.yes>>h&1)
	}
	return yes
}
