package strategy

import (
	"diplomat/card"
	"diplomat/table"
)

// Clue is a choice of another player's that hints at their hand.
type Clue struct {
	Kind ClueKind
	Seat table.Seat
	// Card is the one that they named, in a [Named] clue.
	Card card.Card
}

// ClueKind is what a player did.
type ClueKind uint8

// The kinds of clue. The zero value is many small signs, of which none stands out.
const (
	// Named is asking for the card, which suggests that they lack it.
	Named ClueKind = iota + 1
	// Pursued is asking for other cards of its rank, which suggests that they hold some.
	Pursued
	// Ignored is going for other sets, which suggests that they hold few of this one.
	Ignored
)

// Clue returns the choice that does most to explain why reading the others
// changes the chance that a seat holds some cards of one rank.
func (ap *Appraisal) Clue(target table.Seat, cards card.Set, least int) (clue Clue) {
	plain, read := ap.Chance(target, cards, least)
	rank, heard := card.OfRank(cards.Cards()[0].Rank()), ap.read.heard
	strongest := 0.05
	for _, s := range ap.read.holders {
		for c := range cards.All() {
			before, after := ap.Chance(s, card.SetOf(c), 1)
			named, rose := heard.asked[s]|heard.requested[s], after > before
			// What one player gains in likelihood, the rest lose.
			if (s == target) != (rose == (read > plain)) {
				continue
			}
			found, strength := Clue{Seat: s}, max(after-before, before-after)
			switch {
			case !rose && named.Has(c):
				found.Kind, found.Card, strength = Named, c, 2*strength
			case rose && named&rank != 0 && !named.Has(c):
				found.Kind = Pursued
			case !rose && named != 0 && heard.mentioned[s]&rank == 0:
				found.Kind = Ignored
			}
			if found.Kind != 0 && strength > strongest {
				clue, strongest = found, strength
			}
		}
	}
	return clue
}
