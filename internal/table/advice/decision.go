package advice

import (
	"diplomat/card"
	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// Fault is why an action was worse than another.
type Fault uint8

// The faults, the plainest first.
const (
	// LeftSet is risking or ending the turn while a set could be taken for certain.
	LeftSet Fault = iota + 1
	// KnownNo is asking what could only get a no.
	KnownNo
	// Passed is giving up a turn that had something to gain.
	Passed
	// Aimless is a question whose answers bring no set nearer.
	Aimless
	// WrongPlayer is requesting a card that another player was likelier to have.
	WrongPlayer
	// FarSet is going for a set with more cards to find than another.
	FarSet
	// ShowedHand is risking a no that helps the others to the set.
	ShowedHand
	// LongShot is taking more risk with the turn than was needed.
	LongShot
	// LearntLittle is any other way of gaining less than was there to gain.
	LearntLittle
)

// decision is one of the seat's actions, as it looked before its answer.
type decision struct {
	strategy.Verdict
	step int
	turn Turn
	// winning is the chance of winning as the turn began.
	winning float64
	// unfound counts the cards that were left to find in the set that it was for.
	unfound int
	fault   Fault
	better  Hint
	// likelier is the seat that a WrongPlayer request should have gone to.
	likelier table.Seat
}

func newDecision(v table.View, position *strategy.Appraisal, e table.Event) decision {
	const twoRanks = 8
	d := decision{Verdict: position.Judge(e.Action)}
	if d.Played.Rank != 0 {
		d.unfound = unfound(position, d.Played.Rank).Len()
	}
	if d.Cost == 0 {
		return d
	}
	d.better = explain(v, position, d.Better)
	if e.Kind == table.Lay {
		d.likelier = likelierOwner(position, e.Card, d.Played.Yes)
	}
	switch {
	case d.better.Unfound == 0 && d.Played.Yes < 1:
		d.fault = LeftSet
	case e.Kind == table.Pass:
		d.fault = Passed
	case d.Played.Yes == 0:
		d.fault = KnownNo
	case d.Played.Yes == 1:
		d.fault = ShowedHand
	case d.Played.Rank == 0 || e.Question.About().Len() > twoRanks:
		d.fault = Aimless
	case d.unfound > d.better.Unfound.Len():
		d.fault = FarSet
	case d.likelier != 0:
		d.fault = WrongPlayer
	case d.Played.Exposure >= d.Instead.Exposure+0.1 && d.Played.Exposure >= 0.1:
		d.fault = ShowedHand
	case d.Played.Yes <= d.Instead.Yes-0.15:
		d.fault = LongShot
	default:
		d.fault = LearntLittle
	}
	return d
}

// likelierOwner returns a seat that is clearly likelier than a given chance to have a card, or 0.
func likelierOwner(position *strategy.Appraisal, c card.Card, than float64) (seat table.Seat) {
	best := than + 0.15
	for _, s := range position.Places(c) {
		if chance, _ := position.Chance(s, card.SetOf(c), 1); chance > best {
			seat, best = s, chance
		}
	}
	return seat
}

// weight is the cost in winning chances rather than sets: a set matters most in a close game.
func (d *decision) weight() float64 { return d.Cost * (0.1 + d.winning*(1-d.winning)) }
