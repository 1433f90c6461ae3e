package strategy

import (
	"diplomat/card"
	"diplomat/internal/formula"
)

// probe is a question about how many of some suits of one rank a player holds.
// Naming cards of one's own in it makes the answer mean less to everyone else.
type probe struct {
	suits holding
	op    formula.Op
	n     int
	// yes has a bit for each holding that answers yes.
	yes uint16
}

// probes lists the questions that hard asks, the plainest first.
var probes = func() (all []probe) {
	for _, form := range []struct {
		op        formula.Op
		n, fewest int
	}{
		{formula.AtLeast, 1, 1}, {formula.Equal, 0, 1}, {formula.AtLeast, 2, 2}, {formula.Less, 2, 2},
		{formula.AtLeast, 3, 3}, {formula.Less, 3, 3}, {formula.Equal, 1, 2}, {formula.Unequal, 1, 2},
	} {
		for size := form.fewest; size <= 4; size++ {
			for suits := range holding(holdings) {
				if suits.len() != size {
					continue
				}
				p := probe{suits: suits, op: form.op, n: form.n}
				for h := range holding(holdings) {
					if p.formula(card.Ace).Eval(h.cards(card.Ace)) {
						p.yes |= 1 << h
					}
				}
				all = append(all, p)
			}
		}
	}
	return all
}()

func (p probe) formula(r card.Rank) formula.Formula {
	return formula.Compare(formula.CountOf(p.suits.cards(r)), p.op, formula.Num(p.n))
}

// isRequest reports whether a request for a lay-out would ask the same.
func (p probe) isRequest() bool { return p.op == formula.AtLeast && p.suits.len() == 1 }
