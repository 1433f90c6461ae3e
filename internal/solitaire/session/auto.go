package session

import (
	"diplomat/card"
	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
)

// Auto says which cards go to the foundations by themselves.
type Auto string

// With AutoOff, AutoSafe and AutoAll a plainly won game also finishes itself.
// AutoNone adds no move at all, for following a solution.
const (
	AutoNone Auto = ""
	AutoOff  Auto = "off"
	AutoSafe Auto = "safe"
	AutoAll  Auto = "all"
)

// automaticMoves returns the moves that follow by themselves in a game.
func (s *Session) automaticMoves(from *solitaire.Game) []solitaire.Move {
	played := from.Moves()
	if s.Auto == AutoNone {
		return nil
	}
	game, held := from.Clone(), takenBack(from)
	for s.Auto != AutoOff {
		m, found := s.nextHome(game, held)
		if !found || game.Play(m) != nil {
			break
		}
	}
	moves := game.Moves()[len(played):]
	if played[len(played)-1].From != solitaire.Foundation {
		if rest, won := advice.Finish(game); won {
			moves = append(moves, rest...)
		}
	}
	return moves
}

func (s *Session) nextHome(game *solitaire.Game, held card.Set) (solitaire.Move, bool) {
	for _, m := range game.Legal() {
		c, _ := game.Moved(m)
		if m.To == solitaire.Foundation && !held.Has(c) && (s.Auto == AutoAll || advice.Safe(game, m)) {
			return m, true
		}
	}
	return solitaire.Move{}, false
}

// takenBack returns the cards that the player took from a foundation and has
// not sent home since. They stay down.
func takenBack(game *solitaire.Game) card.Set {
	var down [52]int
	replay := game.After(0)
	for _, m := range game.Moves() {
		switch c, _ := replay.Moved(m); {
		case m.From == solitaire.Foundation:
			down[c]++
		case m.To == solitaire.Foundation && down[c] > 0:
			down[c]--
		}
		_ = replay.Play(m)
	}
	var held card.Set
	for c, n := range down {
		if n > 0 {
			held |= card.SetOf(card.Card(c))
		}
	}
	return held
}
