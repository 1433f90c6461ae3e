package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/table"
)

// A question can name a card of the asker's own beside the one that they want.
// The asker knows which of the two an answer is about. The table does not, and
// cannot tell which set the asker is after.

// The chance that each way of going for a set shows what the asker holds of it.
const requestTells, questionTells, decoyTells = 0.9, 0.6, 0.05

// decoy picks a card of this seat's that the target could hold for all that the
// table knows, from the rank that it is least likely to win.
func (t *thinker) decoy(nearestFirst []card.Rank, wanted card.Rank, target table.Seat) card.Set {
	plausible := t.view.Hand() & t.heard.public.Doubtful(target) &^ card.OfRank(wanted)
	for _, r := range slices.Backward(nearestFirst) {
		if own := plausible & card.OfRank(r); own != 0 {
			return card.SetOf(pick(t.dice, own.Cards()))
		}
	}
	return 0
}

// seemsToHold is the chance, in public, that a player has the decoy.
func (t *thinker) seemsToHold(decoy card.Set) float64 {
	places := 0.0
	for _, may := range t.heard.public.May {
		if may&decoy != 0 {
			places++
		}
	}
	return 1 / places
}

// tell is the chance that an action shows what its taker holds of a rank.
func tell(a table.Action, r card.Rank, dealt card.Set) float64 {
	switch about := a.Question.About(); {
	case a.Kind == table.Lay && a.Card.Rank() == r:
		return requestTells
	case a.Kind != table.Ask || about.Len() > mostNamed || about&card.OfRank(r)&^dealt == 0:
		return 0
	case about&^card.OfRank(r) == 0:
		return questionTells
	}
	return decoyTells
}
