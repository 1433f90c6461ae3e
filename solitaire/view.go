package solitaire

import (
	"slices"

	"diplomat/card"
)

// View is all that a player with a perfect memory knows. It says nothing of the
// order of cards that have never been turned.
type View struct {
	Variant     Variant
	Piles       [Piles][]card.Card // bottom card first
	Foundations [4][2]card.Rank    // by suit, the top ranks of its two foundations; 0 when empty
	Waste       []card.Card        // bottom card first
	Stock       []card.Card        // in drawing order if StockSeen, otherwise sorted
	StockSeen   bool               // true after a redeal
	RedealsLeft int
}

// View returns what the player knows now.
func (g *Game) View() View {
	v := View{
		Variant:     g.layout.Variant,
		Foundations: g.now.foundations,
		Waste:       slices.Clone(g.now.waste()),
		Stock:       g.Peek(),
		StockSeen:   int(g.now.redealsLeft) < g.layout.Variant.Rules().Redeals,
		RedealsLeft: int(g.now.redealsLeft),
	}
	for i := range v.Piles {
		v.Piles[i] = slices.Clone(g.now.pile(Pile(i)))
	}
	if !v.StockSeen {
		slices.Sort(v.Stock)
	}
	return v
}
