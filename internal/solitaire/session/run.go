package session

import (
	"math/bits"
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/solitaire"
)

// planRun spells out a run's move as single moves by way of the spaces.
func (s *Session) planRun(run []card.Card, m solitaire.Move) ([]solitaire.Move, error) {
	piles := s.game.View().Piles
	if target := piles[m.To]; len(target) > 0 && !s.rules().Fits(run[0], target[len(target)-1]) {
		return nil, message.New("solNo.runDoesNotFit", "card", cardwords.The(run[0]), "under", cardwords.The(target[len(target)-1]))
	}
	var spaces []solitaire.Place
	for i, pile := range piles {
		if len(pile) == 0 && solitaire.Pile(i) != m.To {
			spaces = append(spaces, solitaire.Pile(i))
		}
	}
	// Each space doubles the run that can move.
	if needed := bits.Len(uint(len(run) - 1)); needed > len(spaces) {
		return nil, message.New("solNo.runTooLong", "length", len(run), "needed", needed, "spaces", len(spaces))
	}
	moves := carry(len(run), m.From, m.To, spaces)
	return moves, s.game.Clone().Play(moves...)
}

// carry parks the top of a run in a space, moves the rest, and brings the top
// after it. It parks as few cards as it can, since those move twice.
func carry(count int, from, to solitaire.Place, spaces []solitaire.Place) []solitaire.Move {
	if count == 1 {
		return []solitaire.Move{{From: from, To: to}}
	}
	space, others := spaces[0], spaces[1:]
	parked := max(1, count-1<<len(others))
	return slices.Concat(
		carry(parked, from, space, others),
		carry(count-parked, from, to, others),
		carry(parked, space, to, others),
	)
}
