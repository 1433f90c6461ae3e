// Package advice gives a seat its hints and the review of its game, from what that seat may see.
package advice

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
	"diplomat/table/belief"
)

// Hint is an action, with what it expects and why.
type Hint struct {
	Action table.Action
	Price  strategy.Price
	// Rank is the set that it is for, or 0 in a pass.
	Rank card.Rank
	// Held are the seat's own cards of the rank, and Unfound those not yet located.
	Held, Unfound card.Set
	// Owners says who has the rest of a set that is wholly located.
	Owners deduce.Hands

	// The action finds out whether its target has at least Least of Wanted.
	// A yes means that they have, unless Inverted is set.
	Wanted   card.Set
	Least    int
	Inverted bool
	// Decoys are the cards of the seat's own that a question names too.
	Decoys card.Set
	// Odds is the chance that the target has what is wanted, by the answers
	// alone. Expected is that chance once the others' choices are read.
	Odds, Expected float64
	// Tell is the choice that does most to part the two.
	Tell Tell
	// IfHas and IfLacks are what each answer would prove.
	IfHas, IfLacks Discovery
}

// Discovery is what an answer proves about a rank.
type Discovery struct {
	// Set means that all its cards are then located.
	Set bool
	// Seat, if not 0, is then known to have Card.
	Seat table.Seat
	Card card.Card
}

// Suggest returns the attempt that the hard bot likes best, from the view alone. It is a pass
// only when it is not the seat's turn, or no deal fits.
func Suggest(v table.View) Hint {
	if v.Over() || v.Turn() != v.Seat() {
		return Hint{}
	}
	p := newPosition(v, tells.NewObserver(v).Follow(v))
	if p == nil {
		return Hint{}
	}
	return p.hint().withNotebook(v, 0)
}

// hint works out what lies behind the best action.
func (p *position) hint() Hint {
	a, v := p.Best, p.view
	asked := tells.Asks(a)
	h := Hint{Action: a, Price: p.Price(a), Rank: a.Rank}
	if a.Kind == table.Pass {
		return h
	}
	for c := range (asked.About() &^ v.Dealt()).All() {
		h.Rank = c.Rank()
	}
	rank := card.OfRank(h.Rank) & p.Known.InHands
	h.Held, h.Unfound = rank&v.Hand(), p.unfound(h.Rank)
	if h.Unfound == 0 {
		for c := range (rank &^ h.Held).All() {
			h.Owners[p.places(c)[0]] |= card.SetOf(c)
		}
		return h
	}
	h.Decoys, h.Least, h.Inverted = asked.About()&v.Hand(), max(asked.Right.N, 1), asked.Op != formula.AtLeast
	for c := range (asked.About() & rank).All() {
		if slices.Contains(p.places(c), a.Target) {
			h.Wanted |= card.SetOf(c)
		}
	}
	h.Odds, h.Expected = p.chance(a.Target, h.Wanted, h.Least)
	h.Tell = p.tell(a.Target, h.Wanted, h.Least)
	h.IfHas = h.discovery(p.Known.Suppose(a.Target, asked, !h.Inverted))
	h.IfLacks = h.discovery(p.Known.Suppose(a.Target, asked, h.Inverted))
	return h
}

// withNotebook takes the odds of a single card from the notebook, so that the two never disagree.
func (h Hint) withNotebook(v table.View, nodes int) Hint {
	if h.Wanted.Len() != 1 {
		return h
	}
	if odds, err := belief.Of(v, nodes); err == nil {
		h.Odds = odds.Chance(h.Wanted.Cards()[0], h.Action.Target)
	}
	return h
}

func (h Hint) discovery(k deduce.Knowledge) Discovery {
	k.Settle()
	d := Discovery{Set: k.Unlocated()&h.Unfound == 0}
	for s, has := range k.Has {
		for c := range (has & h.Unfound).All() {
			if d.Seat == 0 || h.Wanted.Has(c) {
				d.Seat, d.Card = table.Seat(s), c
			}
		}
	}
	return d
}
