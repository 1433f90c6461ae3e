package session

import (
	"slices"

	"diplomat/card"
	"diplomat/solitaire"
)

// Slot is a place on the board. 0 to 7 are the piles, and 8 to 15 the
// foundations, two for each suit.
type Slot int

// The slots after the piles.
const (
	FirstFoundation Slot = solitaire.Piles
	Waste           Slot = FirstFoundation + 8
	Stock           Slot = Waste + 1
)

func (s Slot) isPile() bool       { return s >= 0 && s < FirstFoundation }
func (s Slot) isFoundation() bool { return s >= FirstFoundation && s < Waste }

// Frame is a position as it is drawn.
type Frame struct {
	// The face-up cards of each slot but the stock, bottom first.
	Cards [Stock][]card.Card
	Stock int
}

// Frame returns the present position.
func (s *Session) Frame() Frame { return FrameOf(s.game) }

// FrameOf returns a game's present position.
func FrameOf(game *solitaire.Game) Frame {
	view := game.View()
	f := Frame{Stock: len(view.Stock)}
	copy(f.Cards[:], view.Piles[:])
	f.Cards[Waste] = view.Waste
	for i := range 8 {
		slot := &f.Cards[FirstFoundation+Slot(i)]
		for rank := card.Ace; rank <= view.Foundations[i/2][i%2]; rank++ {
			*slot = append(*slot, card.New(rank, card.Suit(i/2)))
		}
	}
	return f
}

// Locate returns the slots between which a legal move carries its card.
func Locate(game *solitaire.Game, m solitaire.Move) (from, to Slot) {
	after := game.Clone()
	_ = after.Play(m)
	was, now := FrameOf(game), FrameOf(after)
	changed := FirstFoundation
	for changed < Waste-1 && slices.Equal(was.Cards[changed], now.Cards[changed]) {
		changed++
	}
	slot := func(p solitaire.Place) Slot {
		switch p {
		case solitaire.Foundation:
			return changed
		case solitaire.Waste:
			return Waste
		case solitaire.Stock:
			return Stock
		}
		return Slot(p)
	}
	return slot(m.From), slot(m.To)
}

// Last returns the slot whose top card moved last, or Stock if none shows.
func (s *Session) Last() Slot {
	moves := s.game.Moves()
	if len(moves) == 0 {
		return Stock
	}
	_, to := Locate(s.game.After(len(moves)-1), moves[len(moves)-1])
	return to
}

// Deal returns the game's number, or "" if its cards are not that number's deal.
func (s *Session) Deal() string {
	l := s.game.Layout()
	if l.Number == (solitaire.Number{}) || solitaire.Deal(l.Variant, l.Number).String() != l.String() {
		return ""
	}
	return l.Number.String()
}
